// The parts of a link that say what the explorer or a lab shows. Nodes and communities count from 1 there.
import { methodNamed, methods, nodeOptionOf, requestOf, takesK } from '../engine/methods/index.ts';
import { checkOptions, type OptionValue, unknownName } from '../engine/options.ts';
import type { Choice, Override } from '../engine/types.ts';
import { AT_URL } from './graph-key.ts';
import { type LabDescriptor, type LabName, labs, settingsOf } from './labs.ts';
import { among, count, encoded, flag, malformed, type Part } from './link-parts.ts';
import { isPainting } from './painting.ts';
import {
  EXPLORER_PANELS,
  firstViewOf,
  HIDEABLE,
  INITIAL,
  LAB_PANELS,
  PANELS,
  type Placement,
  SPEEDS,
  type State,
  specOf,
  VIEWS,
} from './state.ts';

const LINK_VERSION = '1';
/** What mail programs and social sites add to links. */
const TRACKING = /^(utm_\w+|fbclid|gclid)$/;

function node(name: string, text: string): number {
  return count(name, text, 1, 'a node’s number, from 1') - 1;
}

function readChoice(name: string, text: string): Choice {
  const ids = text.split('-');
  if (ids.length !== 2) throw malformed(name, text, 'a pair such as 3-14');
  return [node(name, ids[0]), node(name, ids[1])];
}

export function writeChoice([a, b]: Choice): string {
  return `${a + 1}-${b + 1}`;
}

function readOverride(text: string): Override {
  const [step, choice, ...rest] = text.split(':');
  if (!choice || rest.length > 0)
    throw malformed('choose', text, 'a step and a pair such as 9:3-14');
  return {
    step: count('choose', step, 0, 'a step and a pair'),
    choice: readChoice('choose', choice),
  };
}

function readPlacement(name: string, text: string): Placement {
  const [id, ...point] = text.split(':');
  if (point.length !== 2 || !point.every((it) => /^-?\d{1,6}(\.\d+)?$/.test(it))) {
    throw malformed(name, text, 'a node and a position such as 3:1.5:-2');
  }
  return [node(name, id), Number(point[0]), Number(point[1])];
}

function placements(name: 'moved' | 'placed'): Part {
  return {
    read: (text) => ({ [name]: text.split(',').map((it) => readPlacement(name, it)) }),
    write: (state) =>
      state[name]
        .map(([id, ...point]) => [id + 1, ...point.map((it) => Number(it.toFixed(2)))].join(':'))
        .join() || undefined,
  };
}

function painting(name: string, text: string): string {
  if (!isPainting(text)) throw malformed(name, text, 'a capital letter or - for each node');
  return text;
}

function openingOf(lab?: LabName): Pick<State, 'graph' | 'method'> {
  const { graph = INITIAL.graph, method = INITIAL.method }: Partial<LabDescriptor> = lab
    ? labs[lab]
    : {};
  return { graph, method };
}

function unless<T>(value: T, initial: T): T | undefined {
  return value === initial ? undefined : value;
}

export const VIEW_PARTS: Record<string, Part> = {
  v: {
    read(text) {
      if (text !== LINK_VERSION) throw new Error('It was made by a newer release of Modscope.');
      return {};
    },
    // A link without a version is of version 1.
    write: () => undefined,
  },
  lab: {
    read(text) {
      const lab = among('lab', text, Object.keys(labs) as LabName[]);
      return { lab, ...openingOf(lab) };
    },
    write: ({ lab }) => lab,
  },
  graph: {
    read: (graph) => ({ graph }),
    write: ({ graph, lab }) =>
      graph.startsWith(AT_URL) || (lab && graph === openingOf(lab).graph) ? undefined : graph,
  },
  url: {
    read: (url) => ({ graph: AT_URL + url }),
    write: ({ graph }) => (graph.startsWith(AT_URL) ? graph.slice(AT_URL.length) : undefined),
  },
  method: {
    read: (text) => ({ method: methodNamed(text), view: firstViewOf(methodNamed(text)) }),
    write: (state) => unless(state.method, openingOf(state.lab).method),
  },
  start: { read: (text) => ({ start: painting('start', text) }), write: ({ start }) => start },
  choose: {
    read: (text) => ({
      overrides: text
        .split(',')
        .map(readOverride)
        .sort((a, b) => a.step - b.step),
    }),
    write: ({ overrides }) =>
      overrides.map((it) => `${it.step}:${writeChoice(it.choice)}`).join() || undefined,
  },
  k: {
    read: (text, { method }) =>
      takesK(method) ? {} : { step: { k: count('k', text, 1, 'a number of communities') } },
    write: ({ step }) => (typeof step === 'object' ? step.k : undefined),
  },
  step: {
    read: (text) => ({
      step:
        text === 'best' || text === 'end'
          ? text
          : count('step', text, 0, 'a whole number, best or end'),
    }),
    write: ({ step }) => (typeof step === 'object' ? undefined : unless(step, 0)),
  },
  by: {
    read: (text, { method }) => ({
      by: among(
        'step size',
        text,
        methods[method].stepSizes.map((it) => it.name),
      ),
    }),
    write: ({ by, method }) => unless(by, methods[method].stepSizes[0].name),
  },
  speed: {
    read: (text) => ({ speed: among('speed', text, SPEEDS) }),
    write: (state) => unless(state.speed, INITIAL.speed),
  },
  view: {
    read: (text) => ({ view: among('view', text, VIEWS) }),
    write: (state) => unless(state.view, firstViewOf(state.method)),
  },
  panel: {
    read: (text) => ({ panel: among('panel', text, PANELS) }),
    write: (state) => unless(state.panel, INITIAL.panel),
  },
  truth: { read: (truth) => ({ truth }), write: (state) => state.truth },
  unfold: flag('unfold', 'unfold'),
  hide: {
    read: (text) => ({ hide: text.split(',').map((it) => among('thing to hide', it, HIDEABLE)) }),
    write: ({ hide }) => hide.join() || undefined,
  },
  revealed: flag('revealed', 'isRevealed'),
  panels: {
    read: (text) => ({
      panels:
        text === 'none'
          ? []
          : text.split(',').map((it) => among('panel', it, [...EXPLORER_PANELS, ...LAB_PANELS])),
    }),
    write: ({ panels }) => panels && (panels.join() || 'none'),
  },
  open: {
    read: (text) => ({ open: text === 'q' ? text : readChoice('open', text) }),
    write: ({ open }) => (Array.isArray(open) ? writeChoice(open) : open),
  },
  source: {
    read: (text) => ({ source: node('source', text) }),
    write: ({ source }) => (source === undefined ? undefined : source + 1),
  },
  node: {
    read: (text) => ({ node: node('node', text) }),
    write: (state) => (typeof state.node === 'number' ? state.node + 1 : undefined),
  },
  paint: { read: (text) => ({ paint: painting('paint', text) }), write: ({ paint }) => paint },
  moved: placements('moved'),
  placed: placements('placed'),
};

function readOptionValue(text: string): OptionValue {
  if (text === 'true' || text === 'false') return text === 'true';
  return text.trim() === '' || Number.isNaN(Number(text)) ? text : Number(text);
}

/** Throws an error that names the part that is wrong. `others` are the names of parts to pass over. */
export function readView(given: URLSearchParams, others: string[]): State {
  let state = INITIAL;
  for (const [name, part] of Object.entries(VIEW_PARTS)) {
    const text = given.get(name);
    if (text !== null) state = { ...state, ...part.read(text, state) };
  }
  const own = methods[state.method].options;
  const ofLab = settingsOf(state.lab);
  const known = [
    ...Object.keys(VIEW_PARTS),
    ...[...own, ...ofLab].map((option) => option.name),
    'seed',
  ];
  const settings: State['settings'] = {};
  const options: Record<string, OptionValue> = {};
  for (const [name, text] of given) {
    if (TRACKING.test(name) || others.includes(name)) continue;
    if (!known.includes(name) && given.has('url'))
      throw new Error(
        `There is no link part “${name.slice(0, 60)}”. If it belongs to the url, write that & as %26.`,
      );
    if (!known.includes(name)) throw unknownName('link part', name, [...known, ...others]);
    if (Object.hasOwn(VIEW_PARTS, name) && !(name === 'k' && takesK(state.method))) continue;
    const described = [...own, ...ofLab].find((it) => it.name === name);
    const value = described?.isText
      ? text
      : described?.isNode
        ? node(name, text)
        : readOptionValue(text);
    if (value !== described?.initial)
      (ofLab.some((it) => it === described) ? settings : options)[name] = value;
  }
  state = { ...state, options, settings };
  requestOf(state.method, specOf(state).options);
  checkOptions(settings, ofLab);
  return state;
}

/** It always names a graph or a lab. */
export function writeView(state: State): string {
  const parts = Object.entries(VIEW_PARTS).map(([name, part]): [string, unknown] => [
    name,
    part.write(state),
  ]);
  const after = parts.findIndex(([name]) => name === 'method') + 1;
  const own = Object.entries({ ...state.options, ...state.settings }).map(
    ([name, value]): [string, unknown] => [
      name,
      name === nodeOptionOf(state.method)?.name ? Number(value) + 1 : value,
    ],
  );
  return encoded(parts.toSpliced(after, 0, ...own));
}
