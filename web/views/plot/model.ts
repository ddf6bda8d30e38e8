// What a plot is made of, and where that falls in a figure.
import { type ScaleContinuousNumeric, scaleLinear, scaleLog } from 'd3-scale';
import type { Size } from '../../draw/painter.ts';
import type { Palette } from '../../draw/palette.ts';
import type { Selection } from '../../engine/narration/selection.ts';

/** A colour of the theme, or that of a community's slot. */
export type Tone = 'accent' | 'contrast' | 'ink' | 'muted' | 'faint' | number;

export interface Axis {
  label: string;
  domain: [number, number];
  isLog?: boolean;
  isWhole?: boolean;
  /** Its numbers mean nothing. */
  isBare?: boolean;
}

export interface Mark {
  x: number;
  y: number;
  /** The band around a line. */
  range?: [number, number];
  /** Of a bar, along the x axis. */
  width?: number;
  radius?: number;
  tone?: Tone;
  /** Written beside it. */
  label?: string;
  /** What pointing at it says. */
  about: string;
  isPicked?: boolean;
  isDimmed?: boolean;
  selects?: Selection;
  pick?(): void;
}

export interface Series {
  /** With one, it is in the key. */
  name?: string;
  /** The screen has its name beside another plot, so only an export shows it. */
  isNamedElsewhere?: boolean;
  kind: 'line' | 'dots' | 'bars';
  tone: Tone;
  /** Tells lines apart without colour. */
  shape?: number;
  isHollow?: boolean;
  dash?: number[];
  marks: Mark[];
}

/** A line across the plot, at an x or at a y. */
export interface Rule {
  x?: number;
  y?: number;
  label: string;
  tone: Tone;
}

export interface Region {
  x: [number, number];
  y: [number, number];
  label: string;
}

export interface Chart {
  x: Axis;
  y: Axis;
  series: Series[];
  rules?: Rule[];
  regions?: Region[];
  /** A unit is as long on both axes. */
  isSquare?: boolean;
}

export type Scale = ScaleContinuousNumeric<number, number>;

export function colourOf(tone: Tone, colours: Palette): string {
  return typeof tone === 'number' ? colours.of(tone) : colours[tone];
}

export const KEY_ROW_HEIGHT = 16;

/** The key's series, in as many rows as fit the width. An export also names those that are named elsewhere. */
export function keyOf({ series }: Chart, width: number, isExport: boolean): Series[][] {
  const rows: Series[][] = [];
  let room = 0;
  for (const it of series.filter((it) => it.name && (isExport || !it.isNamedElsewhere))) {
    const length = 6.2 * (it.name?.length ?? 0) + 36;
    if (length > room) {
      rows.push([]);
      room = width - 10;
    }
    rows.at(-1)?.push(it);
    room -= length;
  }
  return rows;
}

export function scalesOf(chart: Chart, { width, height }: Size, isExport = false): [Scale, Scale] {
  const { x, y, isSquare } = chart;
  const keyRows = keyOf(chart, width, isExport).length;
  const [left, bottom] = [y.isBare ? 14 : 52, x.isBare ? 14 : 42];
  const ranges = [
    [left, width - 18],
    [height - bottom, keyRows > 1 ? 26 + KEY_ROW_HEIGHT * keyRows : 34],
  ];
  if (isSquare) {
    const units = [x, y].map(
      ({ domain }, at) => Math.abs(ranges[at][1] - ranges[at][0]) / (domain[1] - domain[0]),
    );
    for (const [at, [start, end]] of ranges.entries()) {
      const [middle, half] = [
        (start + end) / 2,
        (((end - start) / 2) * Math.min(...units)) / units[at],
      ];
      ranges[at] = [middle - half, middle + half];
    }
  }
  const [xs, ys] = [x, y].map((axis, at) =>
    (axis.isLog ? scaleLog : scaleLinear)(axis.domain, ranges[at]),
  );
  return [xs, ys];
}

/** The range of `values`, with `share` of it to spare on each side. */
export function roomFor(values: Iterable<number>, share = 0.06): [number, number] {
  let [low, high] = [Infinity, -Infinity];
  for (const value of values) [low, high] = [Math.min(low, value), Math.max(high, value)];
  if (low > high) return [0, 1];
  const spare = high - low > 1e-9 ? (high - low) * share : 0.01;
  return [low - spare, high + spare];
}
