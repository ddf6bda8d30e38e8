// Experiments made of many runs. Each has a function for one trial, which the page spreads over workers.
import { compare } from './agreement.ts';
import type { GeneratorName, GeneratorOptions } from './generators.ts';
import { Graph } from './graph.ts';
import { type MethodName, methodNamed, methods } from './methods/index.ts';
import { between, checkOptions, type RunOptions, SEED } from './options.ts';
import { engine } from './runtime.ts';
import type { Spread, Standing, WorkedBond } from './types.ts';

/** Undefined for no values. */
export function spread(values: ArrayLike<number>): Spread | undefined {
  return engine().spread(Float64Array.from(values));
}

/** Where `observed` stands among `draws`; undefined without any. */
export function standing(observed: number, draws: ArrayLike<number>): Standing | undefined {
  return engine().standing(observed, Float64Array.from(draws));
}

/** Q of a method's answer. */
export function scoreOf(graph: Graph, method: MethodName, options: RunOptions = {}): number {
  const { modularity } = graph.run(method, options);
  if (modularity === null) throw new Error('Modularity is undefined on a graph with no edges.');
  return modularity;
}

export interface SignificanceOptions {
  method?: MethodName;
  /** The method's own. */
  options?: RunOptions;
  draws?: number;
  seed?: number;
}

const ANY = { expects: 'given', accepts: (): boolean => true };

/** A method's Q on a graph, against its Q on rewirings that keep the degrees. */
export function significance(
  graph: Graph,
  given: SignificanceOptions = {},
): Standing & { draws: Float64Array } {
  checkOptions(given, [
    { name: 'method', ...ANY },
    { name: 'options', ...ANY },
    { name: 'draws', ...between(1, 1e6, 1) },
    SEED,
  ]);
  const { method = 'louvain', options, draws: length = 1000, seed } = given;
  const observed = scoreOf(graph, method, options);
  const draws = Float64Array.from({ length }, (_, draw) =>
    scoreOf(graph.rewired({ seed, draw }), method, options),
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
  const { truth, second } = graph.planted as NonNullable<Graph['planted']>;
  const [single, paired] = [truth, second].map(
    (it) => graph.modularity(it, { resolution }) as number,
  );
  const merge = graph.partition(truth, { resolution }).bond(0, truth.indexOf(1));
  return { edgeCount: graph.edgeCount, single, paired, merge };
}

/** One method on one generated graph. */
export interface Trial {
  generator: GeneratorName;
  options: GeneratorOptions;
  method: MethodName;
}

export interface TrialResult extends Trial {
  edgeCount: number;
  /** The mixing that the graph came to, and the Q of its planted groups. */
  mixing?: number;
  plantedModularity?: number;
  /** Why the method did not run, in place of all that follows. */
  refusal?: string;
  communities?: number;
  modularity?: number;
  milliseconds?: number;
  /** Against the planted groups. */
  ari?: number;
  nmi?: number;
  ami?: number;
}

export function trial(wanted: Trial): TrialResult {
  const graph = Graph.generate(wanted.generator, wanted.options);
  const truth = graph.planted?.truth.length ? graph.planted.truth : undefined;
  const facts = {
    ...wanted,
    edgeCount: graph.edgeCount,
    mixing: graph.planted?.mixing,
    plantedModularity: (truth && graph.modularity(truth)) ?? undefined,
  };
  try {
    const start = performance.now();
    const { membership, modularity } = graph.run(wanted.method, { seed: wanted.options.seed });
    const milliseconds = performance.now() - start;
    const { ari, nmi, ami } = truth ? compare(truth, membership) : ({} as Partial<TrialResult>);
    const communities = new Set(membership).size;
    return {
      ...facts,
      communities,
      modularity: modularity ?? undefined,
      milliseconds,
      ari,
      nmi,
      ami,
    };
  } catch (error) {
    if (!(error instanceof Error) || error instanceof WebAssembly.RuntimeError) throw error;
    return { ...facts, refusal: error.message };
  }
}

export interface BenchmarkOptions {
  generator?: GeneratorName;
  options?: GeneratorOptions;
  mixings?: number[];
  /** How many graphs for each mixing. */
  seeds?: number;
  methods?: MethodName[];
}

export const MIXINGS = [0.05, 0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8];

/** Seed by seed, so that a part of the list already covers every mixing. */
export function trialsOf(given: BenchmarkOptions = {}): Trial[] {
  checkOptions(given, [
    ...['generator', 'options', 'mixings', 'methods'].map((name) => ({ name, ...ANY })),
    { name: 'seeds', ...between(1, 1e4, 1) },
  ]);
  const { generator = 'lfr', options, mixings = MIXINGS, seeds = 5 } = given;
  const names = (given.methods ?? Object.keys(methods)).map(methodNamed);
  return Array.from({ length: seeds }, (_, index) =>
    names.flatMap((method) =>
      mixings.map((mixing) => ({
        generator,
        options: { ...options, mixing, seed: index + 1 },
        method,
      })),
    ),
  ).flat();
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
  return resolutions.map((resolution) => {
    const { membership, modularity: score } = graph.run(method, { ...options, resolution });
    if (score === null) throw new Error('Modularity is undefined on a graph with no edges.');
    return {
      resolution,
      membership,
      communities: new Set(membership).size,
      score,
      modularity: graph.modularity(membership) as number,
    };
  });
}
