// Experiments made of many runs. Each has a function for one trial, which the page spreads over workers.
import { compare } from './agreement.ts';
import { type GeneratorOptions, recipeOf } from './generators.ts';
import { Graph } from './graph.ts';
import { type MethodName, methodNamed, nodeOptionOf } from './methods/index.ts';
import { between, checkOptions, type RunOptions, SEED, unchecked } from './options.ts';
import { engine } from './runtime.ts';
import { type BenchmarkOptions, type Trial, type TrialResult, trialsOf } from './trials.ts';
import type { Planted, Spread, Standing, WorkedBond } from './types.ts';

function finite(values: ArrayLike<number>): Float64Array {
  const numbers = Float64Array.from(values);
  const odd = numbers.findIndex((it) => !Number.isFinite(it));
  if (odd >= 0) throw new Error(`Value ${odd} is ${values[odd]}, and no finite number.`);
  return numbers;
}

/** Undefined for no values. */
export function spread(values: ArrayLike<number>): Spread | undefined {
  return engine().spread(finite(values));
}

/** Where `observed` stands among `draws`; undefined without any. */
export function standing(observed: number, draws: ArrayLike<number>): Standing | undefined {
  return engine().standing(finite([observed])[0], finite(draws));
}

/** A method's answer, on a graph that must have a Q. */
export function scored(
  graph: Graph,
  method: MethodName,
  options: RunOptions = {},
): { membership: Uint32Array; modularity: number } {
  const { membership, modularity } = graph.run(method, options);
  if (modularity === null) throw new Error('Modularity is undefined on a graph with no edges.');
  return { membership, modularity };
}

export interface SignificanceOptions {
  method?: MethodName;
  /** The method's own. */
  options?: RunOptions;
  draws?: number;
  seed?: number;
}

/** A method's Q on a graph, against its Q on rewirings that keep the degrees. */
export function significance(
  graph: Graph,
  given: SignificanceOptions = {},
): Standing & { draws: Float64Array } {
  checkOptions(given, [
    ...['method', 'options'].map(unchecked),
    { name: 'draws', ...between(1, 1e6, 1) },
    SEED,
  ]);
  const { method = 'louvain', options, draws: length = 1000, seed } = given;
  const observed = scored(graph, method, options).modularity;
  const draws = Float64Array.from(
    { length },
    (_, draw) => scored(graph.rewired({ seed, draw }), method, options).modularity,
  );
  return { ...(standing(observed, draws) as Standing), draws };
}

export interface RingLimit {
  edgeCount: number;
  /** Q with each clique on its own, and with the cliques in pairs. */
  single: number;
  paired: number;
  /** What joining two neighbouring cliques brings. */
  merge: WorkedBond;
}

/** The resolution limit, on the graph that 'ring-of-cliques' gives for `ring`. */
export function ringLimit(ring: GeneratorOptions, resolution?: number): RingLimit {
  const graph = Graph.generate('ring-of-cliques', ring);
  const { truth, second } = graph.planted as Planted;
  const [single, paired] = [truth, second].map(
    (it) => graph.modularity(it, { resolution }) as number,
  );
  const merge = graph.partition(truth, { resolution }).bond(0, truth.indexOf(1));
  return { edgeCount: graph.edgeCount, single, paired, merge };
}

/** A browser's clock is coarse, so a quick run is repeated for this long. */
const TIMING_MS = 2;

export function timed<T>(run: () => T): { result: T; milliseconds: number } {
  const start = performance.now();
  const result = run();
  let runs = 1;
  for (; performance.now() - start < TIMING_MS; runs++) run();
  return { result, milliseconds: (performance.now() - start) / runs };
}

export function trial(wanted: Trial): TrialResult {
  recipeOf(wanted.generator, wanted.options);
  const method = methodNamed(wanted.method);
  try {
    const graph = Graph.generate(wanted.generator, wanted.options);
    const { truth, mixing } = graph.planted as Planted;
    const run = (): ReturnType<typeof scored> =>
      scored(graph, method, { seed: nodeOptionOf(method) ? undefined : wanted.options.seed });
    // This also loads the graph, which is no part of a method's time.
    const plantedModularity = graph.modularity(
      truth.length > 0 ? truth : graph.components(),
    ) as number;
    const {
      result: { membership, modularity },
      milliseconds,
    } = timed(run);
    const facts = {
      ...wanted,
      edgeCount: graph.edgeCount,
      communities: new Set(membership).size,
      modularity,
      milliseconds,
    };
    if (truth.length === 0) return facts;
    const { ari, nmi, ami } = compare(truth, membership);
    return { ...facts, mixing, plantedModularity, ari, nmi, ami };
  } catch (error) {
    if (!(error instanceof Error) || error instanceof WebAssembly.RuntimeError) throw error;
    return { ...wanted, refusal: error.message };
  }
}

/** Every method against the planted groups, as the mixing grows. */
export function benchmark(options: BenchmarkOptions = {}): TrialResult[] {
  return trialsOf(options).map(trial);
}

export interface SweepPoint {
  resolution: number;
  membership: Uint32Array;
  communities: number;
  /** Q at this γ, which is what the method sought, and the same partition's Q at γ = 1. */
  score: number;
  modularity: number;
}

/** A method's answer at each γ. */
export function sweepResolution(
  graph: Graph,
  resolutions: number[],
  method: MethodName = 'louvain',
  options: RunOptions = {},
): SweepPoint[] {
  if (!Array.isArray(resolutions)) throw new Error('The resolutions must be an array.');
  return resolutions.map((resolution) => {
    const { membership, modularity: score } = scored(graph, method, { ...options, resolution });
    return {
      resolution,
      membership,
      communities: new Set(membership).size,
      score,
      modularity: graph.modularity(membership) as number,
    };
  });
}
