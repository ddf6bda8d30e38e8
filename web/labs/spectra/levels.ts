import type { Surface } from '../../draw/Figure.tsx';
import { line } from '../../draw/painter.ts';
import type { Bounds, Camera } from '../../views/stage/camera.ts';

/** Rules at +1, 0 and −1, which are the top, the middle and the bottom of `bounds`. */
export function drawLevels(
  { painter, colours }: Surface,
  camera: Camera,
  [left, top, right, bottom]: Bounds,
): false {
  for (const [text, y] of [
    ['+1', top],
    ['0', 0],
    ['−1', bottom],
  ] as const) {
    const [from, to] = [camera.place([left, y]), camera.place([right + 0.4, y])];
    line(painter, from, to, { stroke: colours.faint, dash: y === 0 ? [4, 3] : [] });
    painter.text(text, from[0] - 5, from[1], { fill: colours.muted, size: 12, align: 'right' });
  }
  return false;
}
