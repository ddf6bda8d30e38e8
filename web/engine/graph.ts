import { type CentralityOptions, questionOf } from './centrality.ts';
import { bytesOf, type Content, checkFileSize, named } from './content.ts';
import { type GeneratorName, type GeneratorOptions, recipeOf } from './generators.ts';
import { graphHandle, graphHandles, withArcs } from './handles.ts';
import { type Labels, nodeList, numbered } from './labels.ts';
import type { MethodName } from './methods/index.ts';
import {
  between,
  checkOptions,
  JOIN_OPTIONS,
  oneOf,
  READ_OPTIONS,
  RESOLUTION,
  type RunOptions,
  requireCount,
  SEED,
  unchecked,
} from './options.ts';
import { Partition } from './partition.ts';
import { attributesOf } from './planted.ts';
import { Run } from './run.ts';
import { engine, parts } from './runtime.ts';
import type {
  Attribute,
  Centrality,
  CentralityData,
  Choice,
  Cliques,
  ClusteringData,
  EdgeData,
  Note,
  OptimumData,
  PairCount,
  Paths,
  Planted,
  Preview,
  ReadOptions,
  SetScores,
  SimilarityWorking,
  TraceData,
} from './types.ts';
import { adoptPositions, GraphHandle } from './wasm/engine.js';
import { joinNodeTable, type NodeData, readGraph } from './wasm/files.js';
import { proveOptimum } from './wasm/solver.js';

/** A graph as plain data, which can be posted to a worker and given to `new Graph`. */
export interface GraphData {
  edges: EdgeData;
  /** Left out where the nodes are only numbered. */
  nodes?: NodeData;
  notes?: Note[];
  /** How its file was understood. */
  preview?: Preview;
  /** What made it, if a generator did. */
  generated?: { name: GeneratorName; planted: Planted };
}

/** A graph with what a second table says about its nodes. */
export interface Joined {
  graph: Graph;
  /** The attributes that the table added or replaced. */
  added: string[];
  /** Whether the table is plainly about these nodes, and so is no list of edges. */
  isCertain: boolean;
}

interface Resolution {
  resolution?: number;
}

function resolutionOf(options: Resolution): number {
  checkOptions(options, [RESOLUTION]);
  return options.resolution ?? RESOLUTION.initial;
}

/** One of a seed's draws, counted from 0. */
interface Draw {
  seed?: number;
  draw?: number;
}

function drawOf(options: Draw): [seed: number, draw: number] {
  checkOptions(options, [SEED, { ...SEED, name: 'draw' }]);
  return [options.seed ?? 1, options.draw ?? 0];
}

/** A graph with positive weights, whose direction only the centralities heed. It never changes, and needs no freeing. */
export class Graph {
  readonly data: GraphData;
  #numbered?: NodeData;

  constructor(data: GraphData) {
    this.data = data;
  }

  get #handle(): GraphHandle {
    return graphHandle(this.data.edges);
  }

  /**
   * Reads a file, recognised by its content. An error's message names the file, the line and the
   * cause; it also has the fields of a `ReadError`.
   */
  static read(
    content: Content,
    name?: string,
    options: ReadOptions = {},
    onProgress?: (share: number) => void,
  ): Graph {
    checkOptions(options, READ_OPTIONS);
    return named(name, () => new Graph(readGraph(bytesOf(content), options, onProgress)));
  }

  /** Throws what `read` would for a file of this many bytes, so that it need not be loaded. */
  static checkFileSize(bytes: number): void {
    checkFileSize(bytes);
  }

  /** `ends` is u0, v0, u1, v1, …, with nodes numbered from 0. With `directed` each pair is an arc; `arcs` instead gives each edge the two weights that `graph.arcs` has. */
  static fromEdges(
    nodeCount: number,
    ends: ArrayLike<number>,
    weights?: ArrayLike<number>,
    options: { directed?: boolean; arcs?: ArrayLike<number> } = {},
  ): Graph {
    checkOptions(options, [{ name: 'directed', ...oneOf(true, false) }, unchecked('arcs')]);
    const { directed = false, arcs = [] } = options;
    if (arcs.length > 0 && arcs.length !== ends.length)
      throw new Error('`arcs` must hold two weights for each edge.');
    parts.engine.assertReady();
    requireCount('The node count', nodeCount);
    if (ends.length % 2 !== 0) throw new Error('`ends` must hold two nodes for each edge.');
    const nodes =
      ends instanceof Uint32Array
        ? ends
        : Uint32Array.from(ends, (end) => requireCount("An edge's end", end));
    const handle = withArcs(
      new GraphHandle(nodeCount, nodes, weights && Float64Array.from(weights), directed),
      nodes,
      arcs,
    );
    const { edges, notes } = handle.describe();
    graphHandles.get(edges, () => handle);
    return new Graph({ edges, notes: notes.map((text) => ({ text, remedies: [] })) });
  }

  /** A random graph. The same options give the same graph everywhere. */
  static generate(name: GeneratorName, options: GeneratorOptions = {}): Graph {
    const { edges, planted } = engine().generate(...recipeOf(name, options));
    return new Graph({ edges, generated: { name, planted } });
  }

  /** A generator's groups, and the mixing and mean degree that it came to. */
  get planted(): Planted | undefined {
    return this.data.generated?.planted;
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

  /** For each edge, the weights of its arcs from the lower end and to it. Null if it is undirected. */
  get arcs(): Float64Array | null {
    return this.data.edges.arcs.length > 0 ? this.data.edges.arcs : null;
  }

  /** The ids, labels, attributes and positions together. */
  get nodes(): NodeData {
    if (this.data.nodes) return this.data.nodes;
    const ids = (): string[] => Array.from({ length: this.nodeCount }, (_, node) => String(node));
    const { generated } = this.data;
    this.#numbered ??= {
      ids: ids(),
      labels: undefined,
      attributes: generated ? attributesOf(generated.name, generated.planted) : [],
      positions: generated?.planted.positions ?? new Float64Array(),
    };
    return this.#numbered;
  }

  /** Unlike labels, these are all different. */
  get ids(): string[] {
    return this.nodes.ids;
  }

  get labels(): string[] {
    return this.nodes.labels ?? this.ids;
  }

  get attributes(): Attribute[] {
    return this.nodes.attributes;
  }

  /** x0, y0, x1, y1, … as the file has them, with y growing downwards; null if it has none. */
  get positions(): Float64Array | null {
    return this.nodes.positions.length > 0 ? this.nodes.positions : null;
  }

  /**
   * Adds the attributes, labels, positions or partition in a table with one row a node. `source`
   * overrules which column names the nodes; `false` takes the rows in order.
   */
  joinNodeTable(content: Content, options: Pick<ReadOptions, 'source'> = {}): Joined {
    checkOptions(options, JOIN_OPTIONS);
    const { nodes, notes, ...rest } = joinNodeTable(this.nodes, bytesOf(content), options);
    return { graph: new Graph({ edges: this.data.edges, nodes, notes }), ...rest };
  }

  /** How the input was read, and what was merged or left out. */
  get notes(): string[] {
    return (this.data.notes ?? []).map((note) => note.text);
  }

  /** Q of the partition that gives each node one label. Null where there is no edge. */
  modularity(membership: Labels, options: Resolution = {}): number | null {
    return this.#handle.modularity(numbered(membership), resolutionOf(options)) ?? null;
  }

  /** A − γ·ddᵀ/2m, row by row. */
  modularityMatrix(options: Resolution = {}): Float64Array {
    return this.#handle.modularityMatrix(undefined, resolutionOf(options));
  }

  /** Opens a membership: its terms of Q, its modules, its nodes' roles. */
  partition(membership: Labels, options: Resolution = {}): Partition {
    return new Partition(this.data.edges, numbered(membership), resolutionOf(options));
  }

  /**
   * The partition with the highest Q. Up to 160 nodes a proof is tried for `seconds`, and `isProved`
   * says whether it came off; otherwise this is the best that a search found.
   */
  optimum(
    options: Resolution & { seconds?: number } = {},
    onProgress?: (best: OptimumData) => void,
  ): OptimumData {
    checkOptions(options, [RESOLUTION, { name: 'seconds', ...between(0, 1e6) }]);
    const { resolution = RESOLUTION.initial, seconds = 60 } = options;
    if (seconds === 0) return this.#handle.searchOptimum(resolution);
    parts.solver.assertReady();
    return proveOptimum(this.data.edges, resolution, seconds, onProgress);
  }

  /** The connected components, as a membership. */
  components(): Uint32Array {
    return this.#handle.components();
  }

  /** For each node, the largest k whose k-core it is in. */
  cores(): Uint32Array {
    return this.#handle.cores();
  }

  cliques(): Cliques {
    return this.#handle.cliques();
  }

  clustering(): ClusteringData {
    return this.#handle.clustering();
  }

  paths(): Paths {
    return this.#handle.paths();
  }

  centrality(measure: Centrality, options: CentralityOptions = {}): CentralityData {
    return this.#handle.centrality(questionOf(measure, options));
  }

  /** Conductance, normalised cut and the other scores of a set of nodes, with what they count. */
  setScores(nodes: ArrayLike<number>): SetScores {
    return this.#handle.setScores(nodeList(nodes));
  }

  /** The map equation, in bits a step. Null where there is no edge. */
  codeLength(membership: Labels): number | null {
    return this.#handle.codeLength(numbered(membership)) ?? null;
  }

  /** Of two edges by their indices; undefined unless they meet. */
  linkSimilarity(a: number, b: number): SimilarityWorking | undefined {
    return this.#handle.linkSimilarity(requireCount('An edge', a), requireCount('An edge', b));
  }

  /** The graph among `nodes`, which come in that order. */
  subgraph(nodes: ArrayLike<number>): Graph {
    const list = nodeList(nodes);
    const edges = this.#handle.induced(list);
    const { ids, labels, attributes, positions } = this.nodes;
    const pick = (values: string[]): string[] => Array.from(list, (it) => values[it]);
    return new Graph({
      edges,
      nodes: {
        ids: pick(ids),
        labels: labels && pick(labels),
        attributes: attributes.map(({ name, values }) => ({ name, values: pick(values) })),
        positions: Float64Array.from(
          [...list].flatMap((it) => [...positions.subarray(2 * it, 2 * it + 2)]),
        ),
      },
    });
  }

  /** A simple graph in which every node keeps its number of neighbours. */
  rewired(options: Draw = {}): Graph {
    return new Graph({ edges: this.#handle.rewired(...drawOf(options)), nodes: this.data.nodes });
  }

  /** A draw of the configuration model: places in `ends`, joined two by two. */
  stubs(options: Draw = {}): Uint32Array {
    return this.#handle.stubs(...drawOf(options));
  }

  /** The edges between two nodes in the first `draws` of `stubs`, and how many to expect. */
  countPair([u, v]: Choice, options: { draws?: number; seed?: number } = {}): PairCount {
    checkOptions(options, [SEED, { name: 'draws', ...between(0, 1e6, 1) }]);
    const [a, b] = [u, v].map((it) => requireCount('A node', it));
    return this.#handle.countPair(a, b, options.draws ?? 1000, options.seed ?? 1);
  }

  /** Runs a method and records its trace. A long run hands `onChunk` each new part of it. */
  run(method: MethodName, options: RunOptions = {}, onChunk?: (chunk: TraceData) => void): Run {
    return new Run(this, method, options, onChunk);
  }

  /** A force layout: x0, y0, x1, y1, …, in units of the room that one node needs. */
  layout(options: { seed?: number } = {}): Float64Array {
    checkOptions(options, [SEED]);
    return this.#handle.layout(options.seed ?? 1);
  }

  /** Its own positions in the units of `layout`, or a layout if it has none that will do. */
  drawing(): Float64Array {
    parts.engine.assertReady();
    return (this.positions && adoptPositions(this.positions)) ?? this.layout();
  }
}
