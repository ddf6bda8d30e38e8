import type { Choice, Quantity } from '../types.ts';
import type { Selection } from './selection.ts';

/** A word or number that stands for something. */
export interface Term {
  text: string;
  style?: 'name' | 'symbol' | 'bracket' | 'power';
  subscript?: string;
  /** Set on a community's letter, which then takes its colour. */
  slot?: number;
  selects?: Selection;
  /** The number that a click opens. */
  opens?: Choice | 'q';
}

export interface Fraction {
  over: Text;
  under: Text;
}

/** Never markup, so a user's label cannot be anything but text. */
export type Text = (string | Term | Fraction)[];

/** Joins a template's words and values into one `Text`. */
export function say(words: TemplateStringsArray, ...values: (number | Text[0] | Text)[]): Text {
  return words.flatMap((word, index) => {
    const value = values[index] ?? [];
    return [word, typeof value === 'number' ? String(value) : value].flat();
  });
}

export function plainText(text: Text): string {
  const plain = (piece: Text[0]): string => {
    if (typeof piece === 'string') return piece;
    return 'text' in piece ? piece.text : `${plainText(piece.over)}/${plainText(piece.under)}`;
  };
  return text.map(plain).join('');
}

/** "A and B", "A, B and C", or "A, B and 4 more". */
export function listOf(items: Text[], total: number, conjunction = 'and'): Text {
  const shown = items.slice(0, total > 3 ? 2 : 3);
  if (total > shown.length) shown.push([`${whole(total - shown.length)} more`]);
  const last = shown.length - 1;
  const before = (index: number): string =>
    index === 0 ? '' : index < last ? ', ' : ` ${conjunction} `;
  return shown.flatMap((item, index) => [before(index), ...item]);
}

export function capitalised(text: Text): Text {
  const [first, ...rest] = text.filter((piece) => piece !== '');
  // A label keeps its own case.
  return typeof first === 'string' ? [first[0].toUpperCase() + first.slice(1), ...rest] : text;
}

/** With commas between the thousands. The first use of `Intl` would hold up the first screen. */
export function whole(count: number): string {
  return String(Number(count.toFixed(3))).replace(/(?<=^-?\d+)(?=(\d{3})+\b)/g, ',');
}

export function counted(count: number, one: string, many = `${one}s`): string {
  return `${whole(count)} ${count === 1 ? one : many}`;
}

export function communities(count: number): string {
  return counted(count, 'community', 'communities');
}

/** With a true minus sign, and none on a value that rounds to zero. */
export function fixed(value: number, decimals = 4): string {
  const size = Math.abs(value)
    .toFixed(decimals)
    .replace(/^\d{5,}/, (digits) => whole(Number(digits)));
  return value < 0 && /[1-9]/.test(size) ? `−${size}` : size;
}

export function signed(value: number, decimals = 4): string {
  const text = fixed(value, decimals);
  return value > 0 && /[1-9]/.test(text) ? `+${text}` : text;
}

/** Whole numbers in full, and others to `digits` significant digits. */
export function short(value: number, digits = 5): string {
  return String(Number.isInteger(value) ? value : Number(value.toPrecision(digits))).replace(
    /^-/,
    '−',
  );
}

const COMPACT = { notation: 'compact', maximumSignificantDigits: 4 } as const;
let compact: Intl.NumberFormat | undefined;

/** A round number in few characters, for an axis. */
export function tickText(value: number): string {
  const size = Math.abs(value);
  if (size >= 1e4) {
    compact ??= new Intl.NumberFormat('en', COMPACT);
    return compact.format(value).replace('-', '−');
  }
  return size > 0 && size < 1e-3 ? value.toExponential().replaceAll('-', '−') : short(value);
}

/** Enough decimals to show two digits of a small number. */
export function decimalsFor(size: number, least: number): number {
  return size < 1e-13 ? least : Math.max(least, Math.min(14, 1 - Math.floor(Math.log10(size))));
}

/** As a fraction where there is one, else as a decimal. */
export function exactly({ value, exact }: Quantity, decimals: number): Text {
  if (!exact) return [fixed(value, decimals)];
  const [numerator, denominator] = exact;
  const sign = numerator.startsWith('-') ? '−' : '';
  const size = numerator.replace('-', '');
  return denominator === '1' ? [sign + size] : [sign, { over: [size], under: [denominator] }];
}

/** "= 5/169 ≈ 0.0296", or as much of it as is known. */
export function equals(quantity: Quantity): Text {
  const decimals = decimalsFor(Math.abs(quantity.value), 4);
  const decimal = `≈ ${fixed(quantity.value, decimals)}`;
  if (!quantity.exact) return [decimal];
  return say`= ${exactly(quantity, decimals)} ${quantity.exact[1] === '1' ? '' : decimal}`;
}
