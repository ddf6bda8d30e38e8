import type { Typed } from './edits.ts';

const MAX_ENTRIES = 2_000;

/** Reads such as `1-2-3, 3-4:2.5, a b, c`. Throws an error that names the part that is wrong. */
export function readTyped(text: string): Typed[] {
  if (/:\s*\d+,\d+\s*($|[,;])/.test(text))
    throw new Error('Write a weight with a point, as in 1-2:2.5. A comma begins the next edge.');
  const parts = text
    .split(/[,;\n]/)
    .map((it) => it.trim())
    .filter(Boolean);
  const entries = parts.flatMap((part): Typed[] => {
    const [path, ...rest] = part.split(':');
    const isChain = /[-–→]/.test(path);
    const names = path.trim().split(isChain ? /\s*(?:<-+>|[-–]+>?|→)\s*/ : /\s+/);
    const weightText =
      rest.length > 0 ? rest.join(':') : !isChain && names.length === 3 ? names.pop() : undefined;
    const weight = weightText === undefined ? undefined : Number(weightText);
    if (weight !== undefined && !(weight > 0 && weight < 1e100))
      throw new Error(`The weight in “${part}” must be a number above 0.`);
    // “1-2 2-3” would otherwise be a chain through a node called “2 2”.
    const isUnclear = isChain
      ? names.slice(1, -1).some((it) => it.includes(' ')) || /\s[\d.]+$/.test(names.at(-1) ?? '')
      : names.length > 2;
    if (names.includes('') || isUnclear)
      throw new Error(
        `“${part}” is unclear. Put commas between edges and a colon before a weight: 1-2, 2-3:0.5`,
      );
    if (names.length === 1) return [{ names: [names[0]] }];
    return names.slice(1).map((name, index) => ({ names: [names[index], name], weight }));
  });
  if (entries.length > MAX_ENTRIES)
    throw new Error(`That is more than ${MAX_ENTRIES} edges. Open them as a file.`);
  return entries;
}
