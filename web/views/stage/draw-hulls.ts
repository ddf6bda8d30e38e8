import { mean } from 'd3-array';
import { polygonHull } from 'd3-polygon';
import { mix } from '../../draw/motion.ts';
import { type Pen, type Point, polyline } from '../../draw/painter.ts';
import type { Shot } from './shot.ts';

const DIRECTIONS = Array.from({ length: 24 }, (_, it) => [
  Math.cos((it * Math.PI) / 12),
  Math.sin((it * Math.PI) / 12),
]);

export interface Outline {
  slot: number;
  points: Point[];
  alpha: number;
}

type Disc = [x: number, y: number, radius: number];

function around(discs: Disc[]): Point[] {
  return (
    polygonHull(
      discs.flatMap(([x, y, r]) => DIRECTIONS.map(([dx, dy]): Point => [x + r * dx, y + r * dy])),
    ) ?? []
  );
}

/** A hull reaches out from the items that stay to those that join, and lets go of those that leave. */
function outlineOf(shot: Shot, slot: number): Outline {
  const { scene, before, move, xs, ys, radii, nodeRadius } = shot;
  const margin = 2 + 0.65 * nodeRadius;
  const disc = (item: number): Disc => [xs[item], ys[item], radii[item] + margin];
  const [now, then] = [scene, before?.scene ?? scene].map((it) => it.hulls.get(slot));
  if (!before) return { slot, points: around(now?.corners.map(disc) ?? []), alpha: 1 };

  const members = [...(now?.members ?? []), ...(then?.members ?? [])];
  const [isIn, wasIn] = [scene, before.scene].map(
    (it) => (item: number) => it.slots[item] === slot,
  );
  const staying = members.filter((item) => isIn(item) && wasIn(item));
  const core = staying.length > 0 ? staying : members;
  const [x = 0, y = 0] = [xs, ys].map((axis) => mean(core, (item) => axis[item]));
  const flowing = (item: number): Disc => {
    const reach = isIn(item) && wasIn(item) ? 1 : isIn(item) ? move : 1 - move;
    return [mix(x, xs[item], reach), mix(y, ys[item], reach), disc(item)[2]];
  };
  const discs = [...new Set([...(now?.corners ?? []), ...(then?.corners ?? [])])];
  // A hull that ends fades where it is, as the one that takes over spreads across it.
  if (!now) return { slot, points: around(discs.map(disc)), alpha: 1 - move };
  return { slot, points: around([...discs.map(flowing), [x, y, margin]]), alpha: then ? 1 : move };
}

export function drawHulls(shot: Shot): Outline[] {
  const { painter, colours, scene, before, opacity, lit } = shot;
  const slots = new Set([...scene.hulls.keys(), ...(before?.scene.hulls.keys() ?? [])]);
  const outlines = [...slots].map((slot) => {
    const outline = outlineOf(shot, slot);
    const isDimmed = lit && !scene.hulls.get(slot)?.members.some((item) => lit.marks[item] & 127);
    outline.alpha *= opacity * (isDimmed ? 0.35 : 1);
    painter.shape((pen) => polyline(pen, outline.points), {
      fill: colours.of(slot),
      alpha: 0.14 * outline.alpha,
    });
    return outline;
  });
  const { xs, ys, radii, nodeRadius } = shot;
  for (const {
    corners: [first],
    corners,
  } of scene.parts) {
    const points = around(corners.map((it) => [xs[it], ys[it], radii[it] + 1 + 0.3 * nodeRadius]));
    const colour = colours.of(scene.slots[first], scene.shades[first]);
    const alpha = opacity * (lit && !(lit.marks[first] & 127) ? 0.3 : 1);
    const trace = (pen: Pen): void => polyline(pen, [...points, ...points.slice(0, 1)]);
    painter.shape(trace, { fill: colour, alpha: 0.16 * alpha });
    painter.shape(trace, { stroke: colour, width: 1.3, alpha: 0.8 * alpha });
  }
  return outlines;
}
