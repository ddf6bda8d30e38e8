import type { VNode } from 'preact';
import { useContext, useMemo } from 'preact/hooks';
import { Figure, locate, type Surface } from '../draw/Figure.tsx';
import { clamp, mix, phase, useTransition } from '../draw/motion.ts';
import { Batch, type Size } from '../draw/painter.ts';
import { clipped, letter, NO_SLOT } from '../engine/narration/names.ts';
import type { Selection } from '../engine/narration/selection.ts';
import { short } from '../engine/narration/text.ts';
import type { FrameData } from '../engine/types.ts';
import type { Items } from './items.ts';
import { communityLegend } from './legends.ts';
import { type Lit, light, SpotlightContext } from './spotlight.ts';

const LARGEST_CELL = 56;
const CHARACTER_WIDTH = 6.4;
/** Labels and numbers need cells of at least this size. */
const LEGIBLE_CELL = 8.5;
const MAX_DRAWN_EDGES = 60_000;
const MAX_ANIMATED_ITEMS = 500;

interface Props {
  items: Items;
  frame: FrameData;
  name: string;
  title: string;
  /** The row sums, by item, and their heading. With them, cells show their numbers. */
  sums?: { heading: string; values: Float64Array };
  /** What the coming decision is about. */
  subject?: Selection;
  /** The items in the order to show them in. Without it, they go by community. */
  sorted?: ArrayLike<number>;
  duration: number;
}

/** Items by community, in the order of the letters. */
interface Order {
  items: number[];
  ranks: Uint32Array;
}

function orderOf(items: Items, given?: ArrayLike<number>): Order {
  const slots = Uint32Array.from({ length: items.count }, (_, item) => items.slot(item));
  const sorted = given ? Array.from(given) : [...slots.keys()].sort((a, b) => slots[a] - slots[b]);
  const ranks = new Uint32Array(items.count);
  for (const [rank, item] of sorted.entries()) ranks[item] = rank;
  return { items: sorted, ranks };
}

interface Grid {
  left: number;
  top: number;
  cell: number;
  isUpright: boolean;
  /** In characters. */
  labelLength: number;
}

function gridOf({ items, sums }: Props, { width, height }: Size): Grid {
  const longest =
    items.count > 60
      ? 0
      : Math.max(...Array.from({ length: items.count }, (_, it) => items.label(it).length));
  // Names get what room the cells can spare.
  const spare = Math.min(width - 18, height - 34) - 12 - 1.15 * LEGIBLE_CELL * items.count;
  const labelLength = clamp(longest, 1, Math.floor(clamp(spare / CHARACTER_WIDTH, 9, 20)));
  const gutter = 12 + CHARACTER_WIDTH * labelLength;
  const side = Math.min(width - gutter - (sums ? 50 : 18), height - gutter - 34);
  const cell = Math.min(LARGEST_CELL, side / items.count);
  const top = gutter + 4 + (height - gutter - 34 - cell * items.count) / 2;
  return {
    left: gutter + (side - cell * items.count) / 2,
    top,
    cell,
    labelLength,
    isUpright: longest * 6 > cell + 3,
  };
}

function drawCells(
  { painter, colours }: Surface,
  { items, frame, sums }: Props,
  grid: Grid,
  place: (item: number) => number,
  lit?: Lit,
): void {
  const { ends, weights } = items;
  const { left, top, cell } = grid;
  const entry = (edge: number): number =>
    (weights[edge] ?? 1) * (ends[2 * edge] === ends[2 * edge + 1] ? 2 : 1);
  const edgeCount = ends.length / 2;
  const stride = Math.ceil(edgeCount / MAX_DRAWN_EDGES);
  const gap = cell > 5 ? 1 : 0;
  const side = Math.max(1, cell - gap);
  const showsNumbers = cell >= (sums ? LEGIBLE_CELL : 2 * LEGIBLE_CELL);
  const batch = new Batch();
  const numbers: (() => void)[] = [];
  for (let edge = 0; edge < edgeCount; edge += stride) {
    const [u, v] = [ends[2 * edge], ends[2 * edge + 1]];
    const slot = items.slot(u);
    const fill = slot === items.slot(v) && slot !== NO_SLOT ? colours.of(slot) : colours.muted;
    const strength = Math.round(8 * Math.sqrt((weights[edge] ?? 1) / items.heaviest)) / 8;
    const isFaded = (lit && !lit.hasEdge(u, v, edge)) || (!items.fold && frame.removed[edge] === 1);
    const alpha =
      (showsNumbers ? mix(0.1, 0.42, strength) : mix(0.3, 1, strength)) * (isFaded ? 0.28 : 1);
    const rects = batch.of(`${fill} ${alpha}`, () => ({ fill, alpha }));
    for (const [row, column] of u === v
      ? [[u, u]]
      : [
          [u, v],
          [v, u],
        ]) {
      const [x, y] = [left + place(column) * cell, top + place(row) * cell];
      rects.push(x + gap / 2, y + gap / 2, side, side);
      if (!showsNumbers) continue;
      const text = short(entry(edge), 2);
      const size = Math.min(15, cell * 0.8, (1.55 * cell) / text.length);
      const lettering = {
        fill: colours.ink,
        size,
        align: 'center',
        weight: 500,
        alpha: isFaded ? 0.35 : 1,
      } as const;
      if (size >= 6) numbers.push(() => painter.text(text, x + cell / 2, y + cell / 2, lettering));
    }
  }
  batch.drawRects(painter);
  for (const draw of numbers) draw();
}

/** An outline and a letter for each community's block on the diagonal. */
function drawBlocks({ painter, colours }: Surface, items: Items, order: Order, grid: Grid): void {
  const { left, top, cell } = grid;
  for (let start = 0, end = 0; start < items.count; start = end) {
    const slot = items.slot(order.items[start]);
    if (slot === NO_SLOT) return;
    while (end < items.count && items.slot(order.items[end]) === slot) end++;
    const [side, colour] = [(end - start) * cell, colours.of(slot)];
    if (side < 2) continue;
    const block = [left + start * cell, top + start * cell, side, side] as const;
    painter.shape((pen) => pen.rect(...block), { fill: colour, alpha: 0.1 });
    painter.shape((pen) => pen.rect(...block), { stroke: colour, width: 1.3 });
    if (side < 10) continue;
    painter.text(letter(slot), left + items.count * cell + 5, block[1] + side / 2, {
      fill: colour,
      size: 12,
      weight: 700,
    });
  }
}

function drawLabels(
  { painter, colours }: Surface,
  { items, sums }: Props,
  grid: Grid,
  place: (item: number) => number,
  marks?: Uint8Array,
): void {
  const { left, top, cell, isUpright } = grid;
  if (cell < LEGIBLE_CELL) return;
  const size = Math.min(12, cell * 0.8);
  const right = left + items.count * cell + 36;
  for (let item = 0; item < items.count; item++) {
    const middle = (place(item) + 0.5) * cell;
    const isLettered = items.fold && items.slot(item) !== NO_SLOT;
    const fill = isLettered
      ? colours.of(items.slot(item))
      : marks?.[item]
        ? colours.ink
        : colours.muted;
    const lettering = { fill, size, weight: isLettered || marks?.[item] ? 700 : 400 };
    const text = clipped(items.label(item), Math.max(2, grid.labelLength));
    painter.text(text, left - 5, top + middle, { ...lettering, align: 'right' });
    if (isUpright) painter.text(text, left + middle, top - 5, { ...lettering, upright: true });
    else
      painter.text(text, left + middle, top - 10, {
        ...lettering,
        size: Math.min(size, cell * 0.62),
        align: 'center',
      });
    if (sums)
      painter.text(short(sums.values[item], 3), right, top + middle, {
        ...lettering,
        fill: colours.ink,
        align: 'right',
      });
  }
  if (sums)
    painter.text(sums.heading, right, top - 10, { fill: colours.muted, size: 11, align: 'right' });
}

/** The weights between items, with rows and columns ordered by community. */
export function Matrix(props: Props): VNode {
  const { items, frame, name, title, subject, duration } = props;
  const spotlight = useContext(SpotlightContext);
  const order = useMemo(() => orderOf(items, props.sorted), [items, props.sorted]);
  const animates = !items.fold && items.count <= MAX_ANIMATED_ITEMS;
  const motion = useTransition(order, order, animates ? duration : 0);
  const selection = spotlight.current.value;
  const [lit, next] = [selection, subject].map((it) => it && light(it, frame, items.fold?.groups));

  const draw = (surface: Surface): boolean => {
    const { painter, colours, now } = surface;
    const grid = gridOf(props, surface);
    const { left, top, cell } = grid;
    const side = cell * items.count;
    const from = motion.from?.ranks.length === items.count ? motion.from : order;
    const share = phase(motion.progress(now), 0, 0.8);
    const place = (item: number): number => mix(from.ranks[item], order.ranks[item], share);
    const marks = (lit ?? next)?.marks;

    const bands = order.items.filter((item) => marks?.[item]).map((item) => place(item) * cell);
    painter.shape(
      (pen) => {
        for (const offset of bands.length < items.count / 2 && cell > 1 ? bands : []) {
          pen.rect(left, top + offset, side, cell);
          pen.rect(left + offset, top, cell, side);
        }
      },
      { fill: colours.accent, alpha: 0.08 },
    );
    painter.shape((pen) => pen.rect(left, top, side, side), { stroke: colours.rule });
    drawCells(surface, props, grid, place, lit);
    if (!items.fold) drawBlocks(surface, items, order, grid);
    drawLabels(surface, props, grid, place, marks);
    painter.text(title, left + side / 2, top + side + 14, {
      fill: colours.muted,
      size: 12,
      align: 'center',
    });
    return share < 1;
  };

  const selectionAt = (event: MouseEvent): Selection | undefined => {
    const { point, size } = locate(event);
    const { left, top, cell } = gridOf(props, size);
    const [column, row] = [point[0] - left, point[1] - top].map(
      (it) => order.items[Math.floor(it / cell)],
    );
    if (row === undefined || column === undefined) return undefined;
    return { groups: [items.group(row), items.group(column)], edges: 'between' };
  };
  return (
    <Figure
      class="matrix"
      exhibit={{
        name,
        legend: (colours) => communityLegend(frame, colours),
        size: { width: 640, height: 640 },
        printSize: { width: 420, height: 420 },
      }}
      draw={draw}
      role="img"
      aria-label={title}
      onPointerMove={(event) => spotlight.hover(selectionAt(event))}
      onPointerLeave={() => spotlight.hover(undefined)}
      onClick={(event) => spotlight.pin(selectionAt(event))}
    />
  );
}
