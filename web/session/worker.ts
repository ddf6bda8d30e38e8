// The library, behind messages. Every worker runs this; what differs is what it is asked.
import { expose } from 'comlink';
import { applyEdit, type Edit } from '../editor/edits.ts';
import { Graph, type GraphData } from '../engine/graph.ts';
import { Replay } from '../engine/replay.ts';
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

  record: ({ method, options }: RunSpec, onChunk: (chunk: TraceData) => void): TraceData =>
    held.graph.run(method, options, onChunk).replay.trace,

  recordOutline: ({ method, options }: RunSpec): OutlineData =>
    held.graph.run(method, options).replay.outline(),

  frameOf({ method, options }: RunSpec, step: State['step']): FrameData {
    const run = held.graph.run(
      method,
      typeof step === 'object' ? { ...options, ...step } : options,
    );
    return run.replay.frame(
      typeof step === 'number' ? step : step === 'end' ? run.stepCount : run.answerStep,
    );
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

  explain: (step: number, open?: Choice | 'q', source?: number): Explanation => ({
    open,
    source,
    decision: held.replay.decision(step),
    sketch: held.replay.sketch(step, Array.isArray(open) ? open : undefined, source),
    working: Array.isArray(open) ? held.replay.working(step, open, source) : undefined,
    modularity: open === 'q' ? held.replay.modularityWorking(step) : undefined,
  }),
};

export type WorkerApi = typeof api;

expose(api);
