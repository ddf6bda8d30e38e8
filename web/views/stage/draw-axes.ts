import { ticks } from 'd3-array';
import type { Surface } from '../../draw/Figure.tsx';
import { line } from '../../draw/painter.ts';
import { short } from '../../engine/narration/text.ts';
import type { Network } from '../../session/network.ts';
import type { Camera } from './camera.ts';

const SPACING = 110;
/** Numbers keep this far from the corners, where they would meet each other and the buttons. */
const CORNER = 30;
const LEAST_WIDTH = 320;

/** A square grid in the points' own coordinates. */
export function drawAxes(
  { painter, colours, width, height }: Surface,
  camera: Camera,
  [x, y, scale]: NonNullable<Network['plane']>,
): void {
  if (width < LEAST_WIDTH) return;
  const [[left, top], unit] = [camera.place([0, 0]), camera.scale * scale];
  const valuesOf = (from: number, length: number): number[] =>
    ticks(from, from + length / unit, length / SPACING);
  const [rule, lettering] = [
    { stroke: colours.rule, alpha: 0.7 },
    { fill: colours.muted, size: 10, halo: colours.paper },
  ];
  for (const value of valuesOf(x - left / unit, width)) {
    const at = left + (value - x) * unit;
    line(painter, [at, 0], [at, height], rule);
    if (at > CORNER && at < width - CORNER)
      painter.text(short(value, 6), at, height - 7, { ...lettering, align: 'center' });
  }
  for (const value of valuesOf(y - (height - top) / unit, height)) {
    const at = top - (value - y) * unit;
    line(painter, [0, at], [width, at], rule);
    if (at > CORNER && at < height - CORNER) painter.text(short(value, 6), 6, at, lettering);
  }
}
