import { least, max, min, range, sum } from 'd3-array';
import { mix } from '../../draw/motion.ts';
import { PILL_HEIGHT, type Point, pill } from '../../draw/painter.ts';
import { areLetters, clipped, letter, NO_SLOT } from '../../engine/narration/names.ts';
import { short } from '../../engine/narration/text.ts';
import { LEGIBLE_RADIUS } from './camera.ts';
import type { Outline } from './draw-hulls.ts';
import { alphaOf } from './draw-nodes.ts';
import { edgeSlot, gather } from './parts.ts';
import { isTeeming, NAMING_RADIUS } from './scene.ts';
import type { Shot } from './shot.ts';
import { styleOf } from './truth.ts';

const MAX_LABELLED_ITEMS = 450;
const MAX_LETTERED_LINKS = 26;
/** A smaller picture has no room for text. */
const LEAST_WIDTH = 260;
const MAX_WEIGHED_EDGES = 45;
/** So few items, with this area each, are all named, even if a name must touch another. */
const [FEW_ITEMS, ROOM_FOR_A_NAME] = [40, 4_000];
const SAMPLED_MEMBERS = 24;
const MAX_LETTERS = 60;

/** The places that are taken, so that no label covers a node or another label. */
class Room {
  readonly #boxes: number[][] = [];
  readonly #shot: Shot;

  constructor(shot: Shot) {
    this.#shot = shot;
  }

  take([x, y]: Point, width: number, height: number): void {
    this.#boxes.push([x, y, width, height]);
  }

  /** Takes and gives the first of `centres` that is free. */
  find(centres: Point[], width: number, height: number): Point | undefined {
    const isFree = ([x, y]: Point): boolean =>
      Math.abs(x - this.#shot.width / 2) <= (this.#shot.width - width) / 2 &&
      Math.abs(y - this.#shot.height / 2) <= (this.#shot.height - height) / 2 &&
      this.#boxes.every(
        (it) =>
          Math.abs(x - it[0]) >= (width + it[2]) / 2 || Math.abs(y - it[1]) >= (height + it[3]) / 2,
      );
    const centre = centres.find(isFree);
    if (centre) this.take(centre, width, height);
    return centre;
  }

  /** Takes and gives the one of `centres` that covers least. */
  squeeze(centres: Point[], width: number, height: number): Point {
    const covered = ([x, y]: Point): number =>
      sum(
        this.#boxes,
        (it) =>
          Math.max(0, (width + it[2]) / 2 - Math.abs(x - it[0])) *
          Math.max(0, (height + it[3]) / 2 - Math.abs(y - it[1])),
      ) +
      height *
        height *
        Math.max(0, Math.abs(x - this.#shot.width / 2) - (this.#shot.width - width) / 2);
    const centre = least(centres, covered) ?? centres[0];
    this.take(centre, width, height);
    return centre;
  }
}

/** A group of edges has its letter beside the middle of one of them. */
function linkOutlines({
  scene: {
    frame: { links },
    ends,
  },
  xs,
  ys,
  opacity,
}: Shot): Outline[] {
  const middle = (edge: number): Point =>
    [xs, ys].map((it) => mix(it[ends[2 * edge]], it[ends[2 * edge + 1]], 0.5)) as Point;
  const groups = gather(
    Array.from(links?.membership ?? [], (_, edge) => [
      edge,
      links ? edgeSlot(links, edge) : NO_SLOT,
    ]),
  );
  return [...groups]
    .filter(([slot]) => slot < MAX_LETTERED_LINKS)
    .map(([slot, edges]) => ({ slot, points: edges.map(middle), alpha: opacity }));
}

/** Where there are no hulls, a community has its letter where its members are thickest. */
function centreOutlines({ scene: { slots }, visible, xs, ys, opacity }: Shot): Outline[] {
  const groups = Array.from({ length: MAX_LETTERS }, (): number[] => []);
  for (let at = 0; at < visible.length; at++)
    if (slots[visible[at]] < MAX_LETTERS) groups[slots[visible[at]]].push(visible[at]);
  return groups.flatMap((members, slot): Outline[] => {
    if (members.length <= 1 + visible.length / (10 * MAX_LETTERS)) return [];
    const stride = Math.ceil(members.length / SAMPLED_MEMBERS);
    const sample = range(0, members.length, stride).map((at) => members[at]);
    // The root favours the middle of a clump, where a mean would fall between two of them.
    const remoteness = (a: number): number =>
      sum(sample, (b) => Math.sqrt(Math.abs(xs[a] - xs[b]) + Math.abs(ys[a] - ys[b])));
    const item = least(sample, remoteness) ?? members[0];
    return [{ slot, points: [[xs[item], ys[item] - 10]], alpha: opacity }];
  });
}

function drawLetters({ painter, colours }: Shot, outlines: Outline[], room: Room): void {
  for (const { slot, points, alpha } of outlines) {
    const [text, size] = [letter(slot), 15];
    const middle = sum(points, (it) => it[1]) / points.length;
    const spots = points
      .toSorted((a, b) => a[1] - b[1])
      .map(([x, y]): Point => [x, y + (y < middle ? -10 : 10)]);
    const centre = room.find(spots, painter.measure(text, size, 700) + 4, size);
    if (centre)
      painter.text(text, ...centre, {
        fill: colours.of(slot),
        size,
        weight: 700,
        align: 'center',
        halo: colours.paper,
        alpha,
      });
  }
}

/** A fold's weights, or the numbers of an opened search. */
function drawTags(shot: Shot, loopTips: Map<number, Point>, room: Room): void {
  const { painter, colours, scene, layers, lit, xs, ys, radii } = shot;
  const size = 10.5;
  const tag = (text: string, spots: Point[], alpha: number, isCount: boolean): void => {
    const centre =
      room.find(spots, painter.measure(text, size, 600) + 6, size * PILL_HEIGHT - 2) ??
      (isCount ? spots[0] : undefined);
    if (centre && isCount)
      room.take(centre, painter.measure(text, size, 600) + 10, size * PILL_HEIGHT);
    const paint = isCount
      ? { fill: colours.ink, alpha }
      : { fill: colours.paper, stroke: colours.faint, alpha };
    if (centre)
      pill(painter, text, centre, paint, {
        fill: isCount ? colours.paper : colours.ink,
        size,
        weight: 600,
      });
  };
  for (const [node, text] of scene.fold ? [] : (layers.nodeTags ?? [])) {
    const reach = radii[node] + 1;
    const overhang = Math.max(0, painter.measure(text, size, 600) / 2 - 8);
    tag(text, [[xs[node] + reach + overhang, ys[node] - reach]], alphaOf(shot, node), true);
  }
  const isWeighed = scene.fold && scene.weights.length <= MAX_WEIGHED_EDGES;
  const weights = isWeighed ? [...scene.weights.entries()].sort((a, b) => b[1] - a[1]) : [];
  const tags = scene.fold
    ? weights.map(([edge, it]): [number, string] => [edge, short(it, 3)])
    : (layers.edgeTags ?? []);
  for (const [edge, text] of tags) {
    const [u, v] = [scene.ends[2 * edge], scene.ends[2 * edge + 1]];
    const isDimmed = lit && !lit.hasEdge(u, v, edge);
    const tip = loopTips.get(edge);
    const along = [0.5, 0.42, 0.58, 0.33, 0.67, 0.25, 0.75].map(
      (it): Point => [mix(xs[u], xs[v], it), mix(ys[u], ys[v], it)],
    );
    if (!isDimmed || scene.fold)
      tag(text, tip ? [tip] : along, shot.opacity * (isDimmed ? 0.3 : 1), false);
  }
}

export function drawLabels(shot: Shot, outlines: Outline[], loopTips: Map<number, Point>): void {
  const { painter, colours, scene, subject, ringMask, lit, truth, visible, xs, ys, radii } = shot;
  const room = new Room(shot);
  const isRoomy = visible.length <= MAX_LABELLED_ITEMS;
  if (shot.width < LEAST_WIDTH && shot.nodeRadius < NAMING_RADIUS) return;
  for (const item of isRoomy ? visible : [])
    room.take([xs[item], ys[item]], 1.7 * radii[item], 1.7 * radii[item]);
  // Beside nodes that are letters, a community's letter would be taken for one.
  if (!areLetters(scene.network.labels))
    drawLetters(
      shot,
      scene.pies && isRoomy
        ? linkOutlines(shot)
        : isTeeming(scene)
          ? centreOutlines(shot)
          : outlines,
      room,
    );

  const isSingledOut = (item: number): boolean =>
    Boolean(lit ? lit.marks[item] & 127 : (subject?.marks[item] ?? 0) & (ringMask || 3));
  const areModules = scene.fold && scene.fold !== scene.frame.level && scene.count <= MAX_LETTERS;
  const singledOut = lit || subject ? visible.filter(isSingledOut) : [];
  const others = (isRoomy ? visible : [])
    .filter(
      (item) =>
        !(scene.network.isAnatomical && shot.nodeRadius < LEGIBLE_RADIUS) &&
        (areModules ||
          Math.max(radii[item], shot.layers.sizes ? shot.nodeRadius : 0) >= NAMING_RADIUS),
    )
    .sort((a, b) => alphaOf(shot, b) - alphaOf(shot, a) || radii[b] - radii[a]);
  const span = (axis: Float64Array): number => (max(axis) ?? 0) - (min(axis) ?? 0);
  const namesAll = scene.count <= FEW_ITEMS && span(xs) * span(ys) > ROOM_FOR_A_NAME * scene.count;
  const outside: number[] = [];
  for (const item of new Set([...(singledOut.length <= 12 ? singledOut : []), ...others])) {
    const text = scene.label(item);
    const size = Math.min(
      scene.girths[item] > 0 ? 22 : 12.5,
      radii[item] * Math.min(1.08, 2.65 / text.length),
    );
    const style = styleOf(truth?.classes[item] ?? 0);
    const isShort = (scene.hasShortLabels || scene.girths[item] > 0) && style !== 'dotted';
    if (
      isShort &&
      (scene.fold || shot.layers.sizes ? radii[item] : shot.nodeRadius) >= LEGIBLE_RADIUS
    ) {
      const fill = style === 'hollow' ? colours.ink : colours.onColour;
      painter.text(text, xs[item], ys[item], {
        fill,
        size,
        weight: 600,
        align: 'center',
        alpha: shot.opacity,
      });
    } else if (!isShort || isSingledOut(item) || shot.layers.sizes || areModules) {
      outside.push(item);
    }
  }
  drawTags(shot, loopTips, room);
  for (const item of outside) {
    const [text, size, weight] = [
      clipped(scene.label(item)),
      shot.nodeRadius > 10 ? 12 : 10.5,
      isSingledOut(item) ? 650 : 450,
    ];
    const width = painter.measure(text, size, weight) + 3;
    const [x, y, dx, dy] = [
      xs[item],
      ys[item],
      radii[item] + width / 2 + 2,
      radii[item] + size / 2 + 3,
    ];
    const spots: Point[] = [
      [x, y + dy],
      [x, y - dy],
      [x + dx, y],
      [x - dx, y],
      ...[1, -1, 0.5, -0.5].flatMap((it): Point[] => [
        [x + 0.85 * it * dx, y + 0.85 * dy],
        [x + 0.85 * it * dx, y - 0.85 * dy],
      ]),
    ];
    const centre =
      room.find(spots, width, size + 1) ??
      ((isSingledOut(item) && singledOut.length <= 2) || namesAll
        ? room.squeeze(spots, width, size + 1)
        : undefined);
    if (centre)
      painter.text(text, ...centre, {
        fill: colours.ink,
        size,
        weight,
        align: 'center',
        halo: colours.paper,
        alpha: 0.9 * alphaOf(shot, item),
      });
  }
}
