export {
  type Cover,
  coMembership,
  compare,
  compareCovers,
  contingency,
  landscape,
  overlaps,
  randomLabels,
} from './agreement.ts';
export type { CentralityOptions } from './centrality.ts';
export { detour, distances, distancesTo, linkageCost, spacingProof } from './distances.ts';
export {
  benchmark,
  type RingLimit,
  ringLimit,
  type SweepPoint,
  significance,
  spread,
  sweepResolution,
  trial,
} from './experiments.ts';
export { type GeneratorName, type GeneratorOptions, generators } from './generators.ts';
export { Graph, type GraphData, type Joined } from './graph.ts';
export { init } from './init.ts';
export { groupsOf, type Labels } from './labels.ts';
export { type MethodName, methods } from './methods/index.ts';
export type { RunOptions } from './options.ts';
export { Partition } from './partition.ts';
export { type ConnectOptions, Points } from './points.ts';
export { Replay } from './replay.ts';
export { Run, type Snapshot } from './run.ts';
export { energy, laplacian, type Spectrum, spectrum, sweepCuts } from './spectra.ts';
export type { BenchmarkOptions, Trial, TrialResult } from './trials.ts';
export type * from './types.ts';
