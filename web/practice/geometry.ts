// Exercises on points and on the Laplacian.
import { range } from 'd3-array';
import { slotsOf } from '../engine/agreement.ts';
import { Graph } from '../engine/graph.ts';
import { Names } from '../engine/narration/names.ts';
import { pairOfNodes } from '../engine/narration/selection.ts';
import { counted, say, short } from '../engine/narration/text.ts';
import { Points } from '../engine/points.ts';
import { energy } from '../engine/spectra.ts';
import type { Choice } from '../engine/types.ts';
import { unpainted } from '../state/painting.ts';
import { graphFor } from './graphs.ts';
import type { Draw, Exercise } from './model.ts';
import { numberQuestion, plainly } from './numbers.ts';
import { after, decisionQuestion } from './performing.ts';

const RULES = ['single', 'complete', 'average'] as const;
const [WIDTH, HEIGHT] = [10, 6];

/** Different points of a small grid. */
function pointsFor({ level, below }: Draw): Graph {
  const cells = range(WIDTH * HEIGHT);
  const drawn = range(3 + 2 * level).map(() => cells.splice(below(cells.length), 1)[0]);
  return Points.fromRows(drawn.map((it) => [it % WIDTH, Math.floor(it / WIDTH)])).graph;
}

function coordinateTags({ data, nodeCount }: Graph): Map<number, string> {
  return new Map(
    range(nodeCount).map((it) => [
      it,
      `(${data.edges.points?.values.subarray(2 * it, 2 * it + 2).join(', ')})`,
    ]),
  );
}

export const linkage: Exercise = {
  make: (draw) => ({ graph: pointsFor(draw), given: { rule: draw.below(RULES.length) } }),
  count: (graph) => graph.nodeCount - 2,
  pose(graph, given, earlier) {
    const rule = RULES[given.rule as number];
    const moment = after(graph, 'linkage', given, earlier, {
      linkage: rule,
      distance: 'manhattan',
    });
    const question = decisionQuestion(
      'linkage',
      moment,
      'Use the Manhattan distance, |Δx| + |Δy|.',
    );
    return {
      ...question,
      prompt: [`Which two groups does ${rule} linkage merge next?`],
      tags: coordinateTags(graph),
    };
  },
};

export const spacing: Exercise = {
  make: (draw) => ({ graph: pointsFor(draw), given: { k: 2 + draw.below(draw.level + 1) } }),
  count: () => 1,
  pose(graph, given) {
    const [k, count] = [given.k as number, graph.nodeCount];
    const { heights, replay, stepCount } = graph.run('max-spacing');
    const frame = graph.partition(unpainted(count)).frame();
    const names = new Names(graph.labels, frame);
    const tree = replay.sketch(stepCount)?.lines ?? [];
    const value = heights[count - k];
    return {
      frame,
      tags: coordinateTags(graph),
      prompt: [`What is the greatest spacing that ${k} groups of these points can have?`],
      solution: [
        {
          heading: ['The edges of the spanning tree, as Kruskal takes them'],
          formula: tree.flatMap(
            (pair, at) => say`${names.edge(pair)}:\u00a0${short(heights[at], 4)}   `,
          ),
        },
        {
          heading: [
            k === 2
              ? 'Drop the longest edge. Its length is the spacing'
              : `Drop the ${counted(k - 1, 'longest edge')}. The shortest of those is the spacing`,
          ],
          formula: [short(value, 4)],
        },
      ],
      ...numberQuestion(
        plainly(value),
        2,
        [
          [
            heights[count - k - 1],
            'That is the last edge that is taken. The spacing is the first that is not.',
          ],
          [value * value, 'That is its square.'],
        ],
        ['The spacing is the least Euclidean distance between two groups.'],
      ),
    };
  },
};

export const quadraticForm: Exercise = {
  make(draw) {
    const graph = graphFor(draw);
    return { graph, given: { values: range(graph.nodeCount).map(() => draw.below(5) - 2) } };
  },
  count: () => 1,
  pose(graph, given) {
    const values = given.values as number[];
    const { terms, total } = energy(graph, values);
    const frame = graph.partition(unpainted(graph.nodeCount)).frame();
    const term = (value: number, edge: number): ReturnType<typeof say> =>
      say`${edge > 0 ? ' + ' : ''}${{ text: short(value), selects: pairOfNodes([graph.ends[2 * edge], graph.ends[2 * edge + 1]]) }}`;
    return {
      frame,
      tags: new Map(values.map((it, node) => [node, short(it)])),
      prompt: ['The tags give a vector x. What is xᵀLx?'],
      solution: [
        {
          heading: ['Each edge adds its weight times the squared difference of its ends'],
          formula: say`${terms.flatMap(term)} = ${short(total)}`,
        },
      ],
      ...numberQuestion(
        plainly(total),
        graph.weights ? 2 : 0,
        [
          [2 * total, 'Each edge was counted from both of its ends. Halve the sum.'],
          [total / 2, 'The ½ belongs to the sum over ordered pairs. Over edges there is none.'],
        ],
        ['L = D − A.'],
      ),
    };
  },
};

/** Answers are the edges to toggle, as 1-2,3-4. */
export const threeZeros: Exercise = {
  make(draw) {
    // With a bridge or two, the edges to remove would be plain to see.
    return { graph: graphFor(draw, (graph) => fewestCuts(graph).length >= 3), given: {} };
  },
  count: () => 1,
  pose(graph) {
    const best = fewestCuts(graph);
    const names = new Names(graph.labels, graph.partition(unpainted(graph.nodeCount)).frame());
    const pairs = range(graph.edgeCount).map(
      (edge): Choice => [graph.ends[2 * edge], graph.ends[2 * edge + 1]],
    );
    const key = best.flatMap((edge, at) => say`${at > 0 ? ', ' : ''}${names.edge(pairs[edge])}`);
    return {
      frame: graph.partition(slotsOf(graph.components())).frame(),
      prompt: [`Remove ${best.length} edges, so that the Laplacian has three zero eigenvalues.`],
      rules: ['Any such edges will do.'],
      input: {
        kind: 'several',
        count: best.length,
        options: pairs.map((pair, edge) => ({
          value: String(edge + 1),
          label: [names.edge(pair)],
          selects: pairOfNodes(pair),
        })),
      },
      right: best.map((edge) => edge + 1).join(),
      key: say`for example ${key}`,
      solution: [
        {
          heading: [
            'There is one zero for each component, so the graph must fall into three. These edges do that',
          ],
          formula: key,
        },
      ],
      judge(answer) {
        const edges = [...new Set(answer.split(',').map((it) => Number(it) - 1))].filter(
          (it) => pairs[it],
        );
        const zeros = componentsWithout(graph, edges);
        return {
          isRight: edges.length === best.length && zeros === 3,
          feedback: edges.length > 0 ? [`That leaves ${counted(zeros, 'zero eigenvalue')}.`] : [],
        };
      },
    };
  },
};

function componentsWithout({ nodeCount, ends }: Graph, edges: number[]): number {
  return new Set(
    Graph.fromEdges(
      nodeCount,
      ends.filter((_, at) => !edges.includes(at >> 1)),
    ).components(),
  ).size;
}

/** A small set of edges that leaves three components: those of two nodes, or those that Girvan–Newman cuts. */
function fewestCuts(graph: Graph): number[] {
  const across = (labels: ArrayLike<number>): number[] =>
    range(graph.edgeCount).filter(
      (edge) => labels[graph.ends[2 * edge]] !== labels[graph.ends[2 * edge + 1]],
    );
  const nodes = range(graph.nodeCount);
  const ofNodes = nodes.flatMap((u) =>
    range(u).map((v) => across(nodes.map((it) => (it === u || it === v ? it : -1)))),
  );
  return (
    [across(graph.run('girvan-newman').cut(3)), ...ofNodes]
      .sort((a, b) => a.length - b.length)
      .find((it) => componentsWithout(graph, it) === 3) ?? []
  );
}
