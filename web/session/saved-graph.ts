// A user's own graph as it is kept: inside the link when it fits, otherwise in this browser.
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex } from '@noble/hashes/utils.js';
import { get, set } from 'idb-keyval';
import { Graph } from '../engine/graph.ts';
import { edgesOfPoints } from '../engine/points.ts';
import type { Attribute } from '../engine/types.ts';
import { IN_BROWSER, IN_LINK } from '../state/graph-key.ts';
import type { Network } from './network.ts';

/** Version 2 adds points, and 3 arcs. Each is written in the lowest version that holds it. */
const VERSION = 3;
/** Leaves room for the rest of a link under 8,000 characters. */
const MAX_PACKED_LENGTH = 6_000;
/** No graph with more nodes and edges than this would fit, so it is not tried. */
const MAX_PACKED_ITEMS = 20_000;

export interface SavedGraph {
  version: number;
  title: string;
  ids: string[];
  /** Left out where the ids serve as labels. */
  labels?: string[];
  ends: ArrayLike<number>;
  /** Empty when every edge weighs 1. */
  weights: ArrayLike<number>;
  /** Two weights for each edge of a directed graph. */
  arcs?: ArrayLike<number>;
  positions: ArrayLike<number>;
  attributes: Attribute[];
  notes: string[];
  points?: { columns: string[]; values: ArrayLike<number> };
  plane?: Network['plane'];
}

export function save(network: Omit<Network, 'key'>): SavedGraph {
  const { title, ids, labels, edges, positions, attributes, notes, plane } = network;
  const { ends, weights, arcs, points } = edges;
  const ownLabels = labels.some((label, node) => label !== ids[node]) ? labels : undefined;
  return {
    version: points ? 2 : arcs.length > 0 ? 3 : 1,
    title,
    ids,
    labels: ownLabels,
    ends,
    weights,
    positions,
    attributes,
    notes,
    ...(points && { points, plane }),
    ...(arcs.length > 0 && { arcs }),
  };
}

export function toJson(value: object): string {
  return JSON.stringify(value, (_, it) =>
    ArrayBuffer.isView(it) ? Array.from(it as Float64Array) : it,
  );
}

function isTextList(value: unknown, length?: number): value is string[] {
  return (
    Array.isArray(value) &&
    value.length === (length ?? value.length) &&
    value.every((it) => typeof it === 'string')
  );
}

/** Checks everything, since a link can come from anywhere. */
export function restore(saved: SavedGraph): Omit<Network, 'key'> {
  if (saved?.version > VERSION)
    throw new Error('The graph was saved by a newer release of Modscope.');
  const count = saved?.ids?.length;
  const isWhole =
    [1, 2, VERSION].includes(saved?.version) &&
    (!saved.points || (isTextList(saved.points.columns) && saved.points.values?.length >= 0)) &&
    (!saved.plane ||
      (saved.points?.columns.length === 2 &&
        saved.plane.length === 3 &&
        saved.plane.every(Number.isFinite) &&
        saved.plane[2] > 0)) &&
    typeof saved.title === 'string' &&
    isTextList(saved.ids) &&
    new Set(saved.ids).size === count &&
    isTextList(saved.labels ?? saved.ids, count) &&
    isTextList(saved.notes) &&
    [saved.ends, saved.weights, saved.positions, saved.arcs ?? []].every(
      (it) => Array.isArray(it) || ArrayBuffer.isView(it),
    ) &&
    saved.positions.length === 2 * count &&
    Array.prototype.every.call(saved.positions, (it) => Math.abs(it) < 1e9) &&
    Array.isArray(saved.attributes) &&
    saved.attributes.every((it) => typeof it?.name === 'string' && isTextList(it.values, count));
  if (!isWhole) throw new Error('The saved graph is damaged.');
  const {
    title,
    ids,
    labels = ids,
    ends,
    weights,
    positions,
    attributes,
    notes,
    points,
    plane,
  } = saved;
  const edges = points
    ? edgesOfPoints(count, { columns: points.columns, values: Float64Array.from(points.values) })
    : Graph.fromEdges(count, ends, weights.length > 0 ? weights : undefined, { arcs: saved.arcs })
        .data.edges;
  return {
    title,
    ids,
    labels,
    edges,
    attributes,
    positions: Float64Array.from(positions),
    notes,
    plane,
  };
}

function through(content: BlobPart, stream: GenericTransformStream): Response {
  return new Response(new Blob([content]).stream().pipeThrough(stream));
}

async function pack(saved: SavedGraph): Promise<string> {
  const json = toJson(saved);
  const bytes = new Uint8Array(await through(json, new CompressionStream('deflate')).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));
  return base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}

async function unpack(key: string): Promise<SavedGraph> {
  const packed = key.slice(IN_LINK.length);
  // This also bounds what the text can inflate to.
  if (packed.length > MAX_PACKED_LENGTH)
    throw new Error('The graph in the link is longer than any that Modscope writes.');
  try {
    const binary = atob(packed.replaceAll('-', '+').replaceAll('_', '/'));
    const bytes = Uint8Array.from(binary, (char) => char.charCodeAt(0));
    return JSON.parse(await through(bytes, new DecompressionStream('deflate')).text());
  } catch {
    throw new Error('The graph in the link is damaged. The link may have been cut short.');
  }
}

/** The graph itself if it fits a link, and otherwise a hash of its content. */
async function keyOf(saved: SavedGraph): Promise<string> {
  if (
    saved.ids.length + saved.ends.length / 2 + (saved.points?.values.length ?? 0) <=
    MAX_PACKED_ITEMS
  ) {
    const packed = await pack(saved);
    if (packed.length <= MAX_PACKED_LENGTH) return IN_LINK + packed;
  }
  const { ends, weights, positions, arcs = [], ...texts } = saved;
  const hash = sha256.create().update(new TextEncoder().encode(toJson(texts)));
  for (const numbers of [
    Uint32Array.from(ends),
    Float64Array.from(weights),
    Float64Array.from(positions),
    Float64Array.from(arcs),
  ]) {
    hash.update(new Uint8Array(numbers.buffer));
  }
  return IN_BROWSER + bytesToHex(hash.digest().slice(0, 10));
}

/** A graph with its key. It is not kept if it is too large for a link and storage refuses it. */
export interface Kept {
  network: Network;
  isKept: boolean;
}

export async function keep(content: Omit<Network, 'key'>): Promise<Kept> {
  const saved = save(content);
  const key = await keyOf(saved);
  const store = async (): Promise<void> => set(key, saved);
  const isKept =
    key.startsWith(IN_LINK) ||
    (await store().then(
      () => true,
      () => false,
    ));
  return { network: { ...content, key }, isKept };
}

export async function recall(key: string): Promise<Network> {
  const saved = key.startsWith(IN_LINK) ? await unpack(key) : await get(key);
  if (saved === undefined) {
    throw new Error(
      'This link names a graph that is too large to travel in a link, and this browser does not have it. Ask for it as a saved file.',
    );
  }
  return { ...restore(saved), key };
}
