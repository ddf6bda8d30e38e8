// The random graphs, with their options. The forms and the links follow from these.
import { between, checkOptions, SEED, type Setting, unknownName } from './options.ts';
import type { Generator } from './wasm/engine.js';

export type GeneratorOptions = Record<string, number | undefined>;

export interface GeneratorDescriptor {
  title: string;
  summary: string;
  options: Setting[];
  /** What to call the second level of groups, where there is one. */
  second?: string;
  /** The node attribute that holds it. */
  secondName?: string;
}

function option(
  name: string,
  label: string,
  initial: number | undefined,
  limits: [number, number],
  slider: Setting['slider'],
  help?: string,
): Setting {
  return {
    name,
    label,
    initial,
    slider,
    help,
    ...between(...limits, slider?.[2] === 1 || slider?.[2] === 10 ? 1 : undefined),
  };
}

const nodes = (initial: number): Setting =>
  option('nodes', 'Nodes', initial, [2, 2e6], [20, 1000, 10]);
const degree = (initial?: number): Setting =>
  option('degree', 'Mean degree', initial, [0, 2e6], [1, 30, 0.5]);
const groups = option('groups', 'Groups', 4, [1, 2e6], [1, 12, 1]);
const share = (name: string, label: string, initial: number, help: string): Setting =>
  option(name, label, initial, [0, 1], [0, 1, 0.01], help);
const mixing = share('mixing', 'Mixing μ', 0.2, 'The share of the edges that leave their group');
const seed: Setting = { ...SEED, label: 'Seed', initial: 1, help: undefined };

export const generators = {
  'erdos-renyi': {
    title: 'Erdős–Rényi',
    summary: 'Every pair is as likely to be linked as any other. No groups are planted.',
    options: [nodes(100), degree(4), seed],
  },
  'watts-strogatz': {
    title: 'Watts–Strogatz',
    summary: 'A ring of near neighbours with a few shortcuts. No groups are planted.',
    options: [
      nodes(100),
      { ...option('degree', 'Degree', 4, [2, 2e6], [2, 20, 1]), slider: [2, 20, 2] },
      share('rewiring', 'Rewiring', 0.1, 'The chance that an edge’s far end moves'),
      seed,
    ],
  },
  'ring-of-cliques': {
    title: 'Ring of cliques',
    summary: 'Complete groups, with one edge from each to the next.',
    options: [
      option('cliques', 'Cliques', 12, [3, 1e6], [3, 60, 1]),
      option('size', 'Nodes in each', 5, [2, 5000], [3, 8, 1]),
      option(
        'distant',
        'Distant clique',
        0,
        [0, 5000],
        [0, 30, 1],
        'The nodes of one more clique, which touches none',
      ),
    ],
    second: 'Cliques in pairs',
    secondName: 'pairs',
  },
  sbm: {
    title: 'Stochastic block model',
    summary: 'Equal groups, with edges likelier inside them. Groups can be nested.',
    options: [
      nodes(120),
      groups,
      degree(10),
      mixing,
      option('subgroups', 'Subgroups in each', 1, [1, 2e6], [1, 6, 1]),
      share(
        'submixing',
        'Submixing',
        0.25,
        'The share of a group’s own edges that join two subgroups',
      ),
      seed,
    ],
    second: 'Planted subgroups',
    secondName: 'subgroups',
  },
  lfr: {
    title: 'LFR',
    summary: 'Planted groups, with power laws for their sizes and for the degrees.',
    options: [
      nodes(200),
      mixing,
      degree(),
      option(
        'minDegree',
        'Least degree',
        undefined,
        [1, 2e6],
        [1, 30, 0.5],
        'In place of the mean',
      ),
      option('maxDegree', 'Largest degree', undefined, [1, 2e6], [5, 100, 1]),
      option('degreeExponent', 'Degree exponent τ₁', 2, [0, 10], [1, 4, 0.1]),
      option('minSize', 'Smallest group', undefined, [1, 2e6], [5, 100, 1]),
      option('maxSize', 'Largest group', undefined, [1, 2e6], [10, 300, 1]),
      option('sizeExponent', 'Size exponent τ₂', 1, [0, 10], [0, 3, 0.1]),
      seed,
    ],
  },
  farz: {
    title: 'FARZ',
    summary: 'A growing graph that closes triangles. Groups can overlap.',
    options: [
      nodes(200),
      groups,
      {
        ...mixing,
        label: 'Mixing 1 − β',
        help: 'The chance that an edge is tried in another group',
      },
      option('attempts', 'Edges a node, m', 5, [1, 1e4], [1, 15, 1]),
      option('memberships', 'Groups a node, r', 1, [1, 100], [1, 4, 1], 'Above 1, groups overlap'),
      share('overlap', 'Overlap q', 0.5, 'The chance of each further group'),
      option('closure', 'Closure α', 0.5, [-10, 10], [0, 2, 0.1], 'The pull of shared neighbours'),
      option(
        'assortativity',
        'Assortativity γ',
        0.5,
        [-10, 10],
        [-1, 1, 0.1],
        'The pull of a similar degree',
      ),
      option(
        'evenness',
        'Evenness φ',
        1,
        [1e-3, 1e9],
        [0.5, 100, 0.5],
        'Larger values even the sizes of the groups',
      ),
      share('spread', 'Spread t', 0, 'The chance of also linking to a new neighbour’s neighbours'),
      seed,
    ],
  },
} satisfies Record<string, GeneratorDescriptor>;

export type GeneratorName = keyof typeof generators;

export function generatorNamed(name: string): GeneratorDescriptor {
  if (!Object.hasOwn(generators, name))
    throw unknownName('generator', name, Object.keys(generators));
  return generators[name as GeneratorName];
}

/** Checks a generator's name and options, and gives what the Rust side takes. */
export function recipeOf(name: string, given: GeneratorOptions): [Generator, seed: number] {
  const { options } = generatorNamed(name);
  checkOptions(given, [...options, SEED]);
  const values = Object.fromEntries(options.map((it) => [it.name, given[it.name] ?? it.initial]));
  return [{ [name]: values } as unknown as Generator, given.seed ?? 1];
}
