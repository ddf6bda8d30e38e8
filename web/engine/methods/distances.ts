// What the methods that work on distances share.
import { amount, over, symbol } from '../narration/formula.ts';
import { pairOfNodes } from '../narration/selection.ts';
import { communities, counted, fixed, say, short, type Text, whole } from '../narration/text.ts';
import { choiceOf, type OptionDescriptor, type RunOptions } from '../options.ts';
import type { DistanceWorking } from '../types.ts';
import type { Caption, Context, Sheet } from './descriptor.ts';

const SPELLED_AXES = 4;

export const DISTANCE: OptionDescriptor = {
  name: 'distance',
  label: 'Distance',
  help: 'On a graph, all but hops compare rows of the adjacency matrix.',
  ...choiceOf(
    ['hops', 'Hops'],
    ['euclidean', 'Euclidean'],
    ['manhattan', 'Manhattan'],
    ['cosine', 'Cosine'],
    ['correlation', 'Correlation'],
    ['kl', 'KL'],
  ),
  initial: undefined,
  suits: (input, value) => input !== 'distances' && (value !== 'hops' || input === 'graph'),
};

export function distanceOf(
  { distance }: RunOptions,
  { points }: Pick<Context, 'points'>,
): RunOptions['distance'] {
  return distance ?? (!points ? 'hops' : points.columns.length > 0 ? 'euclidean' : undefined);
}

export function formatDistance(value: number, decimals: number): string {
  return Number.isInteger(value) && value < 1e15
    ? whole(value)
    : value < 1e15
      ? fixed(value, decimals)
      : short(value);
}

export function groups(count: number, { points }: Context): string {
  return points ? counted(count, 'group') : communities(count);
}

/** The end of a run whose tree does not say where to cut. */
export function treeConclusion(context: Context): Caption {
  const { frame, outline } = context;
  const { cutSteps, cutCounts, cutScores } = outline.dendrogram;
  const tier = cutSteps.indexOf(outline.answerStep);
  const headline =
    frame.sizes.length > 1
      ? `No path joins the ${counted(frame.sizes.length, 'component')} that are left.`
      : 'Everything is in one group, and the tree is whole.';
  const detail =
    cutScores.length > 0
      ? `Q peaks at ${groups(cutCounts[tier], context)}, with ${fixed(cutScores[tier])}.`
      : `The tree does not say where to cut. Its largest jump is above ${groups(cutCounts[tier], context)}.`;
  return { headline: [headline], detail: [detail] };
}

function tuple(values: ArrayLike<number>): string {
  const shown = Array.from(values)
    .slice(0, SPELLED_AXES)
    .map((it) => short(it, 4));
  return `(${[...shown, ...(values.length > SPELLED_AXES ? ['…'] : [])].join(', ')})`;
}

/** The distance between two lists of coordinates, with their numbers in it where that is short. */
function between(a: number[], b: number[], distance: RunOptions['distance'], value: number): Text {
  const gaps = a
    .slice(0, SPELLED_AXES)
    .map((it, at) => `${short(it, 4)} ${b[at] < 0 ? '+' : '−'} ${short(Math.abs(b[at]), 4)}`);
  const more = a.length > SPELLED_AXES ? ' + …' : '';
  const formula = {
    euclidean: `√(${gaps.map((it) => `(${it})²`).join(' + ')}${more})`,
    manhattan: gaps.map((it) => `|${it}|`).join(' + ') + more,
    cosine: '1 − cos of their angle',
    correlation: '1 − Pearson’s r',
    kl: 'Σ (p − q) ln(p/q), with each scaled to sum 1',
    hops: '',
  }[distance ?? 'euclidean'];
  return [`${formula} = ${short(value)}`];
}

export function openDistance(
  working: DistanceWorking,
  context: Context,
  rule: RunOptions['linkage'],
): Sheet {
  const { anchors, sizes, members, distances, sum, deciding, centroids, value } = working;
  const { names, points, options } = context;
  const distance = distanceOf(options, context);
  const isPair = sizes[0] * sizes[1] === 1;
  const [first, second] = anchors.map((it) => (isPair ? names.node(it) : names.community(it)));
  const width = points?.columns.length ?? 0;
  const coordinates = (item: number): number[] =>
    Array.from(points?.values.subarray(item * width, (item + 1) * width) ?? []);
  const ofPair = ([u, v]: [number, number]): Sheet['blocks'][0] => {
    const [a, b] = [u, v].map((it) => names.node(it).term);
    if (width > 0)
      return {
        heading: say`${a} is at ${tuple(coordinates(u))}, and ${b} at ${tuple(coordinates(v))}`,
        formula: between(coordinates(u), coordinates(v), distance, value),
      };
    const how = points
      ? 'is given'
      : distance === 'hops'
        ? 'counts the edges of a shortest path'
        : 'compares their rows of the adjacency matrix';
    return {
      heading: say`The distance from ${a} to ${b} ${how}`,
      formula: [amount(value, pairOfNodes([u, v]))],
    };
  };
  const listed = members[0].flatMap((u, row) =>
    members[1].flatMap(
      (v, column): Text => [
        {
          text: short(distances[row * members[1].length + column], 3),
          selects: pairOfNodes([u, v]),
        },
        column + 1 < members[1].length ? '   ' : '\n',
      ],
    ),
  );
  const table = {
    heading: say`${distances.length < sizes[0] * sizes[1] ? 'Some of the' : 'The'} ${whole(sizes[0] * sizes[1])} distances, with a row for each member of ${first.term}`,
    formula: listed,
  };
  const result = (): Sheet['blocks'] => {
    if (deciding)
      return [
        {
          heading: [
            `${rule === 'single' ? 'Single linkage takes the least' : 'Complete linkage takes the greatest'}`,
          ],
          formula: say`${symbol('d')}(${names.edge(deciding)}) = ${short(value)}`,
        },
        ofPair(deciding),
      ];
    if (rule === 'average')
      return [
        {
          heading: ['Average linkage takes their mean'],
          formula: say`${over(short(sum, 6), `${sizes[0]} · ${sizes[1]}`)} = ${short(value)}`,
        },
      ];
    return centroids
      ? [
          {
            heading: [`The centroids are at ${tuple(centroids[0])} and ${tuple(centroids[1])}`],
            formula: between(...centroids, 'euclidean', value),
          },
        ]
      : [
          {
            heading: ['If these are distances in some space, its two centroids are this far apart'],
            formula: [short(value)],
          },
        ];
  };
  return {
    title: say`From ${first.full} to ${second.full}`,
    blocks: isPair
      ? [ofPair(anchors)]
      : [...(centroids && rule === 'centroid' ? [] : [table]), ...result()],
    legend: [],
  };
}
