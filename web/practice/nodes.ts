// Exercises on leaders, centralities, sets and links.
import { cross, range } from 'd3-array';
import { CENTRALITIES } from '../engine/centrality.ts';
import { Graph } from '../engine/graph.ts';
import { openSimilarity } from '../engine/methods/link-clustering.ts';
import { Names, NO_SLOT } from '../engine/narration/names.ts';
import { say } from '../engine/narration/text.ts';
import type { Choice, FrameData, SetScores, SimilarityWorking } from '../engine/types.ts';
import { workedScore } from '../labs/nodes/centrality-sheet.ts';
import { SCORES, workedSetScore } from '../labs/nodes/set-sheet.ts';
import { graphFor } from './graphs.ts';
import type { Draw, Exercise } from './model.ts';
import { numberQuestion, plainly, type Slip } from './numbers.ts';
import { after, decisionQuestion } from './performing.ts';

const LEADERS = 2;
const MEASURES = ['closeness', 'harmonic', 'betweenness'] as const;

/** A given graph on which the question cannot be asked gives way to a generated one. */
function graphWith(draw: Draw, suits: (graph: Graph) => boolean): Graph {
  return graphFor({ ...draw, graph: draw.graph && suits(draw.graph) ? draw.graph : undefined });
}

function meetings(graph: Graph): Choice[] {
  return cross(range(graph.edgeCount), range(graph.edgeCount)).filter(
    ([a, b]) => a < b && graph.linkSimilarity(a, b),
  );
}

function frameOf(graph: Graph, members: number[] = []): FrameData {
  return graph
    .partition(
      Uint32Array.from(range(graph.nodeCount), (it) => (members.includes(it) ? 0 : NO_SLOT)),
    )
    .frame();
}

export const topLeaders: Exercise = {
  make(draw) {
    const graph = graphWith(draw, (it) => it.nodeCount > LEADERS);
    // On a graph that a whole class shares, the first leader is drawn.
    return { graph, given: { first: draw.graph ? [draw.below(graph.nodeCount)] : [] } };
  },
  count: (graph) => graph.nodeCount,
  pose(graph, given, earlier) {
    const first = (given.first as number[]).map((it) => `${it + 1}-${it + 1}`);
    const moment = after(graph, 'top-leaders', {}, [first[0] ?? '', '', ...earlier], {
      k: LEADERS,
    });
    const { roles = [] } = moment.replay.sketch(moment.context.frame.step) ?? {};
    const isElection = earlier.length >= graph.nodeCount - LEADERS;
    const rules = isElection
      ? 'It elects the member with the most edges to the other members.'
      : 'Count the nodes within one hop of both, themselves included. If that does not decide, count within two.';
    const posed = decisionQuestion('top-leaders', moment, rules);
    if (isElection) return { ...posed, tags: new Map(roles) };
    // Only the leaders that are left in the running are candidates, and a list of those would tell.
    const { outcome, candidates } = moment.replay.decision(moment.context.frame.step) ?? {
      candidates: [],
    };
    const node = candidates[0].choice[0];
    const tie = [
      {
        heading: ['One hop does not decide, so those counts are within two'],
        formula: ['Neither leader is closer.'],
      },
    ];
    const options = [
      ...roles
        .filter((it) => it[1] === 'leader')
        .map(([it]) => it)
        .sort((a, b) => a - b),
      node,
    ].map((it) => ({
      value: `${node + 1}-${it + 1}`,
      label:
        it === node
          ? ['neither: a hub or an outlier']
          : say`follow ${moment.context.names.node(it).term}`,
      selects: { groups: [{ nodes: [it] }] },
    }));
    return {
      ...posed,
      tags: new Map(roles),
      rules: [`${rules} A node that is still as close to both is a hub.`],
      input: { kind: 'choice', options },
      solution: [
        ...posed.solution.slice(0, 1),
        ...(posed.solution.length > 1 ? posed.solution.slice(1) : tie),
      ],
      key:
        outcome?.kind === 'follow'
          ? posed.key
          : [`neither: it is ${outcome?.kind === 'hub' ? 'a hub' : 'an outlier'}`],
      judge: (answer) => ({ isRight: answer === posed.right, feedback: [] }),
    };
  },
};

export const centrality: Exercise = {
  make(draw) {
    const [graph, measure] = [graphFor(draw), draw.below(MEASURES.length)];
    const { values } = graph.centrality(MEASURES[measure]);
    const scoring = range(graph.nodeCount).filter((it) => values[it] > 0);
    return { graph, given: { measure, node: scoring[draw.below(scoring.length)] ?? 0 } };
  },
  count: () => 1,
  pose(graph, given) {
    const [measure, node, others] = [
      MEASURES[given.measure as number],
      given.node as number,
      graph.nodeCount - 1,
    ];
    const [found, frame] = [graph.centrality(measure, { node }), frameOf(graph)];
    const [value, names] = [found.values[node], new Names(graph.labels, frame)];
    const [closeness, harmonic] = [0, 1].map((it) => graph.centrality(MEASURES[it]).values[node]);
    const [rule, ...slips] = {
      closeness: [
        'Divide n − 1 by the sum of its distances.',
        [harmonic, 'That is the mean of 1/distance, the harmonic centrality.'],
        [1 / value, 'That is the mean distance. Closeness is one over it.'],
        [value / others, 'That is 1 over the sum. The numerator is n − 1.'],
      ],
      harmonic: [
        'Take the mean of 1/distance over the other nodes.',
        [closeness, 'That is one over the mean distance, the closeness.'],
        [value * others, 'That is the sum. Divide it by n − 1.'],
      ],
      betweenness: [
        'Count each pair of other nodes once, and do not normalise.',
        [2 * value, 'That counts each pair from both ends.'],
        [value + others, 'Paths that end at the node do not pass through it.'],
      ],
    }[measure] as [string, ...Slip[]];
    return {
      frame,
      subject: { groups: [{ nodes: [node] }] },
      prompt: say`What is the ${CENTRALITIES[measure].toLowerCase()} centrality of ${names.node(node).full}?`,
      solution: workedScore(measure, found, node, names),
      ...numberQuestion(plainly(value), 3, slips, [`Paths count hops. ${rule}`]),
    };
  },
};

function ofSet(
  name: 'conductance' | 'normalised-cut',
  slipsOf: (scores: SetScores) => Slip[],
): Exercise {
  return {
    make(draw) {
      const graph = graphFor(draw);
      const linked = graph.ends[draw.below(graph.ends.length)] ?? 0;
      const { replay, stepCount } = graph.run('local', { seed: linked });
      const [members] = replay.cover(
        Math.max(0, stepCount - draw.below(Math.ceil(0.6 * graph.nodeCount))),
      );
      if (graph.setScores(members).conductance === undefined)
        throw new Error('No set of this graph has edges on both sides.');
      return { graph, given: { members } };
    },
    count: () => 1,
    pose(graph, given) {
      const members = given.members as number[];
      const scores = graph.setScores(members);
      return {
        frame: frameOf(graph, members),
        subject: members.length === 1 ? { groups: [{ nodes: members }] } : undefined,
        prompt: [
          `What is the ${SCORES[name].title.toLowerCase()} of the set {${members.map((it) => graph.labels[it]).join(', ')}}?`,
        ],
        solution: workedSetScore(name, scores, members, graph.data.edges),
        ...numberQuestion(plainly(scores[SCORES[name].field] ?? 0), 3, slipsOf(scores), [
          'A side’s volume is the sum of its degrees.',
        ]),
      };
    },
  };
}

const INSIDE_TWICE = 'An edge inside a side adds 2 to its volume.';

export const conductance = ofSet('conductance', ({ cut, inside, outside, volume, restVolume }) => [
  [
    cut / Math.max(volume, restVolume),
    'That divides by the larger volume. Conductance takes the smaller.',
  ],
  [cut / (cut + Math.min(inside, outside)), INSIDE_TWICE],
]);

export const normalisedCut = ofSet(
  'normalised-cut',
  ({ cut, inside, outside, volume, restVolume }) => [
    ...[volume, restVolume].map(
      (it): Slip => [cut / it, 'That is the share of one side. Add that of the other.'],
    ),
    [cut / (cut + inside) + cut / (cut + outside), INSIDE_TWICE],
  ],
);

export const linkSimilarity: Exercise = {
  make(draw) {
    const graph = graphWith(draw, (it) => meetings(it).length > 0);
    const pairs = meetings(graph);
    return { graph, given: { edges: pairs[draw.below(pairs.length)] } };
  },
  count: () => 1,
  pose(graph, given) {
    const [edges, frame] = [given.edges as Choice, frameOf(graph)];
    const working = Graph.fromEdges(graph.nodeCount, graph.ends).linkSimilarity(
      ...edges,
    ) as SimilarityWorking;
    const [first, second, both] = working.products;
    const linked = working.neighbours[2].includes(working.ends[0]) ? 2 : 0;
    const { title, blocks } = openSimilarity(working, {
      names: new Names(graph.labels, frame),
      ends: graph.ends,
      weighted: false,
    });
    const slips: Slip[] = [
      [
        (both - linked) / (first + second - 2 - both + linked),
        'Each far end counts as a neighbour of itself.',
      ],
      [both / (first + second), 'The nodes in both were counted twice in the union.'],
    ];
    return {
      frame,
      subject: { groups: [], edges },
      prompt: say`How similar are the${title.with(0, ' edges ')}?`,
      solution: blocks,
      ...numberQuestion(plainly(working.value), 3, slips, [
        'Use Jaccard’s index, without weights. A node is its own neighbour.',
      ]),
    };
  },
};
