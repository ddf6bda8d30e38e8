// The distances between points, or between a graph's nodes.
import type { Graph } from './graph.ts';
import { graphHandle } from './handles.ts';
import { type Labels, numbered } from './labels.ts';
import { DISTANCE } from './methods/distances.ts';
import { requestOf } from './methods/index.ts';
import { checkOptions, requireCount } from './options.ts';
import type { Points } from './points.ts';
import { engine } from './runtime.ts';
import type { Detour, Distance, Linkage, SpacingProof } from './types.ts';
import type { GraphHandle } from './wasm/engine.js';

function handleOf(items: Points | Graph, distance?: Distance): GraphHandle {
  checkOptions({ distance }, [DISTANCE]);
  return graphHandle(('graph' in items ? items.graph : items).data.edges);
}

/** All of them, row by row. */
export function distances(items: Points | Graph, distance?: Distance): Float64Array {
  return handleOf(items, distance).distances(distance);
}

/** From one point to each row of `places`; infinite where the distance is undefined. */
export function distancesTo(
  points: Points,
  item: number,
  places: ArrayLike<number>,
  distance: Distance = 'euclidean',
): Float64Array {
  return handleOf(points, distance).distancesTo(
    requireCount('A point', item),
    Float64Array.from(places),
    distance,
  );
}

/** Three items that break the triangle inequality, if the first 400 have any. */
export function detour(items: Points | Graph, distance?: Distance): Detour | undefined {
  return handleOf(items, distance).detour(distance);
}

/** Why `rival` has no greater spacing than Kruskal's clustering into as many groups. */
export function spacingProof(
  items: Points | Graph,
  rival: Labels,
  distance?: Distance,
): SpacingProof {
  return handleOf(items, distance).spacingProof(numbered(rival), distance);
}

/** How many distances linkage looks at on `count` random points: done naively, and as here. */
export function linkageCost(
  count: number,
  linkage: Linkage = 'single',
): { naive: number; own: number } {
  requestOf('linkage', { linkage });
  const [naive, own] = engine().comparisons(requireCount('The count', count), linkage);
  return { naive, own };
}
