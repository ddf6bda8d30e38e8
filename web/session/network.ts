import { counted } from '../engine/narration/text.ts';
import type { Input } from '../engine/options.ts';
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
  /** Its nodes are points that were linked. */
  isOfPoints?: boolean;
  /** Its nodes stand where they are in a body, so its communities lie across each other. */
  isAnatomical?: boolean;
  /** For points with two coordinates: those of the stage's origin, and its units to one of theirs. */
  plane?: [number, number, number];
}

export function positionsOf(
  { positions }: Pick<Network, 'positions'>,
  moved: Placement[],
): Float64Array {
  const now = positions.slice();
  for (const [node, ...point] of moved) if (2 * node < now.length) now.set(point, 2 * node);
  return now;
}

/** Positions need no more digits than this, and each one lengthens a link. */
export function rounded(positions: Float64Array): Float64Array {
  return positions.map((it) => Math.round(it * 100) / 100);
}

/** Why points without a plane stay where they are. */
export function whyFixed({ key }: Network): string {
  return key.includes('~standard')
    ? 'Standardised points cannot be added or moved. Turn Standardise off first.'
    : 'This picture is a projection, so points can be renamed and removed, but not added or moved.';
}

export function inputOf({ edges: { points } }: Network): Input {
  return !points ? 'graph' : points.columns.length > 0 ? 'points' : 'distances';
}

/** Such as “34 nodes”, “78 edges”, “unweighted”. */
export function sizeOf({ edges: { nodeCount, ends, weights, arcs, points } }: Network): string[] {
  if (!points)
    return [
      counted(nodeCount, 'node'),
      counted(ends.length / 2, 'edge'),
      weights.length > 0 ? 'weighted' : 'unweighted',
      ...(arcs.length > 0 ? [counted(arcs.filter((it) => it > 0).length, 'arc')] : []),
    ];
  return [
    counted(nodeCount, 'point'),
    points.columns.length > 0 ? counted(points.columns.length, 'coordinate') : 'given distances',
  ];
}

/** The nodes' places to the right, to the front and upwards, where three attributes give them. */
export function anatomyOf({
  attributes,
  edges,
}: Pick<Network, 'attributes' | 'edges'>): number[][] | undefined {
  const axes = ['x', 'y', 'z'].map((axis) =>
    attributes.find((it) => new RegExp(`^(anatomical|mni)[ _.-]?${axis}$`, 'i').test(it.name)),
  );
  const places = axes.map(
    (it) => it?.values.map((value) => Number.parseFloat(value)) ?? [Number.NaN],
  );
  return !edges.points && places.flat().every(Number.isFinite) ? places : undefined;
}
