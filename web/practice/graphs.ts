// The small graphs that exercises are set on.
import { cross, greatest, min, range } from 'd3-array';
import { distanceToSegment } from '../draw/geometry.ts';
import type { Point } from '../draw/painter.ts';
import { Graph } from '../engine/graph.ts';
import type { Draw } from './model.ts';

const NODES = { 1: 6, 2: 8, 3: 11 };
const ATTEMPTS = 2_000;

/** A connected graph with loose groups, for which `suits` holds; or the one that is given. */
export function graphFor(
  { level, below, graph }: Draw,
  suits = (_: Graph): boolean => true,
  nodes = NODES[level],
): Graph {
  if (graph) return graph;
  const options = {
    nodes,
    groups: nodes > 10 ? 3 : 2,
    degree: nodes > 12 ? 4 : nodes > 6 ? 2.8 : 2.4,
    mixing: 0.3,
  };
  for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
    const made = Graph.generate('sbm', { ...options, seed: below(2 ** 31) });
    if (made.components().every((it) => it === 0) && suits(made)) return made;
  }
  throw new Error('No suitable graph came up. Try another instance.');
}

const LAYOUTS = 24;

/** How near an edge passes to a node that is not its end. */
function clearance({ ends, nodeCount }: Graph, points: Float64Array): number {
  const at = (node: number): Point => [points[2 * node], points[2 * node + 1]];
  const gaps = cross(range(ends.length / 2), range(nodeCount), (edge, node) => {
    const [u, v] = ends.subarray(2 * edge);
    return node === u || node === v ? Infinity : distanceToSegment(at(node), at(u), at(v));
  });
  return min(gaps) ?? 0;
}

/** An exercise is worked from its picture, so no edge may seem to touch a third node. */
export function clearestLayout(graph: Graph): Float64Array {
  const layouts = range(LAYOUTS).map((seed) => graph.layout({ seed }));
  return greatest(layouts, (it) => clearance(graph, it)) ?? layouts[0];
}
