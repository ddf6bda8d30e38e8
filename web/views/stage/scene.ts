import { mean } from 'd3-array';
import { polygonHull } from 'd3-polygon';
import type { Point } from '../../draw/painter.ts';
import { NO_SLOT } from '../../engine/narration/names.ts';
import type { Selection } from '../../engine/narration/selection.ts';
import type { Choice, FoldData, FrameData } from '../../engine/types.ts';
import type { Network } from '../../session/network.ts';
import { type Items, itemsOf } from '../items.ts';
import { gather, partsOf, piesOf } from './parts.ts';

/** Names beside the nodes appear once the nodes are this large. */
export const NAMING_RADIUS = 5.2;
const [MAX_HULLS, MAX_PARTS] = [60, 150];
/** In a larger drawing every hull covers every other. */
const MAX_HULLED_ITEMS = 6_000;
export const MAX_DRAWN_EDGES = 12_000;
const MAX_SEPARATED_ITEMS = 150;
/** Points stand where their values put them, so more than a few would cover each other. */
const MAX_FULL_POINTS = 25;

/** What is drawn over a frame: the coming decision, or an opened number. */
export interface Layers {
  /** A score for each edge, drawn as its thickness. */
  edgeValues?: number[];
  /** A share for each node, drawn as a halo. */
  nodeValues?: ArrayLike<number>;
  /** The width of the largest halo, where a node's radius would be too little. */
  haloSize?: number;
  /** A share for each node, drawn as its area. */
  sizes?: ArrayLike<number>;
  /** What the decision is about, and which of its groups get a ring. */
  subject?: { selection: Selection; ringed: number[]; legend?: string };
  /** The candidates that tie with it. */
  rivals?: Selection[];
  /** What stays lit while the user points at nothing. */
  emphasis?: Selection;
  /** Gives its nodes the accent colour, where no communities need theirs. */
  isAccented?: boolean;
  /** Lines between nodes: those that stay, those of the moment, and one that stands out from these. */
  lines?: Choice[];
  focus?: Choice[];
  alarm?: Choice;
  /** A node of each of two communities, whose centroids are joined. */
  centroids?: Choice;
  /** A signed number for each node, drawn as its colour. */
  tints?: ArrayLike<number>;
  /** Short texts by node and by edge. */
  nodeTags?: Map<number, string>;
  edgeTags?: Map<number, string>;
}

export interface Hull {
  members: number[];
  /** Enough members to give the outline. */
  corners: number[];
}

/** A frame laid out in the graph's own units. The camera comes later. */
export interface Scene extends Items {
  network: Network;
  frame: FrameData;
  /** x0, y0, x1, y1, … */
  points: Float64Array;
  /** An item's radius is `hefts` node radii, and `girths` units more. */
  hefts: Float32Array;
  girths: Float32Array;
  slots: Uint32Array;
  /** No node is drawn larger. */
  radiusCap: number;
  /** Every label fits inside its node. */
  hasShortLabels: boolean;
  /** By slot, for the largest communities that have more than one item. */
  hulls: Map<number, Hull>;
  /** The parts of communities, and each item's shade of its colour. */
  parts: Hull[];
  shades: Uint8Array;
  /** Where the edges are grouped, each node's slices. */
  pies?: number[][];
}

function centroids({ groups, sizes }: FoldData, positions: Float64Array): Float64Array {
  const points = new Float64Array(2 * sizes.length);
  for (const [node, group] of groups.entries()) {
    points[2 * group] += positions[2 * node] / sizes[group];
    points[2 * group + 1] += positions[2 * node + 1] / sizes[group];
  }
  return points;
}

/** Communities may interleave, which puts their centres on top of each other. */
function separate(points: Float64Array, girths: Float32Array): void {
  for (let round = 0; round < 20; round++) {
    for (let a = 0; a < girths.length; a++) {
      for (let b = 0; b < a; b++) {
        const [dx, dy] = [
          points[2 * a] - points[2 * b] || 0.01,
          points[2 * a + 1] - points[2 * b + 1],
        ];
        const distance = Math.hypot(dx, dy);
        const overlap = 0.9 + 2.2 * (girths[a] + girths[b]) - distance;
        if (overlap <= 0) continue;
        const [x, y] = [dx, dy].map((it) => (0.5 * overlap * it) / distance);
        points.set([points[2 * a] + x, points[2 * a + 1] + y], 2 * a);
        points.set([points[2 * b] - x, points[2 * b + 1] - y], 2 * b);
      }
    }
  }
}

/** The largest groups, with enough of their members to give their outlines. */
function hullsOf<Key>(
  groups: Iterable<[Key, number[]]>,
  points: Float64Array,
  most = MAX_HULLS,
): Map<Key, Hull> {
  const largest = [...groups]
    .filter(([key, it]) => key !== NO_SLOT && it.length > 1)
    .sort((a, b) => b[1].length - a[1].length);
  const hull = (members: number[]): Hull => {
    if (members.length <= 30) return { members, corners: members };
    const tagged = new Map(
      members.map((it) => [[points[2 * it], points[2 * it + 1]] as Point, it]),
    );
    return {
      members,
      corners: (polygonHull([...tagged.keys()]) ?? []).map((it) => tagged.get(it) as number),
    };
  };
  return new Map(largest.slice(0, most).map(([key, members]) => [key, hull(members)]));
}

interface Traits {
  highest: number;
  isNamed: boolean;
  /** Every label would fit inside a node. */
  isTerse: boolean;
}

const traits = new WeakMap<Network, Traits>();

/** What is the same at every step. */
function traitsOf(network: Network): Traits {
  const { labels, ids, edges } = network;
  const known = traits.get(network) ?? {
    highest: edges.degrees.reduce((most, it) => Math.max(most, it), 0) || 1,
    isNamed: labels.some((label, node) => label !== ids[node]),
    isTerse: labels.every((label) => label.length <= (/^\d+$/.test(label) ? 4 : 3)),
  };
  traits.set(network, known);
  return known;
}

/** Among this many nodes or edges, hulls would only muddy each other. */
export function isTeeming({ count, ends }: Items): boolean {
  return count > MAX_HULLED_ITEMS || ends.length / 2 > MAX_DRAWN_EDGES;
}

export function sceneOf(
  network: Network,
  positions: Float64Array,
  frame: FrameData,
  fold?: FoldData,
  sizes?: ArrayLike<number>,
): Scene {
  const items = itemsOf(network, frame, fold);
  const { degrees } = network.edges;
  const { highest, isNamed, isTerse } = traitsOf(network);
  const isCloud =
    Boolean(network.edges.points || network.isOfPoints) && items.count > MAX_FULL_POINTS && !fold;
  const hasShortLabels = !isCloud && isTerse;
  // Names go beside the nodes, which then leave them more room.
  // Where most scores are high, the nodes would cover each other at their largest.
  const largest = Math.min(2.2, 1.05 / Math.sqrt(mean(Array.from(sizes ?? [])) || 1));
  const hefts = new Float32Array(items.count).map((_, it) =>
    sizes
      ? Math.max(0.22, largest * Math.sqrt(sizes[it]))
      : (network.isAnatomical && !fold ? 1.5 : hasShortLabels || isCloud ? 1 : 0.8) *
        (fold ? 1 : 0.92 + 0.42 * (degrees[it] / highest)),
  );
  const girths = new Float32Array(items.count).map((_, it) =>
    fold ? 0.16 * Math.sqrt(fold.sizes[it] - 1) : 0,
  );
  const slots = new Uint32Array(items.count).map((_, it) => items.slot(it));
  const points = fold ? centroids(fold, positions) : positions;
  if (fold && items.count <= MAX_SEPARATED_ITEMS) separate(points, girths);
  const isHulled = items.count <= MAX_HULLED_ITEMS && !(network.isAnatomical && !fold);
  const { shades, parts } = partsOf(frame, items);
  const pies = frame.links && !fold ? piesOf(frame.links, items) : undefined;
  return {
    ...items,
    shades,
    pies,
    parts: [...hullsOf(isHulled ? parts.entries() : [], points, MAX_PARTS).values()],
    radiusCap: isCloud ? NAMING_RADIUS - (isNamed ? 0 : 0.1) : Infinity,
    hasShortLabels,
    network,
    frame,
    points,
    hefts,
    girths,
    slots,
    hulls: hullsOf(isHulled && !pies && !isTeeming(items) ? gather(slots.entries()) : [], points),
  };
}
