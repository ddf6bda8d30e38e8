// The scores of a set in words, and term by term.
import type { Sheet } from '../../engine/methods/descriptor.ts';
import { amount, over, squared, symbol } from '../../engine/narration/formula.ts';
import { fixed, say, short, type Term, type Text } from '../../engine/narration/text.ts';
import type { EdgeData, SetScores } from '../../engine/types.ts';

type Terms = Record<
  | 'c'
  | 'vol'
  | 'rest'
  | 'inside'
  | 'size'
  | 'm'
  | 'n'
  | 'high'
  | 'closed'
  | 'flaky'
  | 'most'
  | 'sum',
  Term
>;

interface Score {
  title: string;
  field: {
    [Key in keyof SetScores]-?: SetScores[Key] extends number | undefined ? Key : never;
  }[keyof SetScores];
  idea: string;
  isHigh?: boolean;
  /** Over symbols, or over numbers. */
  formula(terms: Terms): Text;
}

const all = {
  conductance: {
    title: 'Conductance',
    field: 'conductance',
    idea: 'the share of the smaller side’s edge ends that cross.',
    formula: ({ c, vol, rest }) => [over(c, say`min(${vol}, ${rest})`)],
  },
  'normalised-cut': {
    title: 'Normalised cut',
    field: 'normalisedCut',
    idea: 'the shares that cross, of both sides.',
    formula: ({ c, vol, rest }) => say`${over(c, vol)} + ${over(c, rest)}`,
  },
  expansion: {
    title: 'Expansion',
    field: 'expansion',
    idea: 'the edges that leave, for each member.',
    formula: ({ c, size }) => [over(c, size)],
  },
  'cut-ratio': {
    title: 'Cut ratio',
    field: 'cutRatio',
    idea: 'the share of the possible edges across that exist.',
    formula: ({ c, size, n }) => [over(c, say`${size} · (${n} − ${size})`)],
  },
  'max-odf': {
    title: 'Maximum ODF',
    field: 'maxOdf',
    idea: 'the largest share of a member’s edges that leave.',
    formula: ({ most }) => [most],
  },
  'average-odf': {
    title: 'Average ODF',
    field: 'averageOdf',
    idea: 'the mean share of a member’s edges that leave.',
    formula: ({ sum, size }) => [over(sum, size)],
  },
  'flake-odf': {
    title: 'Flake ODF',
    field: 'flakeOdf',
    idea: 'the share of members with most of their edges outside.',
    formula: ({ flaky, size }) => [over(flaky, size)],
  },
  density: {
    title: 'Density',
    field: 'density',
    isHigh: true,
    idea: 'the share of the possible edges inside that exist.',
    formula: ({ inside, size }) => [over(say`2 · ${inside}`, say`${size} · (${size} − 1)`)],
  },
  inside: {
    title: 'Edges inside',
    field: 'inside',
    isHigh: true,
    idea: 'it only grows with the set.',
    formula: ({ inside }) => [inside],
  },
  'average-degree': {
    title: 'Average degree',
    field: 'averageDegree',
    isHigh: true,
    idea: 'a member’s mean degree inside.',
    formula: ({ inside, size }) => [over(say`2 · ${inside}`, size)],
  },
  fomd: {
    title: 'FOMD',
    field: 'fomd',
    isHigh: true,
    idea: 'the share of members whose degree inside exceeds the graph’s median degree.',
    formula: ({ high, size }) => [over(high, size)],
  },
  tpr: {
    title: 'TPR',
    field: 'tpr',
    isHigh: true,
    idea: 'the share of members that are in a triangle inside.',
    formula: ({ closed, size }) => [over(closed, size)],
  },
  modularity: {
    title: 'Modularity',
    field: 'modularity',
    isHigh: true,
    idea: 'the set’s own term of Q.',
    formula: ({ inside, m, vol }) => say`${over(inside, m)} − ${squared(over(vol, say`2 · ${m}`))}`,
  },
} satisfies Record<string, Score>;

export type ScoreName = keyof typeof all;
export const SCORES: Record<ScoreName, Score> = all;

const SYMBOLS: Terms = {
  c: symbol('c'),
  vol: symbol('vol', 'S'),
  rest: symbol('vol', 'rest'),
  inside: symbol('m', 'S'),
  size: symbol('n', 'S'),
  m: symbol('m'),
  n: symbol('n'),
  high: { text: 'members over the median' },
  closed: { text: 'members in a triangle' },
  flaky: { text: 'members mostly outside' },
  most: { text: 'largest share outside' },
  sum: { text: 'Σ share outside' },
};

export function workedSetScore(
  name: ScoreName,
  scores: SetScores,
  members: number[],
  { nodeCount, totalWeight }: EdgeData,
): Sheet['blocks'] {
  const { title, field, formula } = SCORES[name];
  const [groups, inSet] = [[{ nodes: members }], new Set(members)];
  const those = (nodes: number[]): Term => amount(nodes.length, { groups: [{ nodes }] });
  const others = Array.from({ length: nodeCount }, (_, it) => it).filter((it) => !inSet.has(it));
  const terms: Terms = {
    c: amount(scores.cut, { groups, edges: 'leaving' }),
    vol: amount(scores.volume, { groups, edges: 'touching' }),
    rest: amount(scores.restVolume, { groups: [{ nodes: others }], edges: 'touching' }),
    inside: amount(scores.inside, { groups, edges: 'inside' }),
    size: those(members),
    m: { text: short(totalWeight) },
    n: { text: short(nodeCount) },
    high: those(scores.overMedian),
    closed: those(scores.inTriangle),
    flaky: those(scores.flaky),
    most: amount(scores.maxOdf, { groups: [{ nodes: [scores.leakiest] }], edges: 'touching' }),
    sum: amount(scores.odfSum, { groups, edges: 'leaving' }),
  };
  const [value, { conductance, cutOverVolume = 0 }] = [scores[field], scores];
  const blocks = [
    { heading: [title], formula: formula(SYMBOLS) },
    {
      heading: ['With this set’s numbers'],
      formula: say`${formula(terms)}${value === undefined ? ', which divides by 0' : ` = ${fixed(value)}`}`,
    },
  ];
  const isLarger =
    name === 'conductance' && conductance !== undefined && conductance > cutOverVolume * (1 + 1e-9);
  return isLarger
    ? [
        ...blocks,
        {
          heading: ['This is the larger side. Some notes divide by its own volume'],
          formula: say`${over(terms.c, terms.vol)} = ${fixed(cutOverVolume)}`,
        },
      ]
    : blocks;
}
