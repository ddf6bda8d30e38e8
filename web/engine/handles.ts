import { HandleCache } from './runtime.ts';
import { type EdgeData, GraphHandle } from './wasm/engine.js';

export const graphHandles = new HandleCache<GraphHandle>();

export function graphHandle(edges: EdgeData): GraphHandle {
  const { nodeCount, ends, weights, points } = edges;
  const build = (): GraphHandle =>
    points
      ? GraphHandle.ofPoints(nodeCount, points.columns.length, points.values)
      : new GraphHandle(nodeCount, ends, weights.length > 0 ? weights : undefined);
  return graphHandles.get(edges, build);
}
