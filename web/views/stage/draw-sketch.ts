import { mean } from 'd3-array';
import { Batch, line, type Point, polyline } from '../../draw/painter.ts';
import { NO_SLOT } from '../../engine/narration/names.ts';
import type { Shot } from './shot.ts';

const DIAMOND = [
  [0, -6],
  [6, 0],
  [0, 6],
  [-6, 0],
];

/** Lines between nodes that are no edges: a tree, a deciding pair, or two centroids. */
export function drawSketch({
  painter,
  colours,
  scene,
  layers,
  xs,
  ys,
  reveal,
  opacity,
}: Shot): void {
  const { lines = [], focus = [], alarm, centroids } = layers;
  if (scene.fold) return;
  const batch = new Batch();
  const add = ([u, v]: number[], stroke: string, width: number, alpha: number): void =>
    void batch
      .of(`${stroke} ${width}`, () => ({ stroke, width, alpha: alpha * opacity }))
      .push(xs[u], ys[u], xs[v], ys[v]);
  for (const pair of lines) {
    const [a, b] = pair.map((it) => scene.slots[it]);
    add(pair, colours.of(a === b ? a : NO_SLOT), scene.count > 300 ? 1 : 2.2, 0.85);
  }
  const isFan = focus.length > 12 && !alarm;
  for (const pair of focus)
    add(
      pair,
      colours.ink,
      isFan ? 0.8 : focus.length > 1 && !alarm ? 1.5 : 3.2,
      reveal * (isFan ? 0.35 : 0.9),
    );
  if (alarm) add(alarm, colours.contrast, 6, 1);
  batch.drawLines(painter);
  if (!centroids) return;
  const { membership } = scene.frame;
  const [from, to] = centroids.map((anchor): Point => {
    const members = [...membership.keys()].filter((it) => membership[it] === membership[anchor]);
    return [mean(members, (it) => xs[it]) ?? 0, mean(members, (it) => ys[it]) ?? 0];
  });
  line(painter, from, to, { stroke: colours.ink, width: 3.2, alpha: reveal });
  for (const [x, y] of [from, to])
    painter.shape(
      (pen) =>
        polyline(
          pen,
          DIAMOND.map(([dx, dy]) => [x + dx, y + dy]),
        ),
      { fill: colours.ink, alpha: reveal },
    );
}
