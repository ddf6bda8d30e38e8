// The part of a worker that serves the labs of distances and spectra.
import { detour, distances, distancesTo, linkageCost, spacingProof } from '../engine/distances.ts';
import { Graph } from '../engine/graph.ts';
import { Points } from '../engine/points.ts';
import { energy, laplacian, type Spectrum, spectrum, sweepCuts } from '../engine/spectra.ts';
import type {
  Choice,
  Detour,
  Distance,
  EdgeData,
  Energy,
  FrameData,
  Laplacian,
  OutlineData,
  SpacingProof,
  SweepData,
} from '../engine/types.ts';
import { held } from '../session/held.ts';
import type { RunSpec } from '../state/state.ts';

/** `edges` stands in for the graph that is held. */
function graphOf(edges?: EdgeData): Graph {
  return edges ? new Graph({ edges }) : held.graph;
}

export const geometryJobs = {
  linkageCost,
  profiles: (rows: number[][]): EdgeData => Points.fromRows(rows).graph.data.edges,
  distances: (distance?: Distance, edges?: EdgeData): Float64Array =>
    distances(graphOf(edges), distance),
  distancesTo: (item: number, places: Float64Array, distance?: Distance): Float64Array =>
    distancesTo(new Points(held.graph), item, places, distance),
  detour: (distance?: Distance, edges?: EdgeData): Detour | undefined =>
    detour(graphOf(edges), distance),
  spacingProof: (rival: Uint32Array, distance?: Distance): SpacingProof =>
    spacingProof(held.graph, rival, distance),

  /** A run with its frame at `k` groups, or at the nearest cut that it has. */
  cut({ method, options }: RunSpec, k: number): { outline: OutlineData; frame: FrameData } {
    const { replay } = held.graph.run(method, options);
    const outline = replay.outline();
    const { cutCounts, cutSteps } = outline.dendrogram;
    return { outline, frame: replay.frame(cutSteps.at(cutCounts.findIndex((it) => it <= k)) ?? 0) };
  },

  /** The graph with each of `pairs` linked if it was not, and else unlinked. */
  toggled(pairs: Choice[]): EdgeData {
    const { ends, weights, nodeCount } = held.graph;
    const edges = new Map(
      Array.from({ length: ends.length / 2 }, (_, at) => [
        `${ends[2 * at]},${ends[2 * at + 1]}`,
        weights?.[at] ?? 1,
      ]),
    );
    for (const pair of pairs.map(String)) if (!edges.delete(pair)) edges.set(pair, 1);
    return Graph.fromEdges(
      nodeCount,
      [...edges.keys()].flatMap((it) => it.split(',').map(Number)),
      [...edges.values()],
    ).data.edges;
  },
  componentsOf: (edges: EdgeData): Uint32Array => graphOf(edges).components(),
  laplacian: (form: Laplacian, edges?: EdgeData): Float64Array => laplacian(graphOf(edges), form),
  spectrum: (form: Laplacian, count?: number, edges?: EdgeData): Spectrum =>
    spectrum(graphOf(edges), { laplacian: form, count }),
  energy: (values: ArrayLike<number>): Energy => energy(held.graph, values),
  sweepCuts: (values: Float64Array): SweepData => sweepCuts(held.graph, values),
};
