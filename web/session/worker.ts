// The library, behind messages. Every worker runs this; what differs is what it is asked.
import { expose } from 'comlink';
import { applyEdit, type Edit } from '../editor/edits.ts';
import { Graph, type GraphData } from '../engine/graph.ts';
import { Replay } from '../engine/replay.ts';
import type { Run } from '../engine/run.ts';
import { parts } from '../engine/runtime.ts';
import type {
  Choice,
  Decision,
  FoldData,
  FrameData,
  ModularityWorking,
  OutlineData,
  Sketch,
  TraceData,
  Working,
} from '../engine/types.ts';
import { fileJobs } from '../files/jobs.ts';
import { geometryJobs } from '../labs/geometry-jobs.ts';
import { labJobs } from '../labs/jobs.ts';
import { moduleJobs } from '../labs/module-jobs.ts';
import { lessonJobs } from '../lessons/lesson-file.ts';
import { practiceJobs } from '../practice/jobs.ts';
import type { RunSpec, State } from '../state/state.ts';
import { held } from './held.ts';
import type { Network } from './network.ts';
import { type Kept, keep, recall, restore } from './saved-graph.ts';
import { drawingOf, pointsOf, shaped } from './shaping.ts';

export interface Explanation {
  /** The number that was asked for. */
  open?: Choice | 'q';
  source?: number;
  decision?: Decision;
  working?: Working;
  sketch?: Sketch;
  modularity?: ModularityWorking;
}

/** One step of a run, with nothing opened. */
export interface Glimpse {
  frame: FrameData;
  explanation: Explanation;
}

/** In nodes and edges. */
const SMALL = 1_500;

function stepIn({ stepCount, answerStep }: Run, step: State['step']): number {
  return typeof step === 'number'
    ? Math.min(step, stepCount)
    : step === 'end'
      ? stepCount
      : answerStep;
}

function explain(replay: Replay, step: number, open?: Choice | 'q', source?: number): Explanation {
  return {
    open,
    source,
    decision: replay.decision(step),
    sketch: replay.sketch(step, Array.isArray(open) ? open : undefined, source),
    working: Array.isArray(open) ? replay.working(step, open, source) : undefined,
    modularity: open === 'q' ? replay.modularityWorking(step) : undefined,
  };
}

const api = {
  ...fileJobs,
  ...labJobs,
  ...geometryJobs,
  ...moduleJobs,
  ...lessonJobs,
  ...practiceJobs,
  recall,
  shaped,

  start: (part: keyof typeof parts, wasm: WebAssembly.Module): Promise<void> =>
    parts[part].load(() => wasm),

  /** The name of a lock that it holds for as long as it lives, where the browser has locks. */
  holdLock: (): Promise<string | undefined> =>
    new Promise<string>((resolve, reject) => {
      const name = crypto.randomUUID();
      navigator.locks.request(name, () => new Promise(() => resolve(name))).catch(reject);
    }).catch(() => undefined),

  readGallery(json: ArrayBuffer): Omit<Network, 'key'> {
    const content = restore(JSON.parse(new TextDecoder().decode(json)));
    const note = content.edges.points && drawingOf(pointsOf(content)).note;
    return { ...content, notes: note ? [note] : [] };
  },

  edit: (network: Omit<Network, 'key'>, edit: Edit): Promise<Kept> =>
    keep(applyEdit(network, edit)),

  useGraph(data: GraphData): void {
    held.graph = new Graph(data);
  },

  /** A small run also brings what the page would ask for next, which saves two trips. */
  record(
    { method, options }: RunSpec,
    step: State['step'],
    onChunk: (chunk: TraceData) => void,
  ): { trace: TraceData; outline?: OutlineData; glimpse?: Glimpse } {
    const run = held.graph.run(method, options, onChunk);
    const { replay } = run;
    if (held.graph.nodeCount + held.graph.edgeCount > SMALL) return { trace: replay.trace };
    const at = typeof step === 'object' ? undefined : stepIn(run, step);
    const glimpse =
      at === undefined ? undefined : { frame: replay.frame(at), explanation: explain(replay, at) };
    return { trace: replay.trace, outline: replay.outline(), glimpse };
  },

  recordOutline: ({ method, options }: RunSpec): OutlineData =>
    held.graph.run(method, options).replay.outline(),

  frameOf({ method, options }: RunSpec, step: State['step']): FrameData {
    const run = held.graph.run(
      method,
      typeof step === 'object' ? { ...options, ...step } : options,
    );
    return run.replay.frame(stepIn(run, step));
  },

  useTrace({ method, options }: RunSpec, trace: TraceData): void {
    held.replay = new Replay(held.graph, method, options, trace);
  },

  modularity: (labels: string[], resolution?: number): number | null =>
    held.graph.modularity(labels, { resolution }),
  outline: (): OutlineData => held.replay.outline(),
  cutStep: (k: number): number => held.replay.cutStep(k),

  frame: (step: number, withModules: boolean): { frame: FrameData; modules?: FoldData } => ({
    frame: held.replay.frame(step),
    modules: withModules ? held.replay.modules(step) : undefined,
  }),

  explain: (step: number, open?: Choice | 'q', source?: number): Explanation =>
    explain(held.replay, step, open, source),
};

export type WorkerApi = typeof api;

expose(api);
