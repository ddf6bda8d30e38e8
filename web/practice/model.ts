// What an exercise is made of.
import type { Graph } from '../engine/graph.ts';
import type { Sheet } from '../engine/methods/descriptor.ts';
import type { Selection } from '../engine/narration/selection.ts';
import type { Text } from '../engine/narration/text.ts';
import type { Contingency, FrameData } from '../engine/types.ts';
import type { SavedGraph } from '../session/saved-graph.ts';
import type { ExerciseName, Level } from './catalogue.ts';

/** The answer of someone who gave up. It is wrong, and what follows goes on from a right one. */
export const SKIPPED = '?';

export type Given = Record<string, number | number[]>;

/** One student's copy of an exercise, whole, as plain JSON. */
export interface Instance {
  exercise: ExerciseName;
  graph?: SavedGraph;
  given: Given;
}

export interface Option {
  value: string;
  label: Text;
  selects?: Selection;
}

/** What a student sees before answering. */
export interface Question {
  prompt: Text;
  /** Conventions, and the form of the answer. It gives nothing away. */
  rules: Text;
  input:
    | { kind: 'number' }
    | { kind: 'choice'; options: Option[] }
    | { kind: 'several'; count: number; options: Option[] }
    | { kind: 'painting' };
  frame?: FrameData;
  subject?: Selection;
  /** Short texts on the nodes. */
  tags?: Map<number, string>;
  table?: Contingency;
}

export interface Judgement {
  isRight: boolean;
  feedback: Text;
}

export interface Posed extends Question {
  /** An answer that is accepted, and all that are, in words. */
  right: string;
  key: Text;
  solution: Sheet['blocks'];
  judge(answer: string): Judgement;
}

/** A question, with how its answer fared if there is one yet. */
export interface Row extends Omit<Posed, 'judge'>, Partial<Judgement> {
  answer?: string;
}

export interface Draw {
  level: Level;
  /** A whole number below `bound`. */
  below(bound: number): number;
  /** Takes the place of a generated graph. */
  graph?: Graph;
}

export interface Exercise {
  make(draw: Draw): { graph?: Graph; given: Given };
  /** How many questions an instance has, whatever is answered. */
  count(graph: Graph, given: Given): number;
  /** The question that follows the `earlier` answers, right or wrong. */
  pose(graph: Graph, given: Given, earlier: string[]): Posed;
}
