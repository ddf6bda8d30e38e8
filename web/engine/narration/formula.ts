import { RESOLUTION, type RunOptions } from '../options.ts';
import type { Selection } from './selection.ts';
import { type Fraction, short, type Term, type Text } from './text.ts';

export function symbol(text: string, subscript?: string): Term {
  return { text, style: 'symbol', subscript };
}

/** A number in a formula, which lights up what it counts. */
export function amount(value: number, selects: Selection): Term {
  return { text: short(value), selects };
}

export function over(numerator: Text[0] | Text, denominator: Text[0] | Text): Fraction {
  return { over: [numerator].flat(), under: [denominator].flat() };
}

/** γ as a factor, in symbols and in numbers. Both are empty at the usual resolution. */
export function resolutionFactor({ resolution = RESOLUTION.initial }: RunOptions): [Text, Text] {
  if (resolution === RESOLUTION.initial) return [[], []];
  return [[symbol('γ'), ' · '], [`${short(resolution)} · `]];
}

/** In brackets as tall as a fraction. */
export function bracketed(inner: Text[0] | Text, [left, right] = '()'): Text {
  return [{ text: left, style: 'bracket' }, ...[inner].flat(), { text: right, style: 'bracket' }];
}

export function squared(inner: Fraction): Text {
  return [...bracketed(inner), { text: '2', style: 'power' }];
}
