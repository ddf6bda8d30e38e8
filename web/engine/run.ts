import type { Graph } from './graph.ts';
import { graphHandle } from './handles.ts';
import { type MethodName, requestOf, takesK } from './methods/index.ts';
import type { RunOptions } from './options.ts';
import { Replay } from './replay.ts';
import type { Format, Override, TraceData } from './types.ts';

/** The state after some number of decisions. */
export interface Snapshot {
  membership: Uint32Array;
  modularity: number | null;
  /** A sentence about the next decision. It is worked out when it is first read. */
  readonly caption: string;
}

/** A finished run: the method's answer, and every step on the way to it. */
export class Run {
  /** The method's answer; for a hierarchy its best cut, or the one asked for with `k`. */
  readonly membership: Uint32Array;
  readonly modularity: number | null;
  /** Where the run shows that answer. */
  readonly answerStep: number;
  /** Frames, candidates and opened numbers. */
  readonly replay: Replay;

  constructor(
    graph: Graph,
    method: MethodName,
    options: RunOptions,
    onChunk?: (chunk: TraceData) => void,
  ) {
    const result = graphHandle(graph.data.edges).run(requestOf(method, options), onChunk);
    this.replay = new Replay(graph, method, options, result.trace);
    const k = takesK(method) ? undefined : options.k;
    this.answerStep = k === undefined ? result.answerStep : this.replay.cutStep(k);
    this.membership = k === undefined ? result.membership : this.cut(k);
    this.modularity =
      k === undefined
        ? (result.modularity ?? null)
        : graph.modularity(this.membership, { resolution: options.resolution });
  }

  /** Counts every visit, aggregation, removal and merge. */
  get stepCount(): number {
    return this.replay.trace.stepCount;
  }

  /** The members of each group of the answer. Groups may overlap, and leave nodes out. */
  get cover(): number[][] {
    return this.replay.cover(this.answerStep);
  }

  /** The method's own measure of its answer, such as a code length; null if that is Q. */
  get objective(): number | null {
    const { changes, measures, startMeasure } = this.replay.outline();
    return measures[changes.findLastIndex((it) => it < this.answerStep)] ?? startMeasure ?? null;
  }

  /** For the linkages, of nodes or of edges, the distance at which each merge is made. */
  get heights(): Float64Array {
    return this.replay.trace.heights;
  }

  /** The overrides that named no legal candidate at their step, and so were not applied. */
  get rejectedOverrides(): Override[] {
    return this.replay.trace.rejected;
  }

  /** The state after `step` decisions; 0 is the start. */
  at(step: number): Snapshot {
    const { replay } = this;
    const { membership, modularity } = replay.frame(step);
    let caption: string | undefined;
    return {
      membership,
      modularity: modularity ?? null,
      get caption(): string {
        caption ??= replay.caption(step);
        return caption;
      },
    };
  }

  /** The run as a file, with the answer or the partition at `step`. Text is in UTF-8. */
  export(format: Format, step: number = this.answerStep): Uint8Array {
    return this.replay.export(format, step);
  }

  /** The membership with `k` communities. An error lists the values of k that can be reached. */
  cut(k: number): Uint32Array {
    const { parts, membership } = this.replay.frame(this.replay.cutStep(k));
    return parts.length > 0 ? parts : membership;
  }
}
