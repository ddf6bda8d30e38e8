import { Batch, polyline } from '../../draw/painter.ts';
import type { Shot } from './shot.ts';

const MAX_ARROWS = 3_000;
/** Beside a smaller node, an arrowhead is only a blot. */
const LEAST_RADIUS = 3.5;

export function drawArrows({
  painter,
  colours,
  scene,
  lit,
  xs,
  ys,
  radii,
  nodeRadius,
  opacity,
  visible,
}: Shot): void {
  const { arcs, ends } = scene.network.edges;
  if (scene.fold || arcs.length === 0 || nodeRadius < LEAST_RADIUS) return;
  const [heads, isVisible, length] = [new Batch(), new Set(visible), 3 + 0.6 * nodeRadius];
  for (let at = 0, count = 0; at < arcs.length && count < MAX_ARROWS; at++) {
    const [from, to] = [ends[at], ends[at ^ 1]];
    if (arcs[at] === 0 || from === to || !isVisible.has(to) || scene.frame.removed[at >> 1])
      continue;
    const distance = Math.hypot(xs[from] - xs[to], ys[from] - ys[to]) || 1;
    const [dx, dy] = [(xs[from] - xs[to]) / distance, (ys[from] - ys[to]) / distance];
    const isLit = lit?.hasEdge(from, to, at >> 1);
    heads
      .of(String(isLit), () => ({
        fill: isLit ? colours.ink : colours.muted,
        alpha: opacity * (isLit === false ? 0.2 : 1),
      }))
      .push(
        xs[to] + dx * (radii[to] + 1.5),
        ys[to] + dy * (radii[to] + 1.5),
        dx * length,
        dy * length,
      );
    count++;
  }
  heads.draw(painter, 4, (pen, it, at) => {
    const [x, y, dx, dy] = it.slice(at, at + 4);
    polyline(pen, [
      [x, y],
      [x + dx - 0.4 * dy, y + dy + 0.4 * dx],
      [x + dx + 0.4 * dy, y + dy - 0.4 * dx],
    ]);
  });
}
