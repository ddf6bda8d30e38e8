// A graph's Laplacian, and what a number on each node says about its cuts.
import type { Graph } from './graph.ts';
import { graphHandle } from './handles.ts';
import { LAPLACIAN } from './methods/spectral.ts';
import { between, checkOptions } from './options.ts';
import type { Energy, Laplacian, SpectrumData, SweepData } from './types.ts';

export interface Spectrum extends Omit<SpectrumData, 'vectors'> {
  vectors: Float64Array[];
}

/** Row by row. */
export function laplacian(graph: Graph, form: Laplacian = 'plain'): Float64Array {
  checkOptions({ laplacian: form }, [LAPLACIAN]);
  return graphHandle(graph.data.edges).laplacian(form);
}

/** The `count` lowest eigenvalues with their eigenvectors. Without a count: all up to 600 nodes, and else 13. */
export function spectrum(
  graph: Graph,
  options: { laplacian?: Laplacian; count?: number } = {},
): Spectrum {
  checkOptions(options, [LAPLACIAN, { name: 'count', ...between(0, 1e6, 1) }]);
  const { nodeCount } = graph;
  const { vectors, ...rest } = graphHandle(graph.data.edges).spectrum(
    options.laplacian ?? 'plain',
    options.count ?? (nodeCount <= 600 ? nodeCount : 13),
  );
  return {
    ...rest,
    vectors: Array.from(rest.values, (_, at) =>
      vectors.subarray(at * nodeCount, (at + 1) * nodeCount),
    ),
  };
}

/** xᵀLx, edge by edge. */
export function energy(graph: Graph, values: ArrayLike<number>): Energy {
  return graphHandle(graph.data.edges).energy(Float64Array.from(values));
}

/** The cut, ratio cut and normalised cut at every threshold on `values`. */
export function sweepCuts(graph: Graph, values: ArrayLike<number>): SweepData {
  return graphHandle(graph.data.edges).sweep(Float64Array.from(values));
}
