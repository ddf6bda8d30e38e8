import type { Network } from '../../session/network.ts';

/** A message to a worker is worth about this many edges of work. */
const EDGES_A_BATCH = 4_000;

/** The numbers from `first` on, in lists that are each worth a message. */
export function batches(
  first: number,
  count: number,
  { edges }: Network,
  isSlow = false,
): number[][] {
  const size = isSlow
    ? 1
    : Math.min(50, Math.ceil((2 * EDGES_A_BATCH) / Math.max(1, edges.ends.length)));
  const batch = (start: number): number[] =>
    Array.from({ length: Math.min(size, count - start) }, (_, it) => first + start + it);
  return Array.from({ length: Math.ceil(count / size) }, (_, it) => batch(it * size));
}
