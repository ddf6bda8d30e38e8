import { type MethodName, methods } from '../engine/methods/index.ts';
import type { OptionValue, RunOptions } from '../engine/options.ts';
import type { Choice, Override } from '../engine/types.ts';
import type { ExerciseName, Level } from '../practice/catalogue.ts';
import type { LabName } from './labs.ts';
import { readPainting } from './painting.ts';

export const VIEWS = ['graph', 'matrix', 'module-matrix', 'modules', 'sketch'] as const;
export const PANELS = ['dendrogram', 'communities', 'compare'] as const;

export const EXPLORER_PANELS = ['algorithm', 'candidates', 'tree'] as const;
export const LAB_PANELS = ['controls', 'numbers', 'chart'] as const;
export const HIDEABLE = ['answer', 'future', 'truth', 'sentence', 'player', 'toolbar'] as const;
export const PAGES = ['lessons', 'practice', 'set-homework', 'homework', 'marks'] as const;

export type PanelName = (typeof EXPLORER_PANELS | typeof LAB_PANELS)[number];
export type Hideable = (typeof HIDEABLE)[number];
export type Page = (typeof PAGES)[number];

/** A place in a lesson, counted from 0. A beat is one press of the clicker within a scene. */
export interface Bookmark {
  /** See lessons/shelf.ts. */
  key: string;
  scene: number;
  beat: number;
  playlist?: string;
}

export interface Practice {
  exercise: ExerciseName;
  level: Level;
  /** Its seed. */
  instance: number;
  answers: string[];
}

/** A node that the user dragged, and where to. */
export type Placement = [node: number, x: number, y: number];

/** Everything that the page shows follows from this, and a link holds all of it. */
export interface State {
  /** A gallery id, or a key that begins with where the graph is: see graph-key.ts. */
  graph: string;
  method: MethodName;
  /** Only those that differ from their defaults. */
  options: Omit<RunOptions, 'overrides' | 'start'>;
  /** The painting that the method starts from. */
  start?: string;
  /** In step order. */
  overrides: Override[];
  /** A count of decisions, or a place that only the finished run can name. */
  step: number | 'best' | 'end' | { k: number };
  /** What `step` was called before the run turned it into a number. */
  namedStep?: State['step'];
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
  /** Points that were dragged. Unlike `moved`, this changes the data. */
  placed: Placement[];
  /** The user's own partition: see painting.ts. */
  paint?: string;
  /** The lab that takes the explorer's place, and those of its settings that differ from their defaults. */
  lab?: LabName;
  settings: Record<string, OptionValue>;
  hide: Hideable[];
  /** The answer is shown at this step, although it is hidden at others. */
  isRevealed?: boolean;
  /** Those of the side column. Without a list, all. */
  panels?: PanelName[];

  lesson?: Bookmark;
  /** The lesson is set aside for free play. */
  isFree?: boolean;
  /** The key of the lesson that is being written. */
  draft?: string;
  /** Takes the place of the explorer, whose view waits behind it. */
  page?: Page;
  practice?: Practice;
  /** As homework/formats.ts packs it. */
  homework?: string;
  /** The homework's exercise that is open, or the draft's scene, from 0. */
  task?: number;
  isPresenting?: boolean;
  isEmbedded?: boolean;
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
  placed: [],
  settings: {},
  hide: [],
};

/** What lasts when the view is replaced by another. */
export function roomOf({ isPresenting, isEmbedded, draft, task }: State): Partial<State> {
  return { isPresenting, isEmbedded, draft, task: draft ? task : undefined };
}

/** With the graph, what determines a run. */
export interface RunSpec {
  method: MethodName;
  options: RunOptions;
  placed?: Placement[];
}

export function specOf({ method, options, overrides, start, placed }: State): RunSpec {
  return {
    method,
    placed,
    options: { ...options, overrides, ...(start && { start: readPainting(start) }) },
  };
}

/** Equal for two states exactly when they show the same run. */
export function runKey(graph: string, { method, options, placed = [] }: RunSpec): string {
  return JSON.stringify([
    graph,
    placed,
    method,
    Object.entries({ ...options, start: String(options.start) }).sort(),
  ]);
}

export function runKeyOf(state: State): string {
  return runKey(state.graph, specOf(state));
}

export function firstViewOf(method: MethodName): State['view'] {
  return methods[method].sketch?.isNeeded ? 'sketch' : INITIAL.view;
}
