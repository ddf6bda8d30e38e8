// What the methods that merge two communities a step share.

import { bestCutSentence } from '../narration/caption.ts';
import type { Selection } from '../narration/selection.ts';
import { counted, say, type Text } from '../narration/text.ts';
import type { Candidate, Decision } from '../types.ts';
import type { Caption, Context, MethodDescriptor } from './descriptor.ts';

const [START, SCORE, MERGE, REPEAT] = [0, 1, 2, 3];

export function mergeLines(decision: Decision | undefined, { frame }: Context): number[] {
  return decision ? [frame.step === 0 ? START : REPEAT, SCORE, MERGE] : [REPEAT];
}

export function selectsPair(anchors: [number, number]): Selection {
  return { groups: anchors.map((community) => ({ community })), edges: 'between' };
}

export function pairName({ anchors }: Candidate, { names }: Context): Text {
  const [a, b] = anchors.map((node) => ({
    ...names.community(node).term,
    selects: selectsPair(anchors),
  }));
  return say`${a}\u00a0+\u00a0${b}`;
}

function mergesConclusion(context: Context): Caption {
  const count = context.frame.sizes.length;
  return {
    headline: [
      count === 1
        ? 'Everything has merged into one community.'
        : `No edge joins the ${counted(count, 'component')} that are left.`,
    ],
    detail: bestCutSentence(context),
  };
}

/** For a method that merges communities of a graph, and keeps the level with the best Q. */
export const merging = {
  stepSizes: [{ name: 'merge' }],
  lines: mergeLines,
  conclude: mergesConclusion,
  riddle: () => ['Which two communities merge next?'],
  question: () => ['Why this pair'],
  candidateName: pairName,
  selects: selectsPair,
  subjects: [],
  decimals: 4,
} satisfies Partial<MethodDescriptor>;
