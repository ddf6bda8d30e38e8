// Exercises whose answer is one number.
import { range } from 'd3-array';
import { contingency } from '../engine/agreement.ts';
import type { Graph } from '../engine/graph.ts';
import { openGain } from '../engine/methods/moving.ts';
import { over } from '../engine/narration/formula.ts';
import { workedTerm } from '../engine/narration/modularity.ts';
import { Names } from '../engine/narration/names.ts';
import { pairOfNodes } from '../engine/narration/selection.ts';
import { equals, exactly, fixed, say, short } from '../engine/narration/text.ts';
import type {
  Agreement,
  BetweennessWorking,
  Choice,
  GainWorking,
  ModularityWorking,
} from '../engine/types.ts';
import { blocksOf } from '../labs/compare/sheets.ts';
import { graphFor } from './graphs.ts';
import type { Draw, Exercise } from './model.ts';
import { numberQuestion, plainly, type Slip } from './numbers.ts';
import { momentOf } from './performing.ts';

const M_FOR_2M = 'That comes of m where 2m belongs. The degrees add up to 2m.';

/** Louvain's answer, with the ends of one edge put together so that a class does not share it. */
function partitionFor(graph: Graph, { below }: Draw): number[] {
  const membership = Array.from(graph.run('louvain', { seed: below(2 ** 31) }).membership);
  const crossing = [...graph.ends.keys()].filter(
    (at) => membership[graph.ends[at]] !== membership[graph.ends[at ^ 1]],
  );
  const at = crossing[below(crossing.length)];
  if (at !== undefined) membership[graph.ends[at]] = membership[graph.ends[at ^ 1]];
  return membership;
}

export const modularity: Exercise = {
  make(draw) {
    const graph = graphFor(draw);
    return { graph, given: { membership: partitionFor(graph, draw) } };
  },
  count: () => 1,
  pose(graph, given) {
    const partition = graph.partition(Uint32Array.from(given.membership as number[]));
    const [frame, { terms, total }] = [partition.frame(), partition.working() as ModularityWorking];
    const [inside, expected, q] = [
      total.observed.value,
      total.expected.value,
      total.difference.value,
    ];
    const names = new Names(graph.labels, frame);
    const slips: Slip[] = [
      [inside - 4 * expected, M_FOR_2M],
      [
        q - (graph.modularity(range(graph.nodeCount)) ?? 0),
        'The diagonal was left out. Chance also pairs each node with itself.',
      ],
      [inside / 2 - expected, 'Over 2m, each edge inside counts twice: once from each end.'],
      [
        inside,
        'That is the share of the edges inside. What chance expects is still to be subtracted.',
      ],
    ];
    return {
      frame,
      prompt: ['What is the modularity Q of this partition?'],
      solution: [
        ...terms.map((term) => ({
          heading: say`${names.community(frame.anchors[term.community]).term}: the share inside, less that by chance`,
          formula: workedTerm(term, { frame, options: {}, totalWeight: graph.totalWeight }),
        })),
        {
          heading: ['Q is their sum'],
          formula: say`Q = ${exactly(total.observed, 4)} − ${exactly(total.expected, 4)} ${equals(total.difference)}`,
        },
      ],
      ...numberQuestion(total.difference, 3, slips),
    };
  },
};

export const gain: Exercise = {
  make(draw) {
    const graph = graphFor(draw);
    const { replay, stepCount } = graph.run('louvain');
    const moves = range(Math.min(stepCount, 2 * graph.nodeCount)).flatMap((step) => {
      const { candidates = [], level } = replay.decision(step) ?? {};
      return level === 0
        ? candidates
            .filter(({ anchors }) => anchors[0] !== anchors[1])
            .map(({ choice }) => ({ step, choice }))
        : [];
    });
    // Later in the run, a node has a community to leave.
    const late = moves.filter(({ step }) => step >= graph.nodeCount);
    const pool = late.length > 0 ? late : moves;
    if (pool.length === 0) throw new Error('No node of this graph has a neighbour to join.');
    return { graph, given: pool[draw.below(pool.length)] };
  },
  count: () => 1,
  pose(graph, given) {
    const { replay, context } = momentOf(graph, 'louvain', {}, given.step as number);
    const working = replay.working(given.step as number, given.choice as Choice) as GainWorking;
    const { anchors, join, leave, gain: change } = working;
    const { names, frame } = context;
    const byChance = join.balance.expected.value - (leave?.balance.expected.value ?? 0);
    const slips: Slip[] = [
      [
        join.balance.difference.value,
        'That is the gain of joining. The loss of leaving is still to be subtracted.',
      ],
      [change.value - byChance, M_FOR_2M],
      [change.value / 2, 'That is half. Each pair counts both ways round.'],
    ];
    return {
      frame,
      subject: { groups: [{ nodes: [anchors[0]] }] },
      prompt: say`By how much does Q change if ${names.item(anchors[0]).full} moves to ${names.community(anchors[1]).full}?`,
      solution: openGain(working, context).blocks,
      ...numberQuestion(change, 4, slips),
    };
  },
};

export const betweenness: Exercise = {
  make(draw) {
    const graph = graphFor(draw);
    const { candidates = [] } = graph.run('girvan-newman').replay.decision(0) ?? {};
    // Most of the difficulty is in pairs that have several shortest paths.
    const shared = candidates.filter(({ value }) => !Number.isInteger(value));
    const pool = shared.length > 0 ? shared : candidates;
    return { graph, given: { edge: pool[draw.below(pool.length)].choice } };
  },
  count: () => 1,
  pose(graph, given) {
    const { replay, context } = momentOf(graph, 'girvan-newman', {}, 0);
    const working = replay.working(0, given.edge as Choice) as BetweennessWorking;
    const { anchors, sources, creditSum, pairCount, betweenness: value } = working;
    const { names, frame } = context;
    const slips: Slip[] = [
      [creditSum, 'Each pair was counted from both of its ends. Halve the sum.'],
      [pairCount, 'A pair with several shortest paths adds only the share of them that cross.'],
      [value - 1, 'The edge’s own two ends are a pair too.'],
    ];
    return {
      frame,
      subject: pairOfNodes(anchors),
      prompt: say`What is the betweenness of edge ${names.edge(anchors)}?`,
      solution: [
        {
          heading: [
            'From each node: the shares of its shortest paths to the others that cross the edge',
          ],
          formula: sources
            .toSorted((a, b) => a.source - b.source)
            .flatMap(
              ({ source, credit }) => say`${names.node(source).term}:\u00a0${short(credit, 4)}   `,
            ),
        },
        {
          heading: ['Each pair was met from both ends'],
          formula: say`${over(short(creditSum, 5), '2')} = ${fixed(value, 2)}`,
        },
      ],
      ...numberQuestion(plainly(value), 2, slips, [
        'Count each pair of nodes once, and do not normalise. Paths count hops.',
      ]),
    };
  },
};

const SHAPES = { 1: [2, 2], 2: [2, 3], 3: [3, 4] };

function agreement(
  measure: 'ari' | 'nmi',
  rules: string,
  slipsOf: (it: Agreement) => Slip[],
): Exercise {
  return {
    make({ level, below }) {
      const [rows, width] = SHAPES[level];
      const cell = (at: number): number =>
        (at % width) % rows === Math.floor(at / width) ? 3 + below(6) : below(3) + Number(at === 1);
      return { given: { width, counts: range(rows * width).map(cell) } };
    },
    count: () => 1,
    pose(_, given) {
      const [counts, width] = [given.counts as number[], given.width as number];
      const table = contingency(
        range(counts.length / width).map((row) => counts.slice(row * width, (row + 1) * width)),
      );
      return {
        table,
        prompt: [`What is the ${measure.toUpperCase()} of these two clusterings?`],
        solution: blocksOf(table, measure, 'pairs'),
        ...numberQuestion(plainly(table.agreement[measure]), 3, slipsOf(table.agreement), [
          `A cell counts the items that its row and its column share. ${rules}`,
        ]),
      };
    },
  };
}

export const ari = agreement('ari', '', ({ rand, f, pairs: { both, rows, columns, all } }) => [
  [rand, 'That is the Rand index. Chance is still to be subtracted.'],
  [f, 'The pairs that chance puts together were not subtracted.'],
  [
    (both - (rows * columns) / (2 * all)) / ((rows + columns) / 2 - (rows * columns) / (2 * all)),
    'There are n(n − 1)/2 pairs, and the 2 was left out.',
  ],
]);

export const nmi = agreement(
  'nmi',
  'Divide by the mean of the two entropies.',
  ({ information: { mutual, joint, rows, columns } }) => [
    [mutual, 'That is the mutual information, in nats. It is still to be normalised.'],
    [mutual / Math.LN2, 'That is the mutual information, in bits. It is still to be normalised.'],
    [mutual / (rows + columns), 'Divide by the mean of the entropies, and not by their sum.'],
    [mutual / joint, 'That divides by the joint entropy, and not by the mean of the two.'],
  ],
);
