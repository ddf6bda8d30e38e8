// Answering by a click in the picture.
import { range } from 'd3-array';
import type { Selection } from '../engine/narration/selection.ts';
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

/** A node stands for its own place too, which is how one says that it stays. */
function holds({ groups }: Selection, frame: FrameData, node: number): boolean {
  const places = groups.slice(-1).map((it) => ({ ...it, withoutItem: undefined }));
  return light({ groups: places }, frame).marks[node] > 0;
}

/** The one option that a node, or the edge between two, stands for. */
export function optionAt(
  options: Option[],
  frame: FrameData,
  [u, v]: number[],
): Option | undefined {
  const meant = options.filter(
    ({ selects }) =>
      selects && (v === undefined ? holds(selects, frame, u) : light(selects, frame).hasEdge(u, v)),
  );
  return meant.length === 1 ? meant[0] : undefined;
}

/** The edges that these options stand for. */
export function edgesChosen(options: Option[], frame: FrameData, ends: Uint32Array): Selection {
  const isChosen = (edge: number): boolean =>
    optionAt(options, frame, [ends[2 * edge], ends[2 * edge + 1]]) !== undefined;
  return { groups: [], edges: range(ends.length / 2).filter(isChosen) };
}
