import { letter, NO_SLOT, superNodeName } from '../engine/narration/names.ts';
import type { Group } from '../engine/narration/selection.ts';
import type { FoldData, FrameData } from '../engine/types.ts';
import type { Network } from '../session/network.ts';

/** The things that a picture shows: the nodes, or the groups of a fold. */
export interface Items {
  count: number;
  ends: Uint32Array;
  /** Empty when every edge weighs 1. */
  weights: Float64Array;
  heaviest: number;
  fold?: FoldData;
  /** An original node in the item. */
  anchor(item: number): number;
  label(item: number): string;
  /** The slot of the community that it is in. */
  slot(item: number): number;
  group(item: number): Group;
}

/** `fold` is the frame’s own level, or the graph of its communities. */
export function itemsOf(network: Network, frame: FrameData, fold?: FoldData): Items {
  const { ends, weights } = fold ?? network.edges;
  const anchor = (item: number): number => fold?.anchors[item] ?? item;
  return {
    count: fold?.sizes.length ?? network.labels.length,
    ends,
    weights,
    // A fold's weights grow as it coarsens, so it leaves room above its first few.
    heaviest:
      weights.reduce(
        (most, weight) => Math.max(most, weight),
        fold ? network.edges.totalWeight / Math.max(8, network.labels.length / 4) : 0,
      ) || 1,
    fold,
    anchor,
    label: (item) =>
      fold && fold.slots[item] !== NO_SLOT
        ? fold === frame.level
          ? superNodeName(fold, item)
          : letter(fold.slots[item])
        : network.labels[anchor(item)],
    slot: (item) => frame.slots[frame.membership[anchor(item)]],
    group(item) {
      if (!fold) return { nodes: [item] };
      return fold === frame.level ? { item: anchor(item) } : { community: anchor(item) };
    },
  };
}

/** The communities in the order of their letters, and then the single nodes. */
export function communitiesInOrder({ slots }: Pick<FrameData, 'slots'>): number[] {
  return [...slots.keys()].sort((a, b) => slots[a] - slots[b]);
}
