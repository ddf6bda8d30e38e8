import { batch, computed, type ReadonlySignal, signal } from '@preact/signals';
import { type MethodName, methods, nodeOptionOf } from '../engine/methods/index.ts';
import type { OptionDescriptor, OptionValue } from '../engine/options.ts';
import type { Choice } from '../engine/types.ts';
import { type LabName, settingsOf } from './labs.ts';
import { notice } from './notice.ts';
import { firstViewOf, INITIAL, type Page, type Placement, type State } from './state.ts';

/** What the user asked for. What is on screen follows it as soon as the engine answers. */
export const state = signal<State>(INITIAL);

const fields = new Map<keyof State, ReadonlySignal<unknown>>();

/** The state, for a view. It follows only the fields that it reads, and so rests during a seek or a drag. */
export const asked = new Proxy({} as Readonly<State>, {
  get(_, name: keyof State): unknown {
    const field = fields.get(name) ?? computed(() => state.value[name]);
    fields.set(name, field);
    return field.value;
  },
});

export function update(change: Partial<State>): void {
  state.value = { ...state.peek(), ...change };
}

/** Goes to a step. A candidate's number belongs to its own step, so it closes; Q stays open. */
export function seek(step: State['step'], change: Partial<State> = {}): void {
  const open = state.peek().open === 'q' ? 'q' : undefined;
  update({ step, open, source: undefined, namedStep: undefined, isRevealed: undefined, ...change });
}

/** Names the piece of work that the state belongs to. Edits stay within one; another graph begins one. */
export const workId = signal('');

export function newWorkId(): string {
  return Math.random().toString(36).slice(2);
}

export function beginWork(id: string = newWorkId()): void {
  workId.value = id;
}

/** The lab's settings, without those that name a part of the graph. */
function portable(): State['settings'] {
  const isPortable = ([name, value]: [string, OptionValue]): boolean =>
    ![
      'pair',
      'core',
      'clique',
      'pick',
      'toggled',
      'x',
      'side',
      'sigma',
      'set',
      'opened',
      'alpha',
    ].includes(name) && !String(value).startsWith('truth:');
  return Object.fromEntries(Object.entries(state.peek().settings).filter(isPortable));
}

/** The method's options, without one that names a node. */
function withoutNodes(): State['options'] {
  const { method, options } = state.peek();
  return Object.fromEntries(
    Object.entries(options).filter(([name]) => name !== nodeOptionOf(method)?.name),
  );
}

/** What leaving a page or a lesson's script changes. Free play keeps its way back to the lesson. */
export function intoTheOpen(): Partial<State> {
  const { lesson, isFree } = state.peek();
  const unstaged = lesson && !isFree ? { isFree: true, panels: undefined, hide: [] } : {};
  return { page: undefined, practice: undefined, homework: undefined, ...unstaged };
}

/** Shows another graph from its start, as the same piece of work. */
export function replaceGraph(graph: string): void {
  seek(0, {
    ...intoTheOpen(),
    graph,
    overrides: [],
    truth: undefined,
    node: undefined,
    moved: [],
    placed: [],
    paint: undefined,
    start: undefined,
    settings: portable(),
    options: withoutNodes(),
  });
}

export function chooseGraph(graph: string): void {
  notice.value = undefined;
  batch(() => {
    beginWork();
    replaceGraph(graph);
  });
}

export function chooseMethod(method: MethodName): void {
  const { view, method: current } = state.peek();
  if (method === current) return;
  const applies = ([name]: [string, unknown]): boolean =>
    methods[method].options.some((it) => it.name === name && !it.isNode);
  seek(0, {
    method,
    options: Object.fromEntries(Object.entries(withoutNodes()).filter(applies)),
    overrides: [],
    by: undefined,
    start: undefined,
    view: view === 'matrix' || view === 'modules' ? view : firstViewOf(method),
  });
}

/** Overrides name steps of the old run, so they go. */
export function setOption(
  option: OptionDescriptor,
  value: OptionValue | undefined,
  step: State['step'],
): void {
  const entries = Object.entries({ ...state.peek().options, [option.name]: value });
  const matters = ([name, it]: [string, unknown]): boolean =>
    name !== option.name || (it !== undefined && it !== option.initial);
  seek(step, { options: Object.fromEntries(entries.filter(matters)), overrides: [] });
}

/**
 * Takes a candidate at `step` and moves past it. Later overrides belonged to the other future.
 * Without a choice, the method decides again.
 */
export function overrule(step: number, choice: Choice | undefined): void {
  const earlier = state.peek().overrides.filter((it) => it.step < step);
  seek(step + 1, { overrides: choice ? [...earlier, { step, choice }] : earlier });
}

export function place(placements: Placement[]): void {
  const nodes = new Set(placements.map(([node]) => node));
  update({ moved: [...state.peek().moved.filter(([node]) => !nodes.has(node)), ...placements] });
}

/** Undefined puts a setting back to its default. */
export function changeSettings(changes: Record<string, OptionValue | undefined>): void {
  const { lab, settings } = state.peek();
  const all = { ...settings, ...changes };
  const given = settingsOf(lab).filter(({ name, initial }) => (all[name] ?? initial) !== initial);
  update({
    settings: Object.fromEntries(given.map(({ name }) => [name, all[name] as OptionValue])),
  });
}

/** Without a lab, returns to the explorer. */
export function openLab(
  lab: LabName | undefined,
  settings: Record<string, OptionValue | undefined> = {},
): void {
  batch(() => {
    notice.value = undefined;
    update({
      ...intoTheOpen(),
      hide: [],
      panels: undefined,
      lab,
      settings: {},
      open: undefined,
      source: undefined,
      node: undefined,
    });
    changeSettings(settings);
  });
}

/** The user's own view waits behind the page, and a lesson's does not. */
export function openPage(page: Page, change: Partial<State> = {}): void {
  const { lesson, isFree } = state.peek();
  const view =
    lesson && !isFree
      ? INITIAL
      : {
          ...state.peek(),
          hide: [],
          lesson: undefined,
          isFree: undefined,
          isPresenting: undefined,
        };
  batch(() => {
    notice.value = undefined;
    if (view === INITIAL) beginWork();
    state.value = {
      ...view,
      practice: undefined,
      homework: undefined,
      task: undefined,
      page,
      ...change,
    };
  });
}
