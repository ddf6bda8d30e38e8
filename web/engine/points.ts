import { bytesOf, type Content, named } from './content.ts';
import { Graph } from './graph.ts';
import { graphHandle } from './handles.ts';
import { DISTANCE } from './methods/distances.ts';
import type { MethodName } from './methods/index.ts';
import { between, checkOptions, POINT_READ_OPTIONS, type RunOptions } from './options.ts';
import type { Run } from './run.ts';
import type {
  Attribute,
  Distance,
  EdgeData,
  PointData,
  ProjectionData,
  ReadOptions,
} from './types.ts';
import { holdsPoints, readPoints } from './wasm/files.js';

/** A graph with no edges, whose nodes are the points. */
export function edgesOfPoints(count: number, points: PointData): EdgeData {
  const edges = {
    nodeCount: count,
    totalWeight: 0,
    ends: new Uint32Array(),
    weights: new Float64Array(),
    arcs: new Float64Array(),
    degrees: new Float64Array(count),
    points,
  };
  // Building it checks the values.
  graphHandle(edges);
  return edges;
}

function flattened(rows: ArrayLike<number>[]): Float64Array {
  if (!Array.isArray(rows) || !(rows[0]?.length > 0))
    throw new Error('Give a list of rows, each a list of numbers.');
  const odd = rows.findIndex((row) => row?.length !== rows[0].length);
  if (odd >= 0)
    throw new Error(
      `Row ${odd + 1} is ${rows[odd]?.length ?? 0} long, and row 1 is ${rows[0].length} long.`,
    );
  return Float64Array.from(
    rows.flatMap((row) => Array.from(row)),
    (it) => (typeof it === 'number' ? it : Number.NaN),
  );
}

export interface ConnectOptions {
  /** Links each point to this many of its nearest. */
  neighbours?: number;
  /** Links all points, with the weight exp(−d²/2σ²). */
  sigma?: number;
  distance?: Distance;
}

/** Items that are given by coordinates, or by the distances between them. */
export class Points {
  /** The points as nodes without edges, which is how a run sees them. */
  readonly graph: Graph;

  constructor(graph: Graph) {
    this.graph = graph;
  }

  /** Reads a table with one row a point, or a matrix of distances. Errors are as those of `Graph.read`. */
  static read(content: Content, name?: string, options: ReadOptions = {}): Points {
    checkOptions(options, POINT_READ_OPTIONS);
    const { columns, values, nodes, notes } = named(name, () =>
      readPoints(bytesOf(content), options),
    );
    return new Points(
      new Graph({ edges: edgesOfPoints(nodes.ids.length, { columns, values }), nodes, notes }),
    );
  }

  /** Whether a file is plainly a table of coordinates, and so no graph. */
  static areIn(content: Content): boolean {
    return holdsPoints(bytesOf(content));
  }

  static fromRows(rows: ArrayLike<number>[]): Points {
    const values = flattened(rows);
    const columns = Array.from(rows[0], (_, at) => `column ${at + 1}`);
    return new Points(new Graph({ edges: edgesOfPoints(rows.length, { columns, values }) }));
  }

  /** From a symmetric square. */
  static fromDistances(rows: ArrayLike<number>[]): Points {
    const values = flattened(rows);
    return new Points(new Graph({ edges: edgesOfPoints(rows.length, { columns: [], values }) }));
  }

  get #data(): PointData {
    return this.graph.data.edges.points as PointData;
  }

  get count(): number {
    return this.graph.nodeCount;
  }

  /** The names of the coordinates; none where distances are given. */
  get columns(): string[] {
    return this.#data.columns;
  }

  /** The coordinates or the distances, row by row. */
  get values(): Float64Array {
    return this.#data.values;
  }

  get labels(): string[] {
    return this.graph.labels;
  }

  get attributes(): Attribute[] {
    return this.graph.attributes;
  }

  get notes(): string[] {
    return this.graph.notes;
  }

  /** Every column with mean 0 and deviation 1. */
  standardised(): Points {
    const { data } = this.graph;
    const values = graphHandle(data.edges).standardised();
    return new Points(
      new Graph({ ...data, edges: edgesOfPoints(this.count, { ...this.#data, values }) }),
    );
  }

  /** Two columns as they are, more by their principal components, and distances by classical scaling. */
  projection(): ProjectionData {
    return graphHandle(this.graph.data.edges).projection();
  }

  /** A graph of the points' similarity. */
  connect(options: ConnectOptions): Graph {
    checkOptions(options, [
      { name: 'neighbours', ...between(1, 1e6, 1) },
      { name: 'sigma', ...between(1e-100, 1e100) },
      DISTANCE,
    ]);
    const { neighbours, sigma, distance } = options;
    if ((neighbours === undefined) === (sigma === undefined))
      throw new Error('Give one of the options neighbours and sigma.');
    const { edges, nodes } = this.graph.data;
    return new Graph({
      nodes,
      edges: graphHandle(edges).connect(
        neighbours ? { neighbours } : { gaussian: sigma as number },
        distance,
      ),
    });
  }

  run(method: MethodName, options: RunOptions = {}): Run {
    return this.graph.run(method, options);
  }
}
