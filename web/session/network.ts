import type { Attribute, EdgeData } from '../engine/types.ts';
import type { Placement } from '../state/state.ts';

/** A graph with all that the page needs to show it. */
export interface Network {
  /** What a state calls it. */
  key: string;
  title: string;
  edges: EdgeData;
  ids: string[];
  labels: string[];
  attributes: Attribute[];
  /** x0, y0, x1, y1, … */
  positions: Float64Array;
  notes: string[];
}

export function positionsOf({ positions }: Network, moved: Placement[]): Float64Array {
  const now = positions.slice();
  for (const [node, ...point] of moved) if (2 * node < now.length) now.set(point, 2 * node);
  return now;
}

/** Positions need no more digits than this, and each one lengthens a link. */
export function rounded(positions: Float64Array): Float64Array {
  return positions.map((it) => Math.round(it * 100) / 100);
}
