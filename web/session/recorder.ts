import { proxy } from 'comlink';
import { methods } from '../engine/methods/index.ts';
import type { OutlineData, TraceData } from '../engine/types.ts';
import { type RunSpec, runKey, type State } from '../state/state.ts';
import { Cancelled, EngineFault, EngineWorker } from './engine-worker.ts';
import { Latest } from './latest.ts';
import type { Network } from './network.ts';
import { loadNetwork } from './networks.ts';
import type { Glimpse } from './worker.ts';

/** The graph is fine, but the method will not run on it. */
export class RunRefused extends Error {}

/** The method is for graphs, and these are points. */
export class NeedsEdges extends Error {
  readonly pointCount: number;

  constructor({ ids }: Network) {
    super();
    this.pointCount = ids.length;
  }
}

/** The run that a what-if is compared with. */
export interface Baseline {
  key: string;
  label: string;
  outline: OutlineData;
}

/** A run, or as much of it as has been computed. */
export interface Recording {
  key: string;
  network: Network;
  spec: RunSpec;
  trace: TraceData;
  outline: OutlineData;
  baseline?: Baseline;
  /** A step that came with the run. */
  glimpse?: Glimpse;
}

function joined<T extends Uint32Array | Float64Array>(first: T, second: T): T {
  const whole = new (first.constructor as new (length: number) => T)(first.length + second.length);
  whole.set(first);
  whole.set(second, first.length);
  return whole;
}

function append(trace: TraceData | undefined, chunk: TraceData): TraceData {
  if (!trace) return chunk;
  return {
    ...chunk,
    records: joined(trace.records, chunk.records),
    scores: joined(trace.scores, chunk.scores),
    measures: joined(trace.measures, chunk.measures),
    heights: joined(trace.heights, chunk.heights),
  };
}

/** The same run without the user's choices, or without the option that spoils it. */
function baselineOf({
  method,
  options,
  placed,
}: RunSpec): { spec: RunSpec; label: string } | undefined {
  if (options.overrides?.length) {
    return {
      spec: { method, placed, options: { ...options, overrides: [] } },
      label: 'without your choices',
    };
  }
  const spoiler = methods[method].options.find((it) => it.contrast && it.name in options);
  if (!spoiler?.contrast) return undefined;
  const { [spoiler.name]: _, ...rest } = options;
  return { spec: { method, placed, options: rest }, label: spoiler.contrast };
}

/** Computes runs, one at a time. Starting one ends the one before. */
export class Recorder {
  readonly #runner = new EngineWorker();
  readonly #replayer: EngineWorker;
  readonly #outlines = new Latest();
  #turn = 0;
  #last?: Recording;

  constructor(replayer: EngineWorker) {
    this.#replayer = replayer;
    this.#runner.warmUp();
  }

  /** Calls `publish` whenever there is more to show, and never after the next call of this. */
  async record(
    graph: string,
    spec: RunSpec,
    step: State['step'],
    publish: (recording: Recording) => void,
  ): Promise<void> {
    const turn = ++this.#turn;
    const stillWanted = async <T>(work: Promise<T>): Promise<T> => {
      await work.catch(() => undefined);
      if (turn !== this.#turn) throw new Cancelled();
      return work;
    };
    const previous = this.#last;
    if (turn > 1) this.#runner.cancel();
    const network =
      previous?.network.key === graph && String(previous.spec.placed) === String(spec.placed)
        ? previous.network
        : await stillWanted(loadNetwork(graph, this.#replayer, spec.placed));
    if (network.edges.points && !methods[spec.method].takesPoints) throw new NeedsEdges(network);

    const contrast = baselineOf(spec);
    const baselineKey = contrast && runKey(graph, contrast.spec);
    const known = [previous?.trace.complete ? previous : undefined, previous?.baseline].find(
      (it) => it && it.key === baselineKey,
    );
    let baseline = contrast &&
      known && { key: known.key, label: contrast.label, outline: known.outline };
    const show = (trace: TraceData, outline: OutlineData, glimpse?: Glimpse): void => {
      this.#last = { key: runKey(graph, spec), network, spec, trace, outline, baseline, glimpse };
      publish(this.#last);
    };
    const outlineOf = (trace: TraceData): Promise<OutlineData> =>
      stillWanted(this.#replayer.call({ network, spec, trace }, (api) => api.outline()));

    let partial: TraceData | undefined;
    let isFinished = false;
    const onChunk = proxy((chunk: TraceData): void => {
      const trace = append(partial, chunk);
      partial = trace;
      void this.#outlines.run(async () => {
        // A failure here shows again, and is reported, with the finished trace.
        const outline = isFinished ? undefined : await outlineOf(trace).catch(() => undefined);
        if (outline && !isFinished) show(trace, outline);
      });
    });
    const {
      trace,
      glimpse,
      outline: brought,
    } = await stillWanted(this.#runner.call({ network }, (api) => api.record(spec, step, onChunk)))
      .catch((error: Error) => {
        throw error instanceof Cancelled || error instanceof EngineFault
          ? error
          : new RunRefused(error.message);
      })
      .finally(() => {
        isFinished = true;
      });
    const outline = brought ?? (await outlineOf(trace));
    show(trace, outline, glimpse);

    if (!contrast || !baselineKey || baseline) return;
    const recorded = this.#runner.call({ network }, (api) => api.recordOutline(contrast.spec));
    baseline = { key: baselineKey, label: contrast.label, outline: await stillWanted(recorded) };
    show(trace, outline);
  }
}
