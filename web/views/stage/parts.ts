// What divides a community, or a node: parts in shades of one colour, and the slices of a pie.
import { rollup } from 'd3-array';
import { NO_SLOT } from '../../engine/narration/names.ts';
import type { FrameData, LinkData } from '../../engine/types.ts';
import type { Items } from '../items.ts';

export function gather<Key>(pairs: Iterable<[item: number, key: Key]>): Map<Key, number[]> {
  const groups = new Map<Key, number[]>();
  for (const [item, key] of pairs) if (!groups.get(key)?.push(item)) groups.set(key, [item]);
  return groups;
}

/** The parts that have several items and are less than their community, and each item's shade. */
export function partsOf(
  { parts, membership }: FrameData,
  items: Items,
): { shades: Uint8Array; parts: number[][] } {
  const shades = new Uint8Array(items.count);
  if (parts.length === 0) return { shades, parts: [] };
  const homeOf = ([first]: number[]): number => membership[items.anchor(first)];
  const all = [...gather([...shades.keys()].map((it) => [it, parts[items.anchor(it)]])).values()];
  const counts = rollup(all, (it) => it.length, homeOf);
  const drawn = all.filter((it) => it.length > 1 && counts.get(homeOf(it)) !== 1);
  const used = new Map<number, number>();
  for (const members of drawn) {
    const shade = used.get(homeOf(members)) ?? 0;
    used.set(homeOf(members), shade + 1);
    for (const item of members) shades[item] = shade;
  }
  return { shades, parts: drawn };
}

export function edgeSlot({ slots, membership }: LinkData, edge: number): number {
  return slots[membership[edge]];
}

/** For each node, the slots of its edges in order. */
export function piesOf(links: LinkData, { ends, count }: Items): number[][] {
  const pies = Array.from({ length: count }, (): number[] => []);
  for (const [at, node] of ends.entries())
    if (node !== ends[at ^ 1]) pies[node].push(edgeSlot(links, at >> 1));
  return pies.map((it) => (it.length > 0 ? it.sort((a, b) => a - b) : [NO_SLOT]));
}
