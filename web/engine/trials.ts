// What a benchmark is made of. Listing its trials takes no wasm, so the page does that itself.
import { type GeneratorName, type GeneratorOptions, generatorNamed } from './generators.ts';
import { type MethodName, methodNamed, methods } from './methods/index.ts';
import { between, checkOptions, unchecked } from './options.ts';

/** One method on one generated graph. */
export interface Trial {
  generator: GeneratorName;
  options: GeneratorOptions;
  method: MethodName;
}

export interface TrialResult extends Trial {
  /** Why the graph could not be made or the method did not run, in place of all that follows. */
  refusal?: string;
  edgeCount?: number;
  /** The mixing that the graph came to, and the Q of its planted groups. */
  mixing?: number;
  plantedModularity?: number;
  communities?: number;
  modularity?: number;
  milliseconds?: number;
  /** Against the planted groups. */
  ari?: number;
  nmi?: number;
  ami?: number;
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

/** Seed by seed and the slow methods last, so that a part of the list already shows the curves. */
export function trialsOf(given: BenchmarkOptions = {}): Trial[] {
  checkOptions(given, [
    ...['generator', 'options', 'mixings', 'methods'].map(unchecked),
    { name: 'seeds', ...between(1, 1e4, 1) },
  ]);
  const { generator = 'lfr', options, mixings = MIXINGS, seeds = 5 } = given;
  if (!generatorNamed(generator).options.some((it) => it.name === 'mixing'))
    throw new Error(`${generator} has no mixing to vary, so it makes no benchmark.`);
  const names = (given.methods ?? Object.keys(methods)).map(methodNamed);
  const all = Array.from({ length: seeds }, (_, index) =>
    names.flatMap((method) =>
      mixings.map((mixing) => ({
        generator,
        options: { ...options, mixing, seed: index + 1 },
        method,
      })),
    ),
  ).flat();
  return all.sort(
    (a, b) => Number(methods[a.method].isSlow ?? 0) - Number(methods[b.method].isSlow ?? 0),
  );
}
