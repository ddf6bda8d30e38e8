import { interpolateRgb } from 'd3-interpolate';
import { Batch, circle, type Paint, type Tracer, traceSpeck } from '../../draw/painter.ts';
import type { Shot } from './shot.ts';
import { styleOf, traceShape } from './truth.ts';

/** Smaller than this, a square looks the same as a disc and is much quicker. */
const SPECK = 1.8;
const MAX_OUTLINED_ITEMS = 600;
/** More specks than this only cover each other. Zooming in brings the rest. */
const MAX_DRAWN_ITEMS = 12_000;

export function alphaOf({ lit, opacity }: Shot, item: number): number {
  return opacity * (lit && !lit.marks[item] ? 0.25 : 1);
}

export function fillOf(
  { colours, scene, before, move, layers, lit, isEmphasised, topTint }: Shot,
  item: number,
): string {
  if (layers.isAccented && isEmphasised && lit?.marks[item]) return colours.accent;
  if (layers.sizes) return colours.accent;
  if (layers.tints && !scene.fold) {
    // In a few steps, so that nodes still draw in batches.
    const strength = Math.round(8 * Math.sqrt(Math.abs(layers.tints[item]) / topTint)) / 8;
    return interpolateRgb(
      colours.faint,
      layers.tints[item] > 0 ? colours.accent : colours.contrast,
    )(strength);
  }
  const now = colours.of(scene.slots[item], scene.shades[item]);
  const then = before ? colours.of(before.scene.slots[item], before.scene.shades[item]) : now;
  return now === then ? now : interpolateRgb(then, now)(move);
}

function drawRings(shot: Shot, shapeOf: (item: number) => number): void {
  const { painter, colours, scene, subject, before, lit, xs, ys, radii } = shot;
  const beats: [Uint8Array | undefined, number, number][] = [
    [before?.subject?.marks, before?.ringMask ?? 0, 1 - shot.move],
    [subject?.marks, shot.ringMask, shot.reveal],
  ];
  for (const [marks, mask, strength] of beats) {
    for (let item = 0; marks && item < scene.count; item++) {
      if (!(marks[item] & mask)) continue;
      const paint = {
        stroke: colours.ink,
        width: 2.2,
        alpha: strength * shot.opacity * (lit && !lit.marks[item] ? 0.25 : 1),
      };
      painter.shape(
        (pen) =>
          traceShape(pen, shapeOf(item), [xs[item], ys[item]], Math.max(4, radii[item] + 1.4)),
        paint,
      );
    }
  }
}

function drawHalos({
  painter,
  colours,
  layers: { nodeValues, haloSize = 0 },
  scene,
  visible,
  xs,
  ys,
  radii,
  nodeRadius,
}: Shot): void {
  if (!nodeValues || scene.fold) return;
  painter.shape(
    (pen) => {
      for (const node of visible.filter((it) => nodeValues[it] > 0).slice(0, MAX_DRAWN_ITEMS))
        circle(
          pen,
          xs[node],
          ys[node],
          radii[node] +
            (haloSize
              ? Math.max(haloSize, nodeRadius) * nodeValues[node]
              : nodeRadius * (0.15 + 0.85 * nodeValues[node])),
        );
    },
    { fill: colours.contrast, alpha: 0.45 },
  );
}

function drawPies(shot: Shot, pies: number[][]): void {
  const { painter, colours, visible, xs, ys, radii } = shot;
  const slices = new Batch();
  for (const node of visible.filter((it) => radii[it] >= SPECK)) {
    const [slots, alpha] = [pies[node], alphaOf(shot, node)];
    const angle = (at: number): number => 2 * Math.PI * (at / slots.length - 0.25);
    for (let start = 0, end = 0; start < slots.length; start = end) {
      end = slots.lastIndexOf(slots[start]) + 1;
      const fill = colours.of(slots[start]);
      slices
        .of(slices.keyOf(fill, alpha), () => ({ fill, alpha }))
        .push(xs[node], ys[node], radii[node], angle(start), angle(end));
    }
  }
  slices.draw(painter, 5, (pen, it, at) => {
    pen.moveTo(it[at], it[at + 1]);
    pen.arc(it[at], it[at + 1], it[at + 2], it[at + 3], it[at + 4]);
  });
}

export function drawNodes(shot: Shot): void {
  drawHalos(shot);
  const { painter, colours, scene, truth, xs, ys, radii } = shot;
  const shapeOf = (item: number): number => truth?.classes[item] ?? 0;
  const [backs, specks, fronts, dots] = [new Batch(), new Batch(), new Batch(), new Batch()];
  const pies = truth ? undefined : scene.pies;
  const rim = Math.min(2.4, 0.35 * shot.nodeRadius);
  // A cloud of points has next to nothing to hide.
  const isCloud =
    scene.ends.length === 0 && Number.isFinite(scene.radiusCap) && !shot.lit && !truth;
  const isBacked = scene.count <= MAX_OUTLINED_ITEMS && !isCloud;
  const stride = Math.ceil(shot.visible.length / MAX_DRAWN_ITEMS);
  for (let at = 0; at < shot.visible.length; at += stride) {
    const item = shot.visible[at];
    const [fill, alpha, style] = [fillOf(shot, item), alphaOf(shot, item), styleOf(shapeOf(item))];
    const [x, y, radius] = [xs[item], ys[item], radii[item] - (style === 'hollow' ? rim / 2 : 0)];
    const paint = (): Paint =>
      style === 'hollow' ? { stroke: fill, width: rim, alpha } : { fill, alpha };
    if (radii[item] < SPECK && style === 'solid')
      specks.of(specks.keyOf(fill, alpha), paint).push(x, y, radius);
    else if (!pies || radii[item] < SPECK)
      fronts
        .of(fronts.keyOf(fill, alpha, style === 'hollow' ? 1 : 0), paint)
        .push(x, y, radius, shapeOf(item));
    if (style === 'dotted')
      dots.of(0, () => ({ fill: colours.paper })).push(xs[item], ys[item], 0.4 * radii[item]);
    // A backing of paper hides the edges under a dimmed node, and rims every node.
    if (isBacked) {
      const outer = radii[item] + Math.min(1.6, 0.16 * radii[item]);
      backs
        .of(0, () => ({ fill: colours.paper, alpha: shot.opacity }))
        .push(x, y, outer, shapeOf(item));
    }
  }
  const trace: Tracer = (pen, it, at) =>
    it[at + 2] < SPECK
      ? traceSpeck(pen, it, at)
      : traceShape(pen, it[at + 3], [it[at], it[at + 1]], it[at + 2]);
  backs.drawApart(painter, 4, trace);
  painter.specks(specks.kinds);
  fronts.drawApart(painter, 4, trace);
  if (pies) drawPies(shot, pies);
  dots.draw(painter, 3, (pen, it, at) => circle(pen, it[at], it[at + 1], it[at + 2]));
  drawRings(shot, shapeOf);
}
