import type { Verdict } from '../narration/caption.ts';
import type { Names } from '../narration/names.ts';
import type { Selection } from '../narration/selection.ts';
import type { Text } from '../narration/text.ts';
import type { OptionDescriptor, RunOptions } from '../options.ts';
import type {
  Candidate,
  Choice,
  Decision,
  DistanceWorking,
  FrameData,
  GainWorking,
  Method,
  OutlineData,
  PointData,
  Sketch,
} from '../types.ts';

/** What a sentence may draw on. */
export interface Context {
  frame: FrameData;
  outline: OutlineData;
  names: Names;
  options: RunOptions;
  totalWeight: number;
  weighted: boolean;
  /** Set where the items are points. */
  points?: PointData;
}

export interface Caption {
  headline: Text;
  detail: Text;
}

/** A formula worked through, line by line. */
export interface Sheet {
  title: Text;
  blocks: { heading: Text; formula: Text }[];
  legend: { symbol: Text; meaning: Text }[];
}

export interface StepSize {
  name: string;
  /** Which of the outline's lists it pauses at; without one, at every decision. */
  stops?: 'changes' | 'passes' | 'cuts';
}

/** All that the library and the page know about a method. No view names a method. */
export interface MethodDescriptor {
  title: string;
  summary: string;
  options: OptionDescriptor[];
  /** The Rust method for these options. */
  select(options: RunOptions): Method;
  stepSizes: StepSize[];

  pseudocode(options: RunOptions): string[];
  /** The lines passed on the way to a decision, or to the end. The last is the current one. */
  lines(decision: Decision | undefined, context: Context): number[];

  narrate(verdict: Verdict, context: Context): Caption;
  /** For a step that has no candidates. */
  interlude?(decision: Decision, context: Context): Caption;
  conclude(context: Context): Caption;

  /** The decision as a question to a class, and what it may point at. */
  riddle(decision: Decision, context: Context): Text;
  poses?(decision: Decision): Selection;

  /** The heading above the candidates, and the hint below them. */
  question(decision: Decision, context: Context): Text;
  hint: string;
  candidateName(candidate: Candidate, context: Context): Text;
  /** The nodes and edges that a candidate is about. */
  selects(anchors: [number, number]): Selection;
  /** Which of those groups the stage rings. */
  subjects: number[];
  decimals: number;
  formatValue(value: number, decimals: number): string;
  openGain?(working: GainWorking, context: Context): Sheet;
  openDistance?(working: DistanceWorking, context: Context): Sheet;
  /** For a number that its sketch holds. */
  openSketch?(choice: Choice, sketch: Sketch): Sheet | undefined;

  /** What its trace measures beside Q. A height is that of a merge in its tree. */
  measure?: { name: string; isHeight?: boolean };
  /** What to call its own picture, and the matrix in that. One that `isNeeded` opens with the method. */
  sketch?: { name: string; square: string; isNeeded?: boolean };
  takesPoints?: boolean;
  /** Whether it takes far longer than the others. */
  isSlow?: boolean;
  /** Whether it can start from a given partition. */
  resumes?: boolean;
  /** Whether any remaining edge is a candidate, named by its two ends. */
  choosesEdges?: boolean;
  /** The name under which it keeps a matrix of its communities. */
  moduleMatrix?: string;
}
