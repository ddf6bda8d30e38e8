import type { Verdict } from '../narration/caption.ts';
import { amount, over, symbol } from '../narration/formula.ts';
import { clipped } from '../narration/names.ts';
import type { Selection } from '../narration/selection.ts';
import { counted, fixed, say, type Term, type Text, whole } from '../narration/text.ts';
import { RESOLUTION_SHOWN } from '../options.ts';
import type { Candidate, SimilarityWorking } from '../types.ts';
import type { Caption, Context, MethodDescriptor, Sheet } from './descriptor.ts';
import { mergeLines } from './merging.ts';

function selects(edges: number[]): Selection {
  return { groups: [], edges };
}

function edgeName(edge: number, { names, ends }: Pick<Context, 'names' | 'ends'>): Term {
  return names.edge([ends[2 * edge], ends[2 * edge + 1]]);
}

/** The path that the two edges make. */
function pairName({ anchors }: Candidate, { names, ends }: Context): Text {
  const [a, b] = anchors.map((edge) => [ends[2 * edge], ends[2 * edge + 1]]);
  const middle = a.find((it) => b.includes(it)) ?? 0;
  const path = [a[0] + a[1] - middle, middle, b[0] + b[1] - middle];
  return [
    {
      text: path.map((it) => clipped(names.node(it).term.text, 9)).join('–'),
      style: 'name',
      selects: selects(anchors),
    },
  ];
}

function narrate({ decision, taken, favourite, value }: Verdict, context: Context): Caption {
  const [a, b] = taken.anchors.map((edge) => edgeName(edge, context));
  const peak =
    context.frame.step === context.outline.answerStep ? 'The partition density peaks here. ' : '';
  if (taken !== favourite)
    return {
      headline: say`The groups of the edges ${a} and ${b} merge, at a similarity of ${value(taken)}.`,
      detail: say`This is your choice. The method would take ${pairName(favourite, context)} (${value(favourite)}).`,
    };
  return {
    headline: say`The edges ${a} and ${b} are most similar (${value(taken)}), so their groups merge.`,
    detail: [
      peak +
        (decision.bestCount > 1
          ? `${whole(decision.bestCount)} pairs tie, and all go before the density is judged.`
          : 'Two edges that meet are similar if their far ends have the same neighbours.'),
    ],
  };
}

export function openSimilarity(
  { anchors, keystone, ends, neighbours, products, value }: SimilarityWorking,
  context: Pick<Context, 'names' | 'ends' | 'weighted'>,
): Sheet {
  const { names, weighted } = context;
  const [i, j] = ends.map((it) => names.node(it).term);
  const list = (nodes: number[]): Text =>
    nodes.flatMap((it, at) => [at > 0 ? ', ' : '', names.node(it).term]);
  const [first, second, both] = products.map((it, at) =>
    amount(it, { groups: [{ nodes: neighbours[at] }] }),
  );
  const [a, b] = [symbol('a', 'i'), symbol('a', 'j')];
  return {
    title: say`The edges ${edgeName(anchors[0], context)} and ${edgeName(anchors[1], context)}`,
    blocks: [
      {
        heading: say`They meet at ${names.node(keystone).term}. Take ${i} and its neighbours`,
        formula: list(neighbours[0]),
      },
      { heading: say`Take ${j} and its neighbours`, formula: list(neighbours[1]) },
      { heading: ['These are in both'], formula: list(neighbours[2]) },
      {
        heading: weighted
          ? say`With weights it is ${a}·${b} ÷ (‖${a}‖² + ‖${b}‖² − ${a}·${b})`
          : ['Those in both, over those in either'],
        formula: say`${over(both, say`${first} + ${second} − ${both}`)} = ${fixed(value)}`,
      },
    ],
    legend: weighted
      ? [{ symbol: [a], meaning: ['the weights of i’s edges, with their mean in i’s own place'] }]
      : [],
  };
}

export const linkClustering: MethodDescriptor = {
  title: 'Link clustering',
  summary: 'Edges are grouped, so a node can be in several communities.',
  family: 'Other kinds of group',
  options: [RESOLUTION_SHOWN],
  select: () => 'link-clustering',
  stepSizes: [{ name: 'merge' }, { name: 'similarity', stops: 'passes' }],

  pseudocode: () => [
    'Put every edge in a group of its own',
    'Compare the far ends of each two edges that meet',
    'Merge the groups of the most similar pair',
    'Repeat from 2, and keep the densest level',
  ],
  lines: mergeLines,
  narrate,
  conclude({ outline: { answerStep, measures, dendrogram } }) {
    return {
      headline: ['No two edges that meet are left in different groups.'],
      detail: [
        `The partition density peaks at step ${whole(answerStep)}: ${counted(dendrogram.cutCounts[answerStep], 'group')} of edges, with ${fixed(measures[answerStep - 1] ?? 0)}.`,
      ],
    };
  },

  riddle: () => ['Which two edges are joined next?'],
  question: () => ['Why this pair of edges'],
  hint: 'Click a similarity to see what it counts, or a pair to join it.',
  candidateName: pairName,
  selects,
  subjects: [],
  decimals: 3,
  formatValue: fixed,
  opens: { similarity: openSimilarity },
  measure: { name: 'Partition density', leads: true },
  tally: ({ frame }) => `${counted(frame.links?.sizes.length ?? 0, 'group')} of edges`,
  overlaps: true,
};
