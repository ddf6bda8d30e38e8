// How central each node is.
import { between, checkOptions, SEED, unknownName } from './options.ts';
import type { Centrality } from './types.ts';
import type { Question } from './wasm/engine.js';

export const CENTRALITIES: Record<Centrality, string> = {
  degree: 'Degree',
  'in-degree': 'In-degree',
  'out-degree': 'Out-degree',
  eigenvector: 'Eigenvector',
  katz: 'Katz',
  pagerank: 'PageRank',
  authority: 'HITS authority',
  hub: 'HITS hub',
  closeness: 'Closeness',
  harmonic: 'Harmonic',
  betweenness: 'Betweenness',
};

export interface CentralityOptions {
  /** Katz's discount on each step, or PageRank's chance to follow an arc. */
  alpha?: number;
  /** Stops an iteration after this many rounds. */
  rounds?: number;
  /** The node whose score is opened. */
  node?: number;
}

export function questionOf(measure: Centrality, options: CentralityOptions): Question {
  if (!Object.hasOwn(CENTRALITIES, measure))
    throw unknownName('centrality', measure, Object.keys(CENTRALITIES));
  checkOptions(options, [
    { name: 'alpha', ...between(0, 1e150) },
    { ...SEED, name: 'rounds' },
    { ...SEED, name: 'node' },
  ]);
  return { measure, alpha: options.alpha, rounds: options.rounds, node: options.node };
}
