// The layout beside 300 rounds of graphology's ForceAtlas2.
import { randomLcg } from 'd3-random';
import Graphology from 'graphology';
import forceAtlas2 from 'graphology-layout-forceatlas2';
import { Graph } from '../lib/index.js';
import { number, printTable, ratio, timed } from './report.mjs';

const RECIPES = [
  ['lfr', { nodes: 20_000, degree: 10, maxDegree: 100, mixing: 0.2 }],
  ['watts-strogatz', { nodes: 2_000, degree: 6, rewiring: 0.02 }],
];

/** The mean length of an edge, over the mean distance between two random nodes. */
function stretch({ ends, nodeCount, edgeCount }, points) {
  const random = randomLcg(1);
  const gap = (u, v) =>
    Math.hypot(points[2 * u] - points[2 * v], points[2 * u + 1] - points[2 * v + 1]);
  let [edges, pairs] = [0, 0];
  for (let edge = 0; edge < edgeCount; edge++) {
    edges += gap(ends[2 * edge], ends[2 * edge + 1]);
    pairs += gap(Math.floor(random() * nodeCount), Math.floor(random() * nodeCount));
  }
  return (edges / pairs).toFixed(3);
}

export function timeLayout() {
  const rows = RECIPES.map(([name, options]) => {
    const [graph, copy, random] = [
      Graph.generate(name, options),
      new Graphology({ type: 'undirected' }),
      randomLcg(2),
    ];
    for (let node = 0; node < graph.nodeCount; node++)
      copy.addNode(node, { x: 1000 * random(), y: 1000 * random() });
    for (let edge = 0; edge < graph.edgeCount; edge++)
      copy.addEdge(graph.ends[2 * edge], graph.ends[2 * edge + 1]);
    const ours = timed(() => graph.layout());
    const theirs = timed(() =>
      forceAtlas2(copy, { iterations: 300, settings: forceAtlas2.inferSettings(copy) }),
    );
    const points = Object.values(theirs.membership).flatMap(({ x, y }) => [x, y]);
    const speed = ratio(theirs.milliseconds, ours.milliseconds, 5);
    return [
      `${name} ${graph.nodeCount}`,
      number(graph.edgeCount),
      ours.milliseconds.toFixed(0),
      speed,
      stretch(graph, ours.membership),
      stretch(graph, points),
    ];
  });
  printTable(
    'Layout',
    [
      'Graph',
      'Edges',
      'ms',
      'Speed ÷ ForceAtlas2 (goal 5×)',
      'Edge ÷ random pair',
      'The same for ForceAtlas2',
    ],
    rows,
  );
}
