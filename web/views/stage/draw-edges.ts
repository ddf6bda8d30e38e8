import { clamp, mix, phase } from '../../draw/motion.ts';
import { Batch, circle, type Paint, type Point } from '../../draw/painter.ts';
import { NO_SLOT } from '../../engine/narration/names.ts';
import { edgeSlot } from './parts.ts';
import type { Scene } from './scene.ts';
import { MAX_THICK_EDGES, type Picture, type Shot } from './shot.ts';

/** Thick lines are slow. In a crowd, only this many of the edges that stand out get one. */
const MAX_STRESSED_EDGES = 150;

/** The slot whose colour an edge has. */
function slotOf({ ends, slots, pies, frame: { links } }: Scene, edge: number): number {
  if (pies && links) return edgeSlot(links, edge);
  return slots[ends[2 * edge]] === slots[ends[2 * edge + 1]] ? slots[ends[2 * edge]] : NO_SLOT;
}

function widthOf({ scene, layers, topValue }: Picture, edge: number): number {
  if (layers.edgeValues && !scene.fold) return 0.9 + 4.6 * (layers.edgeValues[edge] / topValue);
  if (scene.weights.length === 0) return scene.pies && slotOf(scene, edge) !== NO_SLOT ? 3 : 1.5;
  return 0.7 + (scene.fold ? 5 : 3) * Math.sqrt(scene.weights[edge] / scene.heaviest);
}

function isRemoved(scene: Scene, edge: number): boolean {
  return !scene.fold && scene.frame.removed[edge] === 1;
}

/** A self-loop's circle, on the side of its item that faces away from the neighbours. */
function loopOf(
  shot: Shot,
  item: number,
  pulls: Float64Array,
): { centre: Point; radius: number; tip: Point } {
  const { xs, ys, radii } = shot;
  const angle = Math.atan2(-pulls[2 * item + 1] - 0.05, -pulls[2 * item]);
  const radius = Math.max(2.5, 0.3 * radii[item] + Math.min(7, 0.4 * radii[item]));
  const at = (distance: number): Point => [
    xs[item] + distance * Math.cos(angle),
    ys[item] + distance * Math.sin(angle),
  ];
  return {
    centre: at(radii[item] + 0.55 * radius),
    radius,
    tip: at(radii[item] + 1.55 * radius + 4),
  };
}

/** For each item, the sum of the directions of its edges. */
function pullsOf({ scene: { ends }, xs, ys }: Shot): Float64Array {
  const pulls = new Float64Array(2 * xs.length);
  for (let at = 0; at < ends.length; at += 2) {
    const [u, v] = [ends[at], ends[at + 1]];
    const length = Math.hypot(xs[v] - xs[u], ys[v] - ys[u]) || 1;
    for (const [axis, values] of [xs, ys].entries()) {
      pulls[2 * u + axis] += (values[v] - values[u]) / length;
      pulls[2 * v + axis] -= (values[v] - values[u]) / length;
    }
  }
  return pulls;
}

/** Draws the edges, and gives the outermost point of each self-loop by edge. */
export function drawEdges(shot: Shot): Map<number, Point> {
  const { painter, colours, scene, before, move, reveal, opacity, lit, subject, rivals, xs, ys } =
    shot;
  const { ends } = scene;
  const count = ends.length / 2;
  const isCrowded = count > MAX_THICK_EDGES;
  const thinning = clamp(shot.nodeRadius / 11, 0.55, 1);
  const [lines, loops] = [new Batch(), new Batch()];
  const tips = new Map<number, Point>();
  let pulls: Float64Array | undefined;
  let stressed = 0;
  const rationed = (width: number): number => (++stressed > MAX_STRESSED_EDGES ? 0 : width);

  const add = (
    edge: number,
    stroke: string,
    width: number,
    alpha: number,
    dash?: number[],
    gap = 0,
  ): void => {
    const [u, v] = [ends[2 * edge], ends[2 * edge + 1]];
    const rounded = Math.round(4 * width * thinning) / 4;
    const paint = (): Paint => ({ stroke, width: rounded, alpha: alpha * opacity, dash });
    const key = lines.keyOf(stroke, alpha, 32 * rounded + (dash?.[0] ?? 0));
    if (u === v) {
      pulls ??= pullsOf(shot);
      const { centre, radius, tip } = loopOf(shot, u, pulls);
      loops.of(key, paint).push(...centre, radius);
      tips.set(edge, tip);
    } else if (gap === 0) {
      lines.of(key, paint).push(xs[u], ys[u], xs[v], ys[v]);
    } else {
      const [dx, dy] = [xs[v] - xs[u], ys[v] - ys[u]].map((it) => (it * (1 - gap)) / 2);
      lines
        .of(key, paint)
        .push(xs[u], ys[u], xs[u] + dx, ys[u] + dy, xs[v], ys[v], xs[v] - dx, ys[v] - dy);
    }
  };

  for (const edge of shot.drawnEdges) {
    const [u, v] = [ends[2 * edge], ends[2 * edge + 1]];
    const isLit = lit?.hasEdge(u, v, edge);
    const isSubject = (!lit || shot.isEmphasised) && subject?.hasEdge(u, v, edge);
    const dimming =
      (lit && !isLit ? 0.22 : 1) * (scene.network.isAnatomical && !scene.fold ? 0.16 : 1);
    const [isGone, wasGone] = [isRemoved(scene, edge), isRemoved(before?.scene ?? scene, edge)];
    if (isGone) {
      const alpha = dimming * (wasGone ? 1 : phase(move, 0.5, 1));
      if (isCrowded) add(edge, colours.faint, 0, 0.25 * alpha);
      else add(edge, isLit || isSubject ? colours.ink : colours.faint, 1.1, 0.75 * alpha, [3, 3.5]);
    }
    if (before && isGone !== wasGone) {
      // It swells, and then its two halves snap back to their ends.
      const snap = isGone ? move : 1 - move;
      const wasNext = (isGone ? before : shot).subject?.hasEdge(u, v, edge);
      const width = wasNext
        ? mix(6, 8, phase(snap, 0, 0.25)) * mix(1, 0.5, phase(snap, 0.25, 1))
        : 1.5;
      if (snap < 1)
        add(edge, wasNext ? colours.ink : colours.faint, width, 1, undefined, phase(snap, 0.2, 1));
      if (isGone || move < 1) continue;
    }
    if (isGone) continue;

    const target = widthOf(shot, edge);
    const width = before && !wasGone ? mix(widthOf(before, edge), target, reveal) : target;
    const slot = slotOf(scene, edge);
    const [inside, stroke] = [slot !== NO_SLOT, colours.of(slot)];
    const isHairline = isCrowded && !(shot.layers.edgeValues && width > 2);
    if (isLit)
      add(
        edge,
        colours.ink,
        isCrowded ? rationed(1.2) : Math.max(shot.isEmphasised ? 1.2 : 2, width),
        shot.isEmphasised ? 0.6 : 0.8,
      );
    else
      add(
        edge,
        stroke,
        isHairline ? 0 : width,
        dimming * (inside ? (scene.pies ? 0.9 : 0.62) : isCrowded ? 0.3 : 0.45),
      );
    if (isSubject && lit) add(edge, colours.contrast, 6, 1);
    else if (isSubject)
      add(edge, colours.ink, rationed(Math.max(isCrowded ? 2 : 3.2, target + 0.5)), reveal);
    else if (!lit && rivals.some((rival) => rival.hasEdge(u, v, edge)))
      add(edge, colours.ink, Math.max(2.6, 0.8 * target), 0.85 * reveal, [5, 3.5]);
    else if (!lit && before?.subject?.hasEdge(u, v, edge)) add(edge, colours.ink, 3.2, 1 - move);
  }
  lines.drawLines(painter);
  loops.draw(painter, 3, (pen, it, at) => circle(pen, it[at], it[at + 1], it[at + 2]));
  return tips;
}
