// What the methods that merge two communities a step share.
import type { Selection } from '../narration/selection.ts';
import { say, type Text } from '../narration/text.ts';
import type { Candidate, Decision } from '../types.ts';
import type { Context } from './descriptor.ts';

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
