// The views on the screen that can be exported as pictures.
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Drawing } from './Figure.tsx';
import { circle, line, type Paint, type Painter, type Point, type Size } from './painter.ts';
import type { Palette } from './palette.ts';

export interface LegendEntry {
  text: string;
  mark?(painter: Painter, at: Point): void;
}

export interface Exhibit {
  name: string;
  legend?(colours: Palette): LegendEntry[];
  /** Without it, the figure is exported at its size on the screen. */
  size?: Size;
  /** In a handout it is small, so it is laid out for that. */
  printSize?: Size;
}

export interface Hung extends Exhibit {
  draw: Drawing;
  sizeOnScreen?(): Size;
}

export const exhibits = new Map<object, Hung>();

export function useExhibit(exhibit: Hung | undefined): void {
  const key = useRef(null);
  useLayoutEffect(() => {
    if (exhibit) exhibits.set(key, exhibit);
    else exhibits.delete(key);
  });
  useLayoutEffect(() => () => void exhibits.delete(key), []);
}

export function dotEntry(text: string, fill: string): LegendEntry {
  return { text, mark: (painter, at) => painter.shape((pen) => circle(pen, ...at, 5.5), { fill }) };
}

export function lineEntry(text: string, paint: Paint): LegendEntry {
  return { text, mark: (painter, [x, y]) => line(painter, [x - 8, y], [x + 8, y], paint) };
}
