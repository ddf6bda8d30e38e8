import { graphHandle, graphHandles } from './handles.ts';
import type { MethodName } from './methods/index.ts';
import {
  checkOptions,
  READ_OPTIONS,
  RESOLUTION,
  type RunOptions,
  requireCount,
  SEED,
} from './options.ts';
import { Run } from './run.ts';
import { assertReady } from './runtime.ts';
import type { Attribute, Note, ReadOptions, TraceData } from './types.ts';
import * as wasm from './wasm/modscope.js';

type Content = string | Uint8Array | ArrayBuffer;
export type NodeTable = wasm.NodeTableData;

/** A graph as plain data, which can be posted to a worker and given to `new Graph`. */
export interface GraphData {
  edges: wasm.EdgeData;
  /** Left out where the nodes are only numbered. */
  labels?: string[];
  attributes?: Attribute[];
  notes?: Note[];
}

function bytesOf(content: Content): Uint8Array {
  assertReady();
  if (typeof content === 'string') {
    wasm.checkFileSize(content.length);
    return new TextEncoder().encode(content);
  }
  if (typeof content?.byteLength !== 'number') throw new Error('A file must be text or bytes.');
  wasm.checkFileSize(content.byteLength);
  return ArrayBuffer.isView(content) ? content : new Uint8Array(content);
}

/** Reads a table that has a header, and a node's id in its first column. */
export function readNodeTable(content: Content): NodeTable {
  return wasm.readNodeTable(bytesOf(content));
}

/** An undirected graph with positive weights. It never changes, and needs no freeing. */
export class Graph {
  readonly data: GraphData;
  #numbers?: string[];

  constructor(data: GraphData) {
    this.data = data;
  }

  /**
   * Reads a file, recognised by its content. An error's message names the file, the line and the
   * cause; it also has the fields of a `ReadError`.
   */
  static read(content: Content, name?: string, options: ReadOptions = {}): Graph {
    checkOptions(options, READ_OPTIONS);
    try {
      return new Graph(wasm.readGraph(bytesOf(content), options));
    } catch (error) {
      if (name && error instanceof Error) error.message = `${name}: ${error.message}`;
      throw error;
    }
  }

  /** Throws what `read` would for a file of this many bytes, so that it need not be loaded. */
  static checkFileSize(bytes: number): void {
    assertReady();
    wasm.checkFileSize(bytes);
  }

  /** `ends` is u0, v0, u1, v1, …, with nodes numbered from 0. */
  static fromEdges(nodeCount: number, ends: ArrayLike<number>, weights?: ArrayLike<number>): Graph {
    assertReady();
    requireCount('The node count', nodeCount);
    if (ends.length % 2 !== 0) throw new Error('`ends` must hold two nodes for each edge.');
    const nodes =
      ends instanceof Uint32Array
        ? ends
        : Uint32Array.from(ends, (end) => requireCount("An edge's end", end));
    const handle = new wasm.GraphHandle(nodeCount, nodes, weights && Float64Array.from(weights));
    const built = handle.describe();
    graphHandles.get(built.edges, () => handle);
    return new Graph(built);
  }

  get nodeCount(): number {
    return this.data.edges.nodeCount;
  }

  get edgeCount(): number {
    return this.ends.length / 2;
  }

  get totalWeight(): number {
    return this.data.edges.totalWeight;
  }

  /** u0, v0, u1, v1, … in (lower, higher) order, each pair once. */
  get ends(): Uint32Array {
    return this.data.edges.ends;
  }

  /** Null when every edge weighs 1. */
  get weights(): Float64Array | null {
    return this.data.edges.weights.length > 0 ? this.data.edges.weights : null;
  }

  get labels(): string[] {
    if (this.data.labels) return this.data.labels;
    this.#numbers ??= Array.from({ length: this.nodeCount }, (_, node) => String(node));
    return this.#numbers;
  }

  get attributes(): Attribute[] {
    return this.data.attributes ?? [];
  }

  /** How the input was read, and what was merged or left out. */
  get notes(): string[] {
    return (this.data.notes ?? []).map((note) => note.text);
  }

  /** Q of the partition that gives each node one label. Null where there is no edge. */
  modularity(
    membership: ArrayLike<number | string>,
    options: { resolution?: number } = {},
  ): number | null {
    checkOptions(options, [RESOLUTION]);
    const resolution = options.resolution ?? RESOLUTION.initial;
    return graphHandle(this.data.edges).modularity(numbered(membership), resolution) ?? null;
  }

  /** Runs a method and records its trace. A long run hands `onChunk` each new part of it. */
  run(method: MethodName, options: RunOptions = {}, onChunk?: (chunk: TraceData) => void): Run {
    return new Run(this, method, options, onChunk);
  }

  /** A force layout: x0, y0, x1, y1, …, in units of the room that one node needs. */
  layout(options: { seed?: number } = {}): Float64Array {
    checkOptions(options, [SEED]);
    return graphHandle(this.data.edges).layout(options.seed ?? 1);
  }
}

function numbered(labels: ArrayLike<number | string>): Uint32Array {
  if (labels instanceof Uint32Array) return labels;
  const numbers = new Map<number | string, number>();
  return Uint32Array.from(labels, (label, node) => {
    if (label == null || Number.isNaN(label)) throw new Error(`Node ${node} has no community.`);
    const number = numbers.get(label) ?? numbers.size;
    numbers.set(label, number);
    return number;
  });
}
