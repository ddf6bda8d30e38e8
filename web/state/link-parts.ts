// What the parts of a link have in common.
import { unknownName } from '../engine/options.ts';
import type { State } from './state.ts';

/** One part of a link. `read` may rely on the parts listed before it. */
export interface Part {
  read(text: string, state: State): Partial<State>;
  write(state: State): string | number | undefined;
}

export function partsOf(fragment: string): URLSearchParams {
  return new URLSearchParams(fragment.replace(/^#/, ''));
}

/** Those without a value are left out. */
export function encoded(parts: [name: string, value: unknown][]): string {
  const encode = (value: unknown): string =>
    encodeURIComponent(String(value)).replace(/%3A|%2C|%2F/g, decodeURIComponent);
  return parts
    .filter(([, value]) => value !== undefined)
    .map(([name, value]) => `${name}=${encode(value)}`)
    .join('&');
}

export function malformed(name: string, text: string, expected: string): Error {
  return new Error(`${name} must be ${expected}, not “${text.slice(0, 60)}”.`);
}

export function count(name: string, text: string, least: number, expected: string): number {
  if (!/^\d{1,9}$/.test(text) || Number(text) < least) throw malformed(name, text, expected);
  return Number(text);
}

export function among<T extends string | number>(
  kind: string,
  text: string,
  known: readonly T[],
): T {
  const found = known.find((it) => String(it) === text);
  if (found === undefined) throw unknownName(kind, text, known.map(String));
  return found;
}

export function flag(name: string, field: keyof State): Part {
  return {
    read: (text) =>
      among(`value for ${name}`, text, ['true', 'false']) === 'true' ? { [field]: true } : {},
    write: (state) => (state[field] ? 'true' : undefined),
  };
}
