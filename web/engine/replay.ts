import type { Graph } from './graph.ts';
import { graphHandle } from './handles.ts';
import { nodeList } from './labels.ts';
import { type MethodName, methods, requestOf } from './methods/index.ts';
import { captionOf, contextOf } from './narration/caption.ts';
import { plainText } from './narration/text.ts';
import { type RunOptions, requireCount, unknownName } from './options.ts';
import { HandleCache, parts } from './runtime.ts';
import type {
  Choice,
  Decision,
  FoldData,
  Format,
  FrameData,
  ModularityWorking,
  OutlineData,
  Sketch,
  TraceData,
  Working,
} from './types.ts';
import { ReplayHandle } from './wasm/engine.js';
import { writeRun } from './wasm/files.js';

const FORMATS: Format[] = [
  'membership-csv',
  'membership-xlsx',
  'trace-csv',
  'graphml',
  'gexf',
  'newick',
  'linkage',
  'python',
];

const handles = new HandleCache<ReplayHandle>();

/** Looks into a trace, which may have been recorded in another worker and may be unfinished. */
export class Replay {
  readonly trace: TraceData;
  readonly #graph: Graph;
  readonly #method: MethodName;
  readonly #options: RunOptions;
  #outline?: OutlineData;

  constructor(graph: Graph, method: MethodName, options: RunOptions, trace: TraceData) {
    this.trace = trace;
    this.#graph = graph;
    this.#method = method;
    this.#options = { ...options };
  }

  get #handle(): ReplayHandle {
    return handles.get(this, () => {
      const request = requestOf(this.#method, this.#options);
      return new ReplayHandle(graphHandle(this.#graph.data.edges), request, this.trace);
    });
  }

  /** The Q curve, the dendrogram, and the steps at which each step size pauses. */
  outline(): OutlineData {
    this.#outline ??= this.#handle.outline();
    return this.#outline;
  }

  frame(step: number): FrameData {
    return this.#handle.frame(checked(step));
  }

  /** The graph whose nodes are the communities at `step`. */
  modules(step: number): FoldData {
    return this.#handle.modules(checked(step));
  }

  /** The decision that follows `step` decisions, with its ranked candidates; none at the end. */
  decision(step: number): Decision | undefined {
    return this.#handle.decision(checked(step));
  }

  /** Opens a candidate's number. For betweenness, `source` asks for that node's search too. */
  working(step: number, [a, b]: Choice, source?: number): Working | undefined {
    return this.#handle.working(checked(step), a, b, source);
  }

  /** What the method has to show beyond its communities: about its next decision, or else about `opened`. */
  sketch(step: number, opened?: Choice, source?: number): Sketch | undefined {
    return this.#handle.sketch(checked(step), opened?.[0], opened?.[1], source);
  }

  /** The groups at `step`, which may overlap or leave nodes out. */
  cover(step: number): number[][] {
    return this.#handle.cover(checked(step));
  }

  /** A label for each of `nodes`, by the coarsest cut that parts them. */
  branches(nodes: ArrayLike<number>): Uint32Array {
    return this.#handle.branches(nodeList(nodes));
  }

  /** Opens Q into its terms. */
  modularityWorking(step: number): ModularityWorking | undefined {
    return this.#handle.modularityWorking(checked(step));
  }

  /** The step at which there are `k` communities. */
  cutStep(k: number): number {
    return this.#handle.cutStep(requireCount('k', k));
  }

  /** The run as a file. Where a format holds one partition, it is the one at `step`. */
  export(format: Format, step: number): Uint8Array {
    parts.files.assertReady();
    if (!FORMATS.includes(format)) throw unknownName('format', format, FORMATS);
    const { data, nodes } = this.#graph;
    return writeRun(
      format,
      data.edges,
      nodes,
      requestOf(this.#method, this.#options),
      this.trace,
      checked(step),
    );
  }

  caption(step: number): string {
    const { data, labels } = this.#graph;
    const context = contextOf(
      { edges: data.edges, labels },
      this.frame(step),
      this.outline(),
      this.#options,
    );
    const { headline, detail } = captionOf(methods[this.#method], this.decision(step), context);
    return `${plainText(headline)} ${plainText(detail)}`;
  }
}

function checked(step: number): number {
  return requireCount('A step', step);
}
