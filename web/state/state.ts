import type { MethodName } from '../engine/methods/index.ts';
import type { OptionValue, RunOptions } from '../engine/options.ts';
import type { Choice, Override } from '../engine/types.ts';
import type { LabName } from './labs.ts';
import { readPainting } from './painting.ts';

export const VIEWS = ['graph', 'matrix', 'module-matrix', 'modules'] as const;
export const PANELS = ['dendrogram', 'communities', 'compare'] as const;

/** A node that the user dragged, and where to. */
export type Placement = [node: number, x: number, y: number];

/** Everything that the page shows follows from this, and a link holds all of it. */
export interface State {
  /** A gallery id, or a key that begins with where the graph is: see graph-key.ts. */
  graph: string;
  method: MethodName;
  /** Only those that differ from their defaults. */
  options: Omit<RunOptions, 'overrides' | 'k' | 'start'>;
  /** The painting that the method starts from. */
  start?: string;
  /** In step order. */
  overrides: Override[];
  /** A count of decisions, or a place that only the finished run can name. */
  step: number | 'best' | 'end' | { k: number };
  /** The name of a step size; one decision without it. */
  by?: string;
  speed: number;
  view: (typeof VIEWS)[number];
  panel: (typeof PANELS)[number];
  /** The node attribute that is shown as the ground truth. */
  truth?: string;
  /** Show the original nodes even after an aggregation. */
  unfold: boolean;
  /** The number that is opened, and for betweenness the source that is looked at. */
  open?: Choice | 'q';
  source?: number;
  /** The node that is inspected; 'find' while one is being searched for. */
  node?: number | 'find';
  moved: Placement[];
  /** The user's own partition: see painting.ts. */
  paint?: string;
  /** The lab that takes the explorer's place, and those of its settings that differ from their defaults. */
  lab?: LabName;
  settings: Record<string, OptionValue>;
}

export const SPEEDS = [0.5, 1, 2, 4, 16, 64];

export const INITIAL: State = {
  graph: 'karate',
  method: 'louvain',
  options: {},
  overrides: [],
  step: 0,
  speed: 1,
  view: 'graph',
  panel: 'dendrogram',
  unfold: false,
  moved: [],
  settings: {},
};

/** With the graph, what determines a run. */
export interface RunSpec {
  method: MethodName;
  options: RunOptions;
}

export function specOf({ method, options, overrides, start }: State): RunSpec {
  return {
    method,
    options: { ...options, overrides, ...(start && { start: readPainting(start) }) },
  };
}

/** Equal for two states exactly when they show the same run. */
export function runKey(graph: string, { method, options }: RunSpec): string {
  return JSON.stringify([
    graph,
    method,
    Object.entries({ ...options, start: String(options.start) }).sort(),
  ]);
}

export function runKeyOf(state: State): string {
  return runKey(state.graph, specOf(state));
}
