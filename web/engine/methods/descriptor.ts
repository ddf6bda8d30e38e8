import type { Verdict } from '../narration/caption.ts';
import type { Names } from '../narration/names.ts';
import type { Selection } from '../narration/selection.ts';
import type { Text } from '../narration/text.ts';
import type { OptionDescriptor, RunOptions } from '../options.ts';
import type {
  Candidate,
  Decision,
  FrameData,
  Method,
  OutlineData,
  PointData,
  Sketch,
  Working,
} from '../types.ts';

/** What a sentence may draw on. */
export interface Context {
  frame: FrameData;
  outline: OutlineData;
  names: Names;
  options: RunOptions;
  totalWeight: number;
  /** Of the edges: u0, v0, u1, v1, … */
  ends: Uint32Array;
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
  stops?: 'changes' | 'passes' | 'cuts' | 'marks';
}

/** All that the library and the page know about a method. No view names a method. */
export interface MethodDescriptor {
  title: string;
  summary: string;
  /** Its heading in the menu. */
  family: 'By modularity' | 'By flow' | 'By distance' | 'Other kinds of group';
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
  candidateName(candidate: Candidate, context: Context, decision: Decision): Text;
  /** The nodes and edges that a candidate is about. */
  selects(anchors: [number, number], context: Context): Selection;
  /** Which of those groups the stage rings. */
  subjects: number[];
  decimals: number;
  formatValue(value: number, decimals: number): string;
  /** The formulas for each kind of working. */
  opens?: {
    [Kind in Working['kind']]?: (
      working: Extract<Working, { kind: Kind }>,
      context: Context,
    ) => Sheet;
  };
  /** For a candidate that has no working. */
  openChoice?(
    candidate: Candidate,
    context: Context,
    decision: Decision,
    sketch?: Pick<Sketch, 'spectrum'>,
  ): Sheet | undefined;

  /** What its trace measures beside Q. One that `leads` is what it seeks; `mark` names its low points. */
  measure?: { name: string; leads?: boolean; mark?: string };
  /** What to call its own picture, and the matrix in that. One that `isNeeded` opens with the method. */
  sketch?: { name: string; square?: string; isNeeded?: boolean };
  /** What it has found so far, where that is not so many communities. */
  tally?(context: Context): string;
  /** Whether its groups may overlap or leave nodes out. */
  overlaps?: boolean;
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
