import type { Verdict } from '../narration/caption.ts';
import { pairOfNodes } from '../narration/selection.ts';
import { say } from '../narration/text.ts';
import { RESOLUTION_OF_GRAPHS } from '../options.ts';
import type { Caption, Context, MethodDescriptor } from './descriptor.ts';
import { DISTANCE, formatDistance, groups, openDistance, treeConclusion } from './distances.ts';

const [SORT, TAKE, JOIN, REPEAT] = [0, 1, 2, 3];

function narrate({ decision, taken, favourite, value }: Verdict, context: Context): Caption {
  const { names, frame, options } = context;
  const pair = names.edge(taken.anchors);
  const count = frame.sizes.length;
  const why =
    taken !== favourite
      ? say`This is your choice. The method would take ${names.edge(favourite.anchors)}. `
      : decision.bestCount > 1
        ? ['Of the pairs that tie, it is the lowest-numbered. ']
        : [];
  if (decision.outcome.kind === 'stay')
    return {
      headline: say`The pair ${pair} (${value(taken)}) is in one group already, so it is passed over.`,
      detail: say`${why}Joining it would close a cycle.`,
    };
  const spacing = options.overrides?.length
    ? ''
    : ` No split into ${groups(count, context)} has more.`;
  return {
    headline: say`The pair ${pair} (${value(taken)}) joins two groups.`,
    detail: taken.best
      ? say`${why}Until then, that is the spacing: the least distance between two groups.${spacing}`
      : why,
  };
}

export const maxSpacing: MethodDescriptor = {
  title: 'Maximum spacing',
  summary:
    'Kruskal’s algorithm joins the nearest pairs, and keeps the groups as far apart as can be.',
  family: 'By distance',
  options: [DISTANCE, RESOLUTION_OF_GRAPHS],
  select: ({ distance }) => ({ 'max-spacing': { distance } }),
  stepSizes: [{ name: 'pair' }, { name: 'join', stops: 'changes' }],

  pseudocode: () => [
    'Sort all pairs by their distance',
    'Take the next pair',
    'If it lies in two groups, join them',
    'Repeat from 2 until k groups are left',
  ],
  lines: (decision, { frame }) =>
    decision
      ? [
          frame.step === 0 ? SORT : REPEAT,
          TAKE,
          ...(decision.outcome.kind === 'merge' ? [JOIN] : []),
        ]
      : [REPEAT],
  narrate,
  conclude: treeConclusion,

  riddle: () => ['Which pair is next, and does it join two groups?'],
  question: () => ['The next pairs'],
  hint: 'Click a distance to see its working, or a pair to take it.',
  candidateName: ({ anchors }, { names }) => [names.edge(anchors)],
  selects: pairOfNodes,
  subjects: [0, 1],
  decimals: 2,
  formatValue: formatDistance,
  opens: { distance: (working, context) => openDistance(working, context, 'single') },
  takesPoints: true,
  measure: { name: 'Longest tree edge' },
};
