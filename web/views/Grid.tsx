import type { VNode } from 'preact';
import { useContext, useState } from 'preact/hooks';
import { Figure, locate, type Surface } from '../draw/Figure.tsx';
import { Batch, type Size } from '../draw/painter.ts';
import { clipped } from '../engine/narration/names.ts';
import type { Selection } from '../engine/narration/selection.ts';
import { colourOf, type Tone } from './plot/model.ts';
import { SpotlightContext } from './spotlight.ts';

const [LARGEST_CELL, LEGIBLE_CELL, LONGEST_LABEL] = [52, 8.5, 10];

export interface Heading {
  text: string;
  /** Colours it as a community. */
  slot?: number;
}

export interface Entry {
  tone: Tone;
  /** From 0 to 1. */
  strength: number;
  text: string;
}

export type Place = [row: number, column: number];

interface Props {
  name: string;
  title: string;
  rows: Heading[];
  columns: Heading[];
  entry(row: number, column: number): Entry;
  /** Outlined stretches of the diagonal. */
  blocks?: { start: number; size: number; slot: number }[];
  picked?: Place;
  about(place: Place): string;
  selects?(place: Place): Selection;
  onPick?(place: Place): void;
}

function layOut(
  { rows, columns }: Props,
  { width, height }: Size,
): { left: number; top: number; wide: number; tall: number; isUpright: boolean } {
  const [across, down] = [columns, rows].map((it) =>
    Math.min(LONGEST_LABEL, Math.max(1, ...it.map(({ text }) => text.length))),
  );
  const gutter = 14 + 6.5 * down;
  const room = width - gutter - 14;
  const isUpright =
    across > 1 &&
    6 * across >
      Math.min(
        LARGEST_CELL,
        room / columns.length,
        rows.length === columns.length ? (height - 60) / rows.length : LARGEST_CELL,
      ) +
        3;
  const lintel = isUpright ? 10 + 6 * across : 24;
  const tall = Math.min(
    LARGEST_CELL,
    (height - lintel - 32) / rows.length,
    rows.length === columns.length ? room / columns.length : LARGEST_CELL,
  );
  const wide =
    rows.length === columns.length ? tall : Math.min(Math.max(tall, 30), room / columns.length);
  return {
    left: gutter + (room - wide * columns.length) / 2,
    top: lintel + (height - lintel - 32 - tall * rows.length) / 2,
    wide,
    tall,
    isUpright,
  };
}

function drawGrid(surface: Surface, props: Props, pointed?: Place): undefined {
  const { painter, colours } = surface;
  const { rows, columns, entry, blocks = [], title } = props;
  const { left, top, wide, tall, isUpright } = layOut(props, surface);
  const gap = Math.min(wide, tall) > 5 ? 1 : 0;
  const [cells, numbers] = [new Batch(), [] as (() => void)[]];
  for (const row of rows.keys()) {
    for (const column of columns.keys()) {
      const { tone, strength, text } = entry(row, column);
      const [x, y] = [left + column * wide, top + row * tall];
      const size = Math.min(15, 0.72 * tall, (1.5 * wide) / text.length);
      const hasNumber = size >= 7.5;
      const alpha = (Math.round(16 * strength) / 16) * (hasNumber ? 0.5 : 1);
      const fill = colourOf(tone, colours);
      if (alpha > 0)
        cells
          .of(`${fill} ${alpha}`, () => ({ fill, alpha }))
          .push(x + gap / 2, y + gap / 2, wide - gap, tall - gap);
      const ink = strength > 0 ? colours.ink : colours.faint;
      if (hasNumber)
        numbers.push(() =>
          painter.text(text, x + wide / 2, y + tall / 2, {
            fill: ink,
            size,
            weight: 500,
            align: 'center',
          }),
        );
    }
  }
  cells.drawRects(painter);
  for (const draw of numbers) draw();
  const outline = (
    row: number,
    column: number,
    height: number,
    width: number,
    stroke: string,
    thickness: number,
  ): void =>
    painter.shape(
      (pen) => pen.rect(left + column * wide, top + row * tall, width * wide, height * tall),
      { stroke, width: thickness },
    );
  outline(0, 0, rows.length, columns.length, colours.rule, 1);
  for (const { start, size, slot } of blocks)
    outline(start, start, size, size, colours.of(slot), 2);
  for (const place of [props.picked, pointed]) if (place) outline(...place, 1, 1, colours.ink, 2);

  const lettering = ({ slot }: Heading, cell: number): Parameters<typeof painter.text>[3] => ({
    fill: slot === undefined ? colours.muted : colours.of(slot),
    size: Math.min(12.5, 0.8 * cell),
    weight: slot === undefined ? 400 : 650,
  });
  for (const [at, it] of tall >= LEGIBLE_CELL ? rows.entries() : [])
    painter.text(clipped(it.text, LONGEST_LABEL), left - 6, top + (at + 0.5) * tall, {
      ...lettering(it, tall),
      align: 'right',
    });
  for (const [at, it] of wide >= LEGIBLE_CELL ? columns.entries() : []) {
    const [text, x] = [clipped(it.text, LONGEST_LABEL), left + (at + 0.5) * wide];
    if (isUpright) painter.text(text, x, top - 5, { ...lettering(it, wide), upright: true });
    else
      painter.text(text, x, top - 11, {
        ...lettering(it, (wide * 1.6) / Math.max(1.6, text.length)),
        align: 'center',
      });
  }
  painter.text(title, left + (wide * columns.length) / 2, top + tall * rows.length + 16, {
    fill: colours.muted,
    size: 12,
    align: 'center',
  });
}

/** A full matrix. Pointing at an entry describes it; the arrow keys do the same. */
export function Grid(props: Props): VNode {
  const { name, title, rows, columns, about, selects, onPick } = props;
  const spotlight = useContext(SpotlightContext);
  const [place, setPlace] = useState<Place>();
  const checked = (it?: Place): Place | undefined =>
    it && rows[it[0]] && columns[it[1]] ? it : undefined;
  const pointed = checked(place);
  const point = (next?: Place): void => {
    if (String(next) !== String(place)) setPlace(next);
    spotlight.hover(next && selects?.(next));
  };
  const under = (event: MouseEvent): Place | undefined => {
    const { point: at, size } = locate(event);
    const { left, top, wide, tall } = layOut(props, size);
    return checked([Math.floor((at[1] - top) / tall), Math.floor((at[0] - left) / wide)]);
  };
  const pick = (it?: Place): void =>
    it && onPick ? onPick(it) : spotlight.pin(it && selects?.(it));
  const onKeyDown = (event: KeyboardEvent): void => {
    const by = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] }[
      event.key
    ];
    if (by) point(checked(pointed ? [pointed[0] + by[0], pointed[1] + by[1]] : [0, 0]) ?? pointed);
    else if (event.key === 'Enter') pick(pointed);
    else return;
    event.preventDefault();
  };
  return (
    <div class="plot grid">
      <Figure
        class="matrix"
        exhibit={{
          name,
          size: { width: 640, height: 640 },
          printSize: { width: 420, height: 420 },
        }}
        draw={(surface) =>
          drawGrid(surface, props, Number.isFinite(surface.now) ? pointed : undefined)
        }
        role="img"
        tabIndex={0}
        aria-label={`${title}. The arrows go through its entries.`}
        onPointerMove={(event) => point(under(event))}
        onPointerLeave={(event) => event.pointerType !== 'touch' && point()}
        onBlur={() => point()}
        onClick={(event) => pick(under(event))}
        onKeyDown={onKeyDown}
      />
      <p class="status" aria-live="polite">
        {pointed && about(pointed)}
      </p>
    </div>
  );
}
