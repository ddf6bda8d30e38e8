import type { Labels } from './labels.ts';
import type { Closeness, Distance, Laplacian, Linkage, Override } from './types.ts';

export interface RunOptions {
  /** γ. Larger values give more communities. */
  resolution?: number;
  /** Shuffles the order of visits. Without it they go in node order. Local: the node to start from. */
  seed?: number;
  /** Answer with the cut of k communities rather than the best. Spectral and TopLeaders: the number of groups. */
  k?: number;
  /** Louvain: visit every node in each sweep, or only those with a neighbour that moved. */
  sweeps?: 'full' | 'changed';
  /** Girvan–Newman: whether betweenness is computed again after each removal. */
  recompute?: boolean;
  linkage?: Linkage;
  /** Euclidean for points and hops for a graph, unless it is given. */
  distance?: Distance;
  laplacian?: Laplacian;
  /** Leiden: how often it may start again from its own answer. */
  rounds?: number;
  /** Walktrap: the length of a walk. */
  steps?: number;
  /** Infomap: how many runs to take the best of. */
  trials?: number;
  closeness?: Closeness;
  /** Louvain and Leiden: the membership to start from, in place of every node on its own. */
  start?: Labels;
  /** Decisions to take instead of the method's own. */
  overrides?: Override[];
}

export type OptionValue = number | string | boolean;

/** What an option accepts. */
export interface OptionRule {
  name: string;
  /** Completes "It must be …". */
  expects: string;
  accepts(value: unknown): boolean;
}

/** Something that the page lets the user set. Its control and its place in a link follow from this. */
export interface Setting extends OptionRule {
  label: string;
  help?: string;
  initial?: OptionValue;
  /** Without these, it is a number or a text. */
  choices?: { value: OptionValue; label: string }[];
  /** The range that is worth sliding through. Its field takes any value that it accepts. */
  slider?: [least: number, most: number, step: number];
  /** The increment of a number field. */
  increment?: number;
  /** It is kept as text, even if it looks like a number. */
  isText?: boolean;
  /** It names a node, which the page and its links count from 1. */
  isNode?: boolean;
}

export type Input = 'graph' | 'points' | 'distances';

export interface OptionDescriptor extends Setting {
  /** Whether the page offers it, or one of its choices, for an input. */
  suits?(input: Input, value?: OptionValue): boolean;
  name: Exclude<keyof RunOptions, 'overrides' | 'start'>;
  /** Set if the option spoils the method on purpose: what to call the unspoilt run beside it. */
  contrast?: string;
}

const MAX_COUNT = 2 ** 32 - 1;

function isCount(value: unknown): value is number {
  return Number.isInteger(value) && (value as number) >= 0 && (value as number) <= MAX_COUNT;
}

const COUNT = { expects: `a whole number from 0 to ${MAX_COUNT}`, accepts: isCount };

export function oneOf(...values: OptionValue[]): Omit<OptionRule, 'name'> {
  return {
    expects: values.join(' or '),
    accepts: (value) => values.includes(value as OptionValue),
  };
}

/** The first is the default. */
export function choiceOf(
  ...choices: [value: OptionValue, label: string][]
): Omit<Setting, 'name' | 'label'> {
  return {
    initial: choices[0][0],
    choices: choices.map(([value, label]) => ({ value, label })),
    ...oneOf(...choices.map(([value]) => value)),
  };
}

/** `grain` is 1 for whole numbers. */
export function between(least: number, most: number, grain?: 1): Omit<OptionRule, 'name'> {
  return {
    expects: `a ${grain ? 'whole ' : ''}number from ${least} to ${most}`,
    accepts: (value) =>
      typeof value === 'number' &&
      value >= least &&
      value <= most &&
      (!grain || Number.isInteger(value)),
  };
}

/** An option that is checked where it is used. */
export function unchecked(name: string): OptionRule {
  return { name, expects: 'anything', accepts: () => true };
}

export const START: OptionRule = {
  name: 'start',
  expects: 'a membership',
  accepts: (value) => Array.isArray(value) || ArrayBuffer.isView(value),
};

export const RESOLUTION = {
  name: 'resolution',
  label: 'Resolution γ',
  help: 'Larger values give more, smaller communities. Gephi’s setting runs the other way.',
  initial: 1,
  increment: 0.1,
  ...between(0, 1e6),
} satisfies OptionDescriptor;

export const RESOLUTION_SHOWN: OptionDescriptor = {
  ...RESOLUTION,
  help: 'It bears on the Q that is shown, and not on the answer.',
};

export const RESOLUTION_OF_GRAPHS: OptionDescriptor = {
  ...RESOLUTION,
  suits: (input) => input === 'graph',
};

export const SEED: OptionDescriptor = {
  name: 'seed',
  label: 'Seed',
  help: 'Leave it empty to visit the nodes in order, as by hand. A seed shuffles them.',
  increment: 1,
  ...COUNT,
};

const OVERRIDES: OptionRule = {
  name: 'overrides',
  expects: 'a list such as [{ step: 9, choice: [2, 13] }]',
  accepts: (value) =>
    Array.isArray(value) &&
    value.every(
      (it) =>
        isCount(it?.step) &&
        Array.isArray(it.choice) &&
        it.choice.length === 2 &&
        it.choice.every(isCount),
    ),
};

/** Every method takes these, whether or not it has a use for a seed. */
export const COMMON_OPTIONS: OptionRule[] = [RESOLUTION, SEED, { name: 'k', ...COUNT }, OVERRIDES];

function isColumn(value: unknown): boolean {
  return typeof value === 'string' || isCount(value);
}

export const JOIN_OPTIONS: OptionRule[] = [
  {
    name: 'source',
    expects: 'a column’s name, its index from 0, or false',
    accepts: (value) => isColumn(value) || value === false,
  },
];

export const READ_OPTIONS: OptionRule[] = [
  { name: 'header', ...oneOf(true, false) },
  { name: 'layout', ...oneOf('edges', 'matrix', 'lists', 'two-mode', 'chains') },
  { name: 'hashtags', ...oneOf(true, false) },
  { name: 'missing', ...oneOf('skip', 'keep') },
  ...['source', 'target'].map((name) => ({
    name,
    expects: 'a column’s name or its index from 0',
    accepts: isColumn,
  })),
  {
    name: 'weight',
    expects: 'a column’s name, its index from 0, or false',
    accepts: (value) => isColumn(value) || value === false,
  },
  { name: 'sheet', ...COUNT },
  { name: 'positions', ...oneOf(true, false) },
  { name: 'directed', ...oneOf(true, false) },
  { name: 'loops', ...oneOf(true, false) },
  { name: 'threshold', expects: 'a number', accepts: Number.isFinite },
  { name: 'strongest', ...COUNT },
  { name: 'negative', ...oneOf('drop', 'absolute') },
  { name: 'spelling', ...oneOf('exact', 'loose') },
  { name: 'decimal', ...oneOf('point', 'comma') },
];

export const POINT_READ_OPTIONS: OptionRule[] = [
  { name: 'layout', ...oneOf('points', 'matrix') },
  { name: 'missing', ...oneOf('skip') },
  { name: 'source', ...oneOf(false) },
  ...READ_OPTIONS.filter((it) => ['header', 'sheet', 'decimal'].includes(it.name)),
];

function show(value: unknown): string {
  return typeof value === 'object' ? JSON.stringify(value) : `“${String(value).slice(0, 60)}”`;
}

export function unknownName(kind: string, name: unknown, known: Iterable<string>): Error {
  return new Error(
    `There is no ${kind} ${show(name)}. Use one of: ${[...new Set(known)].join(', ')}.`,
  );
}

export function checkOptions(options: object, rules: OptionRule[]): void {
  for (const [name, value] of Object.entries(options)) {
    const rule = rules.find((it) => it.name === name);
    if (!rule) {
      throw unknownName(
        'option',
        name,
        rules.map((it) => it.name),
      );
    }
    if (value !== undefined && !rule.accepts(value)) {
      throw new Error(`The option ${name} must be ${rule.expects}, not ${show(value)}.`);
    }
  }
}

export function requireCount(what: string, value: number): number {
  if (!isCount(value)) throw new Error(`${what} must be ${COUNT.expects}, not ${show(value)}.`);
  return value;
}
