// Edges as two stubs each, which part, turn, and meet others.
import type { Surface } from '../../draw/Figure.tsx';
import { mix, phase } from '../../draw/motion.ts';
import { type Pen, type Point, polyline } from '../../draw/painter.ts';
import type { Choice } from '../../engine/types.ts';
import type { Projection } from '../../views/stage/camera.ts';

/** Beyond this many, only the stubs of the pair are drawn. */
export const MAX_DRAWN_STUBS = 3_000;
const [PIECES, BEND] = [6, 13];

/** Which stub each one meets. */
export interface Wiring {
  /** The node of each stub. */
  nodes: Uint32Array;
  partners: Uint32Array;
  /** For each stub, how many edges between the same nodes come before its own. */
  repeats: Uint32Array;
  isCut: boolean;
}

/** Without `matching`, the graph's own edges. */
export function wiringOf(
  nodes: Uint32Array,
  matching: Uint32Array | undefined,
  isCut: boolean,
): Wiring {
  const [partners, repeats] = [new Uint32Array(nodes.length), new Uint32Array(nodes.length)];
  const seen = new Map<string, number>();
  for (let at = 0; at < nodes.length; at += 2) {
    const [a, b] = [matching?.[at] ?? at, matching?.[at + 1] ?? at + 1];
    [partners[a], partners[b]] = [b, a];
    if (nodes.length > 100 * MAX_DRAWN_STUBS) continue;
    const key = String([Math.min(nodes[a], nodes[b]), Math.max(nodes[a], nodes[b])]);
    repeats[a] = repeats[b] = seen.get(key) ?? 0;
    seen.set(key, repeats[a] + 1);
  }
  return { nodes, partners, repeats, isCut };
}

/** A stub's path: to the middle of its edge when `reach` is 1, and only out of its node at 0. */
function pathOf(
  { nodes, partners, repeats }: Wiring,
  stub: number,
  { xs, ys, radii }: Projection,
  reach: number,
): Point[] {
  const [u, v, repeat] = [nodes[stub], nodes[partners[stub]], repeats[stub]];
  const [dx, dy] = [xs[v] - xs[u], ys[v] - ys[u]];
  const [length, radius] = [Math.hypot(dx, dy) || 1, radii[u] * (1.1 + 0.3 * repeat)];
  const bend = (u < v ? 1 : -1) * (repeat % 2 ? 1 : -1) * Math.ceil(repeat / 2) * BEND;
  const end = mix(u === v ? 0.3 : Math.min(0.38, (1.85 * radii[u]) / length), 0.5, reach);
  return Array.from({ length: PIECES + 1 }, (_, piece): Point => {
    const t = (end * piece) / PIECES;
    const angle = 2 * Math.PI * (stub < partners[stub] ? t : -t);
    if (u === v) return [xs[u] + radius * Math.sin(angle), ys[u] - radius * (1 - Math.cos(angle))];
    const aside = (4 * t * (1 - t) * bend) / length;
    return [xs[u] + t * dx - aside * dy, ys[u] + t * dy + aside * dx];
  });
}

/** Draws the instant at `progress` on the way from one wiring to another. */
export function drawStubs(
  { painter, colours }: Surface,
  projection: Projection,
  from: Wiring,
  to: Wiring,
  progress: number,
  pair: Choice,
): void {
  const { nodes, partners } = to;
  const isSame = from.partners.every((it, stub) => it === partners[stub]);
  const [drawnIn, turned, drawnOut] = isSame
    ? [phase(progress, 0, 1), 0, phase(progress, 0, 1)]
    : [
        phase(progress, 0, 0.2),
        phase(progress, from.isCut ? 0 : 0.2, 0.55),
        phase(progress, 0.5, 1),
      ];
  const reach = (from.isCut ? 0 : 1 - drawnIn) + (to.isCut ? 0 : drawnOut);
  const path = (stub: number): Point[] => {
    const target = pathOf(to, stub, projection, reach);
    if (turned === 1 || isSame) return target;
    const [x, y] = target[0];
    // It swings round its node, and keeps its length.
    return pathOf(from, stub, projection, reach).map((start, at) => {
      const [[r0, a0], [r1, a1]] = [start, target[at]].map(([px, py]) => [
        Math.hypot(px - x, py - y),
        Math.atan2(py - y, px - x),
      ]);
      const [r, a] = [
        mix(r0, r1, turned),
        a0 + turned * Math.atan2(Math.sin(a1 - a0), Math.cos(a1 - a0)),
      ];
      return [x + r * Math.cos(a), y + r * Math.sin(a)];
    });
  };
  const [others, own, between]: number[][] = [[], [], []];
  for (const [stub, node] of nodes.entries()) {
    const partner = nodes[partners[stub]];
    if (!pair.includes(node)) {
      if (nodes.length <= MAX_DRAWN_STUBS || pair.includes(partner)) others.push(stub);
    } else
      (!to.isCut && progress > 0.7 && partner !== node && pair.includes(partner)
        ? between
        : own
      ).push(stub);
  }
  const trace =
    (stubs: number[]) =>
    (pen: Pen): void => {
      for (const stub of stubs) polyline(pen, path(stub));
    };
  painter.shape(trace(others), {
    stroke: colours.lone,
    width: nodes.length > 1200 ? 0 : mix(2.2, 1.4, reach),
    alpha: mix(1, 0.5, reach),
  });
  painter.shape(trace(own), {
    stroke: colours.accent,
    width: mix(2.4, 1.6, reach),
    alpha: mix(1, 0.7, reach),
  });
  painter.shape(trace(between), { stroke: colours.contrast, width: 3.6 });
}
