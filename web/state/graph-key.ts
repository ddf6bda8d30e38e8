// Unless it is a gallery id, a graph's key begins with where the graph is.
export const IN_LINK = 'data:';
export const IN_BROWSER = 'stored:';
export const AT_URL = 'url:';

export function isOwnKey(key: string): boolean {
  return key.startsWith(IN_LINK) || key.startsWith(IN_BROWSER);
}

export const SIDES = { side: 'From the side', above: 'From above', front: 'From the front' };

/** A key may go on with changes, as in wine~standard~neighbours:10 or brain~side. */
export function splitKey(key: string): [base: string, ...changes: string[]] {
  const [changes] = key.match(
    /(~((standard|neighbours|sigma)[^~/]*|side|above|front))*$/,
  ) as string[];
  return [key.slice(0, key.length - changes.length), ...changes.split('~').slice(1)];
}

/** The key of the points that a graph was connected from, or else the key itself. */
export function unconnected(key: string): string {
  return splitKey(key)
    .filter((it, at) => at === 0 || it === 'standard' || it in SIDES)
    .join('~');
}

/** Ten, but few points would then all be linked. */
export function usualNeighbours(count: number): number {
  return Math.min(10, Math.ceil(count / 4));
}
