// Answering by a click in the picture.
import type { FrameData } from '../engine/types.ts';
import { light } from '../views/spotlight.ts';
import type { Option } from './model.ts';

/** Options that differ only in their last group are places, such as the communities to join. */
export function arePlaces(options: Option[]): boolean {
  const starts = options.flatMap(({ selects }) =>
    selects ? [JSON.stringify(selects.groups.slice(0, -1))] : [],
  );
  return new Set(starts).size === 1;
}

/** The one option that a node, or the edge between two, stands for. */
export function optionAt(
  options: Option[],
  frame: FrameData,
  [u, v]: number[],
): Option | undefined {
  const meant = options.filter(({ selects }) => {
    if (!selects) return false;
    const { marks, hasEdge } = light(selects, frame);
    return v === undefined ? marks[u] === 1 << (selects.groups.length - 1) : hasEdge(u, v);
  });
  return meant.length === 1 ? meant[0] : undefined;
}
