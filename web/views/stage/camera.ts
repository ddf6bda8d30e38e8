import type { ZoomTransform } from 'd3-zoom';
import { magnification } from '../../draw/Figure.tsx';
import { distanceToSegment } from '../../draw/geometry.ts';
import { clamp } from '../../draw/motion.ts';
import type { Point, Size } from '../../draw/painter.ts';
import type { Scene } from './scene.ts';

const PADDING = { x: 44, top: 44, bottom: 28 };
/** A graph of a few nodes is not blown up to fill the stage. */
const LARGEST_FIT = 90;
/** A node's radius, as a share of the unit of room. */
export const NODE_SHARE = 0.36;
const LARGEST_RADIUS = 13;
export const LEGIBLE_RADIUS = 7.8;

export type Bounds = [left: number, top: number, right: number, bottom: number];

export function boundsOf(points: Float64Array): Bounds {
  const bounds: Bounds = [Infinity, Infinity, -Infinity, -Infinity];
  for (const [index, value] of points.entries()) {
    bounds[index % 2] = Math.min(bounds[index % 2], value);
    bounds[2 + (index % 2)] = Math.max(bounds[2 + (index % 2)], value);
  }
  return points.length > 0 ? bounds : [0, 0, 0, 0];
}

/** The least width and height in which to draw, and how far a node may stand outside them. */
const [SHEET, SHEET_SLACK] = [[16, 8.5], 1.5];

/** `held` while it still holds `bounds`, and otherwise `bounds` with room around it. */
export function roomToDraw(bounds: Bounds, held?: Bounds): Bounds {
  const holds = held?.every((edge, side) =>
    side < 2 ? edge - SHEET_SLACK <= bounds[side] : edge + SHEET_SLACK >= bounds[side],
  );
  if (held && holds) return held;
  const [dx, dy] = SHEET.map(
    (least, axis) => Math.max(0, least - bounds[axis + 2] + bounds[axis]) / 2,
  );
  return [bounds[0] - dx, bounds[1] - dy, bounds[2] + dx, bounds[3] + dy];
}

/** Where a scene's items are in the figure. */
export interface Projection {
  xs: Float64Array;
  ys: Float64Array;
  radii: Float64Array;
}

/** Fits a graph to a figure, and then applies the user's pan and zoom. */
export class Camera {
  readonly scale: number;
  readonly nodeRadius: number;
  readonly #origin: Point;

  constructor([left, top, right, bottom]: Bounds, { width, height }: Size, zoom: ZoomTransform) {
    const padding = clamp(width / 14, right - left < 12 ? 30 : 0, PADDING.x);
    const [above, below] = [PADDING.top, PADDING.bottom].map(
      (it) => it * Math.min(1, height / 400),
    );
    const room = [width - 2 * padding, height - above - below].map((it) => Math.max(20, it));
    const fit = Math.min(room[0] / (right - left), room[1] / (bottom - top), LARGEST_FIT);
    const x = width / 2 - (fit * (left + right)) / 2;
    const y = above + room[1] / 2 - (fit * (top + bottom)) / 2;
    const unit = magnification();
    this.#origin = [x * zoom.k + zoom.x / unit, y * zoom.k + zoom.y / unit];
    this.scale = fit * zoom.k;
    // Nodes crowd a little rather than shrink below the size that holds a number.
    const legible = this.scale * 0.47 >= LEGIBLE_RADIUS ? LEGIBLE_RADIUS : 0;
    this.nodeRadius = clamp(Math.max(NODE_SHARE * this.scale, legible), 1.1, LARGEST_RADIUS);
  }

  /** The point of the graph's plane that a point of the figure shows. */
  invert([x, y]: Point): Point {
    return [(x - this.#origin[0]) / this.scale, (y - this.#origin[1]) / this.scale];
  }

  /** Where a point of the graph's plane is in the figure. */
  place([x, y]: Point): Point {
    return [this.#origin[0] + this.scale * x, this.#origin[1] + this.scale * y];
  }

  project({ count, points, hefts, girths, radiusCap }: Scene): Projection {
    const [xs, ys, radii] = [0, 1, 2].map(() => new Float64Array(count));
    for (let item = 0; item < count; item++) {
      xs[item] = this.#origin[0] + this.scale * points[2 * item];
      ys[item] = this.#origin[1] + this.scale * points[2 * item + 1];
      radii[item] = Math.min(radiusCap, this.nodeRadius * hefts[item]) + this.scale * girths[item];
    }
    return { xs, ys, radii };
  }
}

/** The item under a point, with some slack for fingers and small nodes. */
export function itemAt(
  { xs, ys, radii }: Projection,
  [x, y]: Point,
  slack = 3,
): number | undefined {
  let [nearest, gap]: [number | undefined, number] = [undefined, slack];
  for (let item = 0; item < xs.length; item++) {
    const distance = Math.hypot(xs[item] - x, ys[item] - y) - radii[item];
    if (distance < gap) [nearest, gap] = [item, distance];
  }
  return nearest;
}

/** The nearest edge, if one passes close by. */
export function edgeAt(
  { ends }: Scene,
  { xs, ys, radii }: Projection,
  [x, y]: Point,
  skipped?: Uint8Array,
): number | undefined {
  let [nearest, gap]: [number | undefined, number] = [undefined, 5];
  for (let edge = 0; 2 * edge < ends.length; edge++) {
    const [u, v] = [ends[2 * edge], ends[2 * edge + 1]];
    // A self-loop may be on any side of its node, so all around the node counts.
    const distance =
      distanceToSegment([x, y], [xs[u], ys[u]], [xs[v], ys[v]]) - (u === v ? 2 * radii[u] : 0);
    if (Math.max(distance, u === v ? 4 : 0) < gap && !skipped?.[edge])
      [nearest, gap] = [edge, u === v ? 4 : distance];
  }
  return nearest;
}
