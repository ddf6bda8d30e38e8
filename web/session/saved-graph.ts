// A user's own graph as it is kept: inside the link when it fits, otherwise in this browser.
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex } from '@noble/hashes/utils.js';
import { Graph } from '../engine/index.ts';
import type { Attribute } from '../engine/types.ts';
import type { Network } from './network.ts';
import { IN_BROWSER, IN_LINK } from './saved-graph-key.ts';

const VERSION = 1;
/** Leaves room for the rest of a link under 8,000 characters. */
const MAX_PACKED_LENGTH = 6_000;
/** No graph with more nodes and edges than this would fit, so it is not tried. */
const MAX_PACKED_ITEMS = 20_000;

export interface SavedGraph {
  version: number;
  title: string;
  labels: string[];
  ends: ArrayLike<number>;
  /** Empty when every edge weighs 1. */
  weights: ArrayLike<number>;
  positions: ArrayLike<number>;
  attributes: Attribute[];
  notes: string[];
}

export function save(network: Omit<Network, 'key'>): SavedGraph {
  const { title, labels, edges, positions, attributes, notes } = network;
  const { ends, weights } = edges;
  return {
    version: VERSION,
    title,
    labels,
    ends,
    weights,
    positions,
    attributes,
    notes: notes.map((it) => it.text),
  };
}

function isTextList(value: unknown, length?: number): value is string[] {
  return (
    Array.isArray(value) &&
    value.length === (length ?? value.length) &&
    value.every((it) => typeof it === 'string')
  );
}

/** Checks everything, since a link can come from anywhere. */
export function restore(key: string, saved: SavedGraph): Network {
  if (saved?.version > VERSION)
    throw new Error('The graph was saved by a newer release of Modscope.');
  const count = saved?.labels?.length;
  const isWhole =
    saved?.version === VERSION &&
    typeof saved.title === 'string' &&
    isTextList(saved.labels) &&
    count > 0 &&
    isTextList(saved.notes) &&
    [saved.ends, saved.weights, saved.positions].every(
      (it) => Array.isArray(it) || ArrayBuffer.isView(it),
    ) &&
    saved.positions.length === 2 * count &&
    Array.prototype.every.call(saved.positions, (it) => Math.abs(it) < 1e9) &&
    Array.isArray(saved.attributes) &&
    saved.attributes.every((it) => typeof it?.name === 'string' && isTextList(it.values, count));
  if (!isWhole) throw new Error('The saved graph is damaged.');
  const { title, labels, ends, weights, positions, attributes, notes } = saved;
  const { edges } = Graph.fromEdges(count, ends, weights.length > 0 ? weights : undefined).data;
  return {
    key,
    title,
    labels,
    edges,
    attributes,
    positions: Float64Array.from(positions),
    notes: notes.map((text) => ({ text, remedies: [] })),
  };
}

function through(content: BlobPart, stream: GenericTransformStream): Response {
  return new Response(new Blob([content]).stream().pipeThrough(stream));
}

async function pack(saved: SavedGraph): Promise<string> {
  const json = JSON.stringify(saved, (_, value) =>
    ArrayBuffer.isView(value) ? [...(value as Float64Array)] : value,
  );
  const bytes = new Uint8Array(await through(json, new CompressionStream('deflate')).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));
  return base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}

export async function unpack(key: string): Promise<SavedGraph> {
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
export async function keyOf(saved: SavedGraph): Promise<string> {
  if (saved.labels.length + saved.ends.length / 2 <= MAX_PACKED_ITEMS) {
    const packed = await pack(saved);
    if (packed.length <= MAX_PACKED_LENGTH) return IN_LINK + packed;
  }
  const { ends, weights, positions, ...texts } = saved;
  const hash = sha256.create().update(new TextEncoder().encode(JSON.stringify(texts)));
  for (const numbers of [
    Uint32Array.from(ends),
    Float64Array.from(weights),
    Float64Array.from(positions),
  ]) {
    hash.update(new Uint8Array(numbers.buffer));
  }
  return IN_BROWSER + bytesToHex(hash.digest().slice(0, 10));
}
