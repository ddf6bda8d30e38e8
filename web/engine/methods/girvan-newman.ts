import { bestCutSentence, type Verdict } from '../narration/caption.ts';
import { pairOfNodes } from '../narration/selection.ts';
import { fixed, listOf, say, type Text, whole } from '../narration/text.ts';
import { oneOf, RESOLUTION } from '../options.ts';
import type { Caption, Context, MethodDescriptor } from './descriptor.ts';

const [COMPUTE, REMOVE, RECOMPUTE, REPEAT] = [0, 1, 2, 3];

function consequence({ decision: { outcome }, taken }: Verdict, { names }: Context): Text {
  const [u, v] = taken.anchors;
  if (u === v) return ['It is a self-loop, which no shortest path uses.'];
  if (outcome.kind !== 'split') return ['Its ends stay connected by another route.'];
  const [a, b] = outcome.sizes;
  if (a === 1 && b === 1) return ['It is all that holds its two ends together.'];
  if (a === 1 || b === 1)
    return say`It is a bridge, so ${names.node(a === 1 ? u : v).full} will split off.`;
  return say`It is a bridge, so ${names.community(u).term} will split into ${whole(a)} and ${whole(b)} nodes.`;
}

function narrate(verdict: Verdict, context: Context): Caption {
  const { decision, taken, favourite, best, value } = verdict;
  const { names, options, weighted } = context;
  const edge = names.edge(taken.anchors);
  const then = consequence(verdict, context);
  const stale = options.recompute === false;
  const measure = weighted ? 'the highest betweenness ÷ weight' : 'the highest betweenness';

  if (taken !== favourite) {
    return {
      headline: say`Edge ${edge} (${value(taken)}) goes next, by your choice.`,
      detail: say`The method would take ${names.edge(favourite.anchors)} (${value(favourite)}). ${then}`,
    };
  }
  if (decision.bestCount > 1) {
    const tied = listOf(
      best.map((it) => [names.edge(it.anchors)]),
      decision.bestCount,
    );
    const which = decision.bestCount === 2 ? 'lower' : 'lowest';
    return {
      headline: say`Edges ${tied} ${stale ? 'tied at the start' : 'tie'} for ${measure} (${value(taken)}).`,
      detail: say`The ${which}-numbered edge, ${edge}, goes next. ${then}`,
    };
  }
  return {
    headline: stale
      ? say`Of the edges left, ${edge} had ${measure} at the start (${value(taken)}).`
      : say`Edge ${edge} has ${measure} (${value(taken)}), so it goes next.`,
    detail: then,
  };
}

export const girvanNewman: MethodDescriptor = {
  title: 'Girvan–Newman',
  summary: 'The busiest edge is removed, again and again, until the graph falls apart.',
  family: 'By flow',
  options: [
    RESOLUTION,
    {
      name: 'recompute',
      label: 'Compute betweenness',
      help: 'Traffic reroutes after a removal. Compute it only once to see why that matters.',
      initial: true,
      choices: [
        { value: true, label: 'After each removal' },
        { value: false, label: 'Only once' },
      ],
      contrast: 'with recomputation',
      ...oneOf(true, false),
    },
  ],
  select: ({ recompute = true }) => ({ 'girvan-newman': { recompute } }),
  stepSizes: [{ name: 'removal' }, { name: 'split', stops: 'cuts' }],

  pseudocode: ({ recompute }) => [
    'Compute the betweenness of every edge',
    'Remove the edge with the highest value',
    recompute === false
      ? 'Keep the old values, without recomputing'
      : 'Recompute where the removal changed paths',
    'Repeat from 2 until no edge is left',
  ],
  lines(decision, { frame }) {
    if (!decision) return [REPEAT];
    return frame.step === 0 ? [COMPUTE, REMOVE] : [RECOMPUTE, REPEAT, REMOVE];
  },

  narrate,
  conclude: (context) => ({
    headline: ['No edge is left, and every node is alone.'],
    detail: bestCutSentence(context),
  }),

  riddle: (_, { weighted }) => [
    `Which edge has the highest betweenness${weighted ? ' ÷ weight' : ''}?`,
  ],
  question: () => ['Why this edge'],
  hint: 'Click a value for its paths, or a name to remove that edge.',
  candidateName: ({ anchors }, { names }) => [names.edge(anchors)],
  selects: pairOfNodes,
  subjects: [0, 1],
  decimals: 2,
  formatValue: fixed,
  choosesEdges: true,
  isSlow: true,
};
