// Points that were dragged. This needs no engine, and so no trip to a worker.
import type { Placement } from '../state/state.ts';
import { type Network, positionsOf } from './network.ts';

/** The coordinates of a place on the stage, to as many `digits` as that has. */
export function coordinatesOf(
  [x, y, scale]: NonNullable<Network['plane']>,
  [across, down]: number[],
  digits = 2,
): number[] {
  return [x + across / scale, y - down / scale].map((it) =>
    Number(it.toFixed(Math.max(0, Math.min(100, digits + Math.ceil(Math.log10(scale)))))),
  );
}

/** The place on the stage of a point with these coordinates. */
export function placeOf(
  [x, y, scale]: NonNullable<Network['plane']>,
  [first, second]: number[],
): [number, number] {
  return [(first - x) * scale, (y - second) * scale];
}

export function withPlaced(content: Network, placed: Placement[]): Network {
  const { plane, edges } = content;
  if (!plane || !edges.points || placed.length === 0) return content;
  const values = edges.points.values.slice();
  for (const [item, ...at] of placed)
    if (item < edges.nodeCount) values.set(coordinatesOf(plane, at), 2 * item);
  return {
    ...content,
    edges: { ...edges, points: { ...edges.points, values } },
    positions: positionsOf(content, placed),
  };
}
