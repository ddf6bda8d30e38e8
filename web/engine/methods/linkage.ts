import type { Verdict } from '../narration/caption.ts';
import { capitalised, listOf, say, short } from '../narration/text.ts';
import { choiceOf, RESOLUTION_OF_GRAPHS } from '../options.ts';
import type { Caption, Context, MethodDescriptor } from './descriptor.ts';
import { DISTANCE, formatDistance, openDistance, treeConclusion } from './distances.ts';
import { mergeLines, pairName, selectsPair } from './merging.ts';

const RULES = {
  single: 'their nearest members',
  complete: 'their farthest members',
  average: 'the mean over their members',
  centroid: 'their centroids',
};

function narrate({ decision, taken, favourite, best, value }: Verdict, context: Context): Caption {
  const { names, frame, outline, options } = context;
  const [a, b] = taken.anchors.map((node) => names.community(node).full);
  const merge = say`${capitalised(a)} and ${b}`;
  const last = outline.measures[frame.step - 1];
  const runnerUp = decision.candidates[1];
  if (taken !== favourite)
    return {
      headline: say`${merge} merge, at a distance of ${value(taken)}.`,
      detail: say`This is your choice. The method would take ${pairName(favourite, context)} (${value(favourite)}).`,
    };
  if (decision.bestCount > 1)
    return {
      headline: say`The pairs ${listOf(
        best.map((it) => pairName(it, context)),
        decision.bestCount,
      )} tie for the least distance (${value(taken)}).`,
      detail: say`The lowest-numbered pair goes next, so ${a} and ${b} merge.`,
    };
  const isInverted = taken.value < last * (1 - 1e-9) && !options.overrides?.length;
  return {
    headline: say`${merge} are nearest (${value(taken)}), so they merge.`,
    detail: isInverted
      ? [
          `That is less than the last merge, ${short(last, 4)}: the new centroid lies nearer than either part did. The tree inverts.`,
        ]
      : runnerUp
        ? say`The next nearest pair, ${pairName(runnerUp, context)}, is at ${value(runnerUp)}.`
        : ['They are the last pair.'],
  };
}

export const linkage: MethodDescriptor = {
  title: 'Linkage',
  summary: 'The two nearest groups merge, for good. Also called hierarchical clustering.',
  family: 'By distance',
  options: [
    {
      name: 'linkage',
      label: 'Linkage',
      help: 'The first three are also called minimum, maximum and mean linkage.',
      ...choiceOf(
        ['single', 'Single'],
        ['complete', 'Complete'],
        ['average', 'Average'],
        ['centroid', 'Centroid'],
      ),
    },
    DISTANCE,
    RESOLUTION_OF_GRAPHS,
  ],
  select: ({ linkage: rule = 'single', distance }) => ({
    linkage: {
      linkage: rule,
      distance,
    },
  }),
  stepSizes: [{ name: 'merge' }],

  pseudocode: ({ linkage: rule = 'single' }) => [
    'Put every item in a group of its own',
    `Measure each two groups by ${RULES[rule]}`,
    'Merge the nearest two',
    'Repeat from 2 until one group is left',
  ],
  lines: mergeLines,
  narrate,
  conclude: treeConclusion,

  riddle: () => ['Which two groups merge next?'],
  question: () => ['Why this pair'],
  hint: 'Click a distance to see its working, or a pair to merge it.',
  candidateName: pairName,
  selects: selectsPair,
  subjects: [],
  decimals: 2,
  formatValue: formatDistance,
  opens: {
    distance: (working, context) =>
      openDistance(working, context, context.options.linkage ?? 'single'),
  },
  takesPoints: true,
  measure: { name: 'Merge height' },
  sketch: { name: 'Distances', square: 'The distances between the groups' },
};
