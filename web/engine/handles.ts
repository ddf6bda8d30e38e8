import { HandleCache } from './runtime.ts';
import { type EdgeData, GraphHandle } from './wasm/engine.js';

export const graphHandles = new HandleCache<GraphHandle>();

export function withArcs(
  handle: GraphHandle,
  ends: Uint32Array,
  arcs: ArrayLike<number>,
): GraphHandle {
  return arcs.length > 0 ? handle.withArcs(ends, Float64Array.from(arcs)) : handle;
}

export function graphHandle(edges: EdgeData): GraphHandle {
  const { nodeCount, ends, weights, arcs, points } = edges;
  const build = (): GraphHandle =>
    points
      ? GraphHandle.ofPoints(nodeCount, points.columns.length, points.values)
      : withArcs(
          new GraphHandle(nodeCount, ends, weights.length > 0 ? weights : undefined, false),
          ends,
          arcs,
        );
  return graphHandles.get(edges, build);
}
