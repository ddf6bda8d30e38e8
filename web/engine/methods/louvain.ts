import { modularityTerm } from '../narration/caption.ts';
import { communities, say } from '../narration/text.ts';
import { oneOf, RESOLUTION, SEED } from '../options.ts';
import type { MethodDescriptor } from './descriptor.ts';
import { foldCaption, MOVING, narrateMove, openGain, raisingQ } from './moving.ts';

const [START, VISIT, MOVE, SWEEP_AGAIN, FOLD, NEXT_LEVEL] = [0, 1, 2, 3, 4, 5];

export const louvain: MethodDescriptor = {
  ...MOVING,
  title: 'Louvain',
  summary: 'Nodes move to better communities, which then fold into super-nodes.',
  family: 'By modularity',
  options: [
    RESOLUTION,
    SEED,
    {
      name: 'sweeps',
      label: 'Each sweep visits',
      help: 'Skipping nodes whose neighbours did not move is faster, and may give another answer.',
      initial: 'full',
      choices: [
        { value: 'full', label: 'Every node' },
        { value: 'changed', label: 'Only near a move' },
      ],
      ...oneOf('full', 'changed'),
    },
  ],
  select: ({ seed, sweeps = 'full' }) => ({ louvain: { seed, sweeps } }),

  pseudocode: ({ sweeps, start }) => [
    start
      ? 'Start from the painting; at later levels, each alone'
      : 'Put every node in a community of its own',
    sweeps === 'changed'
      ? 'Visit the next node that is due, and weigh its options'
      : 'Visit the next node, and weigh its options',
    'Move it if a neighbour’s community raises Q',
    'Sweep again from 2 until no node moves',
    'Fold each community into one super-node',
    'Repeat from 1 until a level changes nothing',
  ],
  lines(decision) {
    if (!decision) return [NEXT_LEVEL];
    const { outcome, opensPass, pass, level } = decision;
    if (outcome.kind === 'aggregate') return [SWEEP_AGAIN, FOLD];
    const opening = pass > 0 ? [SWEEP_AGAIN] : level > 0 ? [NEXT_LEVEL, START] : [START];
    return [...(opensPass ? opening : []), VISIT, ...(outcome.kind === 'move' ? [MOVE] : [])];
  },

  narrate: (verdict, context) => narrateMove(verdict, context, raisingQ('Louvain')),
  interlude: foldCaption,
  conclude: ({ frame }) => ({
    headline: say`Louvain ends with ${communities(frame.sizes.length)} and Q = ${modularityTerm(frame.modularity ?? 0)}.`,
    detail: ['The last level changed nothing. Another order of visits may find another answer.'],
  }),
  opens: { gain: openGain },
  resumes: true,
};
