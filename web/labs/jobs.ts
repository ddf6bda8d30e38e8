// The part of a worker that serves the labs: the library, asked about the graph that the worker holds.
import {
  coMembership,
  compare,
  compareCovers,
  contingency,
  landscape,
  overlaps,
  randomLabels,
  slotsOf,
} from '../engine/agreement.ts';
import {
  type RingLimit,
  ringLimit,
  type SweepPoint,
  scored,
  spread,
  standing,
  sweepResolution,
  trial,
} from '../engine/experiments.ts';
import { type GeneratorOptions, generators } from '../engine/generators.ts';
import { Graph } from '../engine/graph.ts';
import type { Labels } from '../engine/labels.ts';
import { fixed, short } from '../engine/narration/text.ts';
import type {
  Choice,
  EdgeData,
  FoldData,
  FrameData,
  ModularityWorking,
  OptimumData,
  PairCount,
  Planted,
  RolesData,
  Spread,
} from '../engine/types.ts';
import { held } from '../session/held.ts';
import { type Network, rounded } from '../session/network.ts';
import { readRecipe } from '../state/recipe.ts';
import type { RunSpec } from '../state/state.ts';

type Measure = 'components' | 'cores' | 'cliques' | 'clustering' | 'paths';

function answerOf(graph: Graph, { method, options }: RunSpec): FrameData {
  const run = graph.run(method, options);
  return run.replay.frame(run.answerStep);
}

export function generateNetwork(key: string): { network: Network; planted: Planted } {
  const { name, options } = readRecipe(key);
  const graph = Graph.generate(name, options);
  const planted = graph.planted as Planted;
  const ids = graph.ids.map((_, node) => String(node + 1));
  const mixing = planted.mixing === undefined ? '' : `, and its mixing ${fixed(planted.mixing, 3)}`;
  const notes = [
    generators[name].summary,
    `Its mean degree is ${short(planted.degree, 3)}${mixing}.`,
  ];
  const positions = rounded(graph.positions ?? graph.layout());
  const { title } = generators[name];
  return {
    network: {
      key,
      title,
      edges: graph.data.edges,
      ids,
      labels: ids,
      attributes: graph.attributes,
      positions,
      notes,
    },
    planted,
  };
}

export const labJobs = {
  coMembership,
  compare,
  compareCovers,
  landscape,
  overlaps,
  randomLabels,
  slotsOf,
  standing,
  trial,
  generateNetwork,
  tableOf: (a: Labels, b: Labels): ReturnType<typeof contingency> => contingency(a, b),
  typedTable: (counts: number[][]): ReturnType<typeof contingency> => contingency(counts),
  spreads: (lists: number[][]): (Spread | undefined)[] => lists.map(spread),
  ringLimits: (rings: GeneratorOptions[], resolution?: number): RingLimit[] =>
    rings.map((it) => ringLimit(it, resolution)),

  /** `edges` stands in for the graph that is held. */
  paint: (slots: Uint32Array, resolution?: number, edges?: EdgeData): FrameData =>
    (edges ? new Graph({ edges }) : held.graph).partition(slots, { resolution }).frame(),
  answer: (spec: RunSpec, edges?: EdgeData): FrameData =>
    answerOf(edges ? new Graph({ edges }) : held.graph, spec),
  bestSlots: (resolution?: number): Uint32Array =>
    slotsOf(held.graph.optimum({ resolution, seconds: 0 }).membership),
  optimum: (
    resolution: number | undefined,
    seconds: number,
    onProgress?: (best: OptimumData) => void,
  ): OptimumData => held.graph.optimum({ resolution, seconds }, onProgress),
  working: (slots: Uint32Array, resolution?: number): ModularityWorking | undefined =>
    held.graph.partition(slots, { resolution }).working(),
  modulesOf: (slots: Uint32Array): FoldData => held.graph.partition(slots).modules(),
  surplus: (resolution?: number, slots?: Uint32Array): Float64Array =>
    slots
      ? held.graph.partition(slots, { resolution }).matrix()
      : held.graph.modularityMatrix({ resolution }),
  roles: (slots: Uint32Array): RolesData => held.graph.partition(slots).roles(),
  structure: (measure: Measure): ReturnType<Graph[Measure]> => held.graph[measure](),

  stubs: (seed: number, draw: number): Uint32Array => held.graph.stubs({ seed, draw }),
  countPair: (pair: Choice, draws: number, seed: number): PairCount =>
    held.graph.countPair(pair, { draws, seed }),
  rewiredScores: ({ method, options }: RunSpec, seed: number, draws: number[]): number[] =>
    draws.map((draw) => scored(held.graph.rewired({ seed, draw }), method, options).modularity),
  rewired(seed: number, draw: number): Pick<Network, 'edges' | 'positions'> {
    const graph = held.graph.rewired({ seed, draw });
    return { edges: graph.data.edges, positions: graph.layout() };
  },

  sweep: ({ method, options }: RunSpec, resolution: number): SweepPoint =>
    sweepResolution(held.graph, [resolution], method, options)[0],
  seeded: (
    { method, options }: RunSpec,
    seeds: number[],
  ): { seed: number; membership: Uint32Array; modularity: number }[] =>
    seeds.map((seed) => ({ seed, ...scored(held.graph, method, { ...options, seed }) })),
};
