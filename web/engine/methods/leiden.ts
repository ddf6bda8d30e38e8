import { modularityTerm } from '../narration/caption.ts';
import { communities, say } from '../narration/text.ts';
import { between, RESOLUTION, SEED } from '../options.ts';
import type { MethodDescriptor } from './descriptor.ts';
import { MOVING, narrateMove, openGain, raisingQ } from './moving.ts';
import { narrateJoin, refiningCaption } from './refining.ts';

const [MOVE, REFINE, JOIN, FOLD, NEXT_LEVEL, NEXT_ROUND] = [0, 1, 2, 3, 4, 5];

export const leiden: MethodDescriptor = {
  ...MOVING,
  title: 'Leiden',
  summary: 'Louvain with a refinement, which keeps every community connected.',
  family: 'By modularity',
  options: [
    RESOLUTION,
    SEED,
    {
      name: 'rounds',
      label: 'Rounds',
      help: 'Each starts from the answer of the last, until one changes nothing. Left empty, it is at most 10, and 2 from 5,000 edges.',
      increment: 1,
      ...between(1, 100, 1),
    },
  ],
  select: ({ seed, rounds }) => ({ leiden: { seed, rounds } }),

  pseudocode: () => [
    'Move nodes as Louvain does, until none moves',
    'In each community, make every node a part',
    'Let each lone node join its best part there',
    'Fold each part, and keep it in its community',
    'Repeat from 1 until a level changes nothing',
    'Unfold, and do it all again',
  ],
  lines(decision) {
    if (!decision) return [NEXT_LEVEL];
    const { outcome, opensPass, pass, level } = decision;
    const own: Record<string, number> = {
      refine: REFINE,
      join: JOIN,
      gather: JOIN,
      aggregate: FOLD,
      unfold: NEXT_ROUND,
    };
    return [
      ...(opensPass && pass === 0 && level > 0 ? [NEXT_LEVEL] : []),
      own[outcome.kind] ?? MOVE,
    ];
  },

  narrate: (verdict, context) =>
    verdict.decision.outcome.kind === 'join'
      ? narrateJoin(verdict, context)
      : narrateMove(verdict, context, raisingQ('Leiden')),
  interlude: refiningCaption,
  conclude: ({ frame }) => ({
    headline: say`Leiden ends with ${communities(frame.sizes.length)} and Q = ${modularityTerm(frame.modularity ?? 0)}.`,
    detail: [
      'Each one grew along edges, so each is connected. Another order may find another answer.',
    ],
  }),
  opens: { gain: openGain },
  resumes: true,
};
