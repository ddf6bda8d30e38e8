// A colour for each node, as text for a link: AAB-C, where - is unpainted. Beyond Z: A.AB.-.C
import { letter, NO_SLOT } from '../engine/narration/names.ts';

/** A larger painting would not fit the address bar. */
export const MAX_PAINTED_NODES = 100_000;

export function isPainting(text: string): boolean {
  return text.includes('.')
    ? text.split('.').every((it) => /^([A-Z]{1,5}|-)$/.test(it))
    : /^[A-Z-]+$/.test(text);
}

export function readPainting(text: string): Uint32Array {
  const slot = (name: string): number =>
    name === '-' ? NO_SLOT : [...name].reduce((sum, it) => 26 * sum + it.charCodeAt(0) - 64, 0) - 1;
  return Uint32Array.from(text.split(text.includes('.') ? '.' : ''), slot);
}

/** Undefined if nothing is painted. */
export function writePainting(slots: Uint32Array): string | undefined {
  if (slots.every((slot) => slot === NO_SLOT)) return undefined;
  const names = Array.from(slots, (slot) => (slot === NO_SLOT ? '-' : letter(slot)));
  return names.join(names.some((it) => it.length > 1) ? '.' : '');
}

export function unpainted(count: number): Uint32Array {
  return new Uint32Array(count).fill(NO_SLOT);
}

/** The painting, or none if it is of another graph. */
export function paintingOf(text: string | undefined, count: number): Uint32Array {
  const slots = readPainting(text ?? '');
  return slots.length === count ? slots : unpainted(count);
}
