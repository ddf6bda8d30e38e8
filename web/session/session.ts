// Makes what is shown follow the state, and falls back to what last worked when it cannot.
import { computed, effect, signal, untracked } from '@preact/signals';
import { methods } from '../engine/methods/index.ts';
import { counted, whole } from '../engine/narration/text.ts';
import type { FrameData } from '../engine/types.ts';
import { isLinked, replaceState } from '../state/address.ts';
import { usualNeighbours } from '../state/graph-key.ts';
import { isOnScript } from '../state/link.ts';
import { messageOf, notify } from '../state/notice.ts';
import { readPainting } from '../state/painting.ts';
import { INITIAL, roomOf, runKeyOf, type State, specOf } from '../state/state.ts';
import { beginWork, state } from '../state/store.ts';
import { writeChoice } from '../state/view-link.ts';
import { keepWork } from '../state/work.ts';
import { Cancelled, EngineFault, EngineWorker, Superseded } from './engine-worker.ts';
import { loadNetwork } from './networks.ts';
import { NeedsEdges, Recorder, type Recording, RunRefused } from './recorder.ts';
import { Viewer } from './viewer.ts';

/** A second fault within this time is taken to be the same one, which a retry would not cure. */
const RETRY_WINDOW_MS = 10_000;

const FEW_COMPONENTS = 12;

const replayer = new EngineWorker();
const recorder = new Recorder(replayer);
const viewer = new Viewer(replayer, recover);

const latest = signal<Recording | undefined>(undefined);
const wantedKey = computed(() => runKeyOf(state.value));
const attempt = signal(0);
let lastGood: State | undefined;
let lastFault = { key: '', time: -Infinity };

export const shown = viewer.shown;

/** The run that the state names, once there is any of it. */
export const recording = computed(() =>
  latest.value?.key === wantedKey.value ? latest.value : undefined,
);

/** Whether a refusal may well be of an option, which Louvain would not cure. */
function hasDemandingOption({ method, options }: State): boolean {
  return (
    Boolean(methods[method].takesPoints && (options.distance || options.linkage)) ||
    options.k !== undefined
  );
}

/** Along a curve of points the eigenvalues rise ever faster, so the widest gap would miss its components. */
async function plainCount({ graph, method, options, placed }: State): Promise<number | undefined> {
  if (method !== 'spectral' || options.k !== undefined) return undefined;
  const { edges } = await loadNetwork(graph, replayer, placed);
  const { size } = new Set(await replayer.call({}, (api) => api.componentsOf(edges)));
  return size > 1 && size <= FEW_COMPONENTS ? size : undefined;
}

/** New points get a method of their own. A method that is chosen for points gets them as a graph. */
async function suitPoints(failed: State, count: number): Promise<void> {
  const isChosen =
    lastGood?.graph === failed.graph ||
    ((!lastGood || isLinked(failed)) && failed.method !== INITIAL.method);
  const neighbours = usualNeighbours(count);
  if (isChosen && neighbours < count) {
    const graph = `${failed.graph}~neighbours:${neighbours}`;
    const k = await plainCount({ ...failed, graph });
    if (wantedKey.peek() !== runKeyOf(failed)) return;
    notify(
      'info',
      'The points are now a graph',
      `${methods[failed.method].title} needs edges, so each point is linked to its ${neighbours} nearest. Connect has other ways.${k ? ` The graph has ${k} components, so Options now asks for k = ${k}.` : ''}`,
    );
    replaceState({ ...state.peek(), graph, options: { ...failed.options, ...(k && { k }) } });
  } else {
    replaceState({
      ...failed,
      method: 'linkage',
      options: {},
      overrides: [],
      start: undefined,
      by: undefined,
      view: 'graph',
    });
  }
}

function recover(error: unknown): void {
  if (error instanceof Cancelled) return;
  const failed = state.peek();
  const previous = lastGood ?? INITIAL;
  if (error instanceof EngineFault) {
    const isRepeat =
      lastFault.key === wantedKey.peek() && performance.now() - lastFault.time < RETRY_WINDOW_MS;
    lastFault = { key: wantedKey.peek(), time: performance.now() };
    const advice = isRepeat
      ? 'It did so twice here, so this step cannot be shown.'
      : 'It has been restarted, and your work is as it was.';
    notify('error', 'The engine stopped on an internal fault', `${advice} (${error.message})`);
    if (isRepeat) replaceUnlessSame(previous);
    else attempt.value++;
  } else if (error instanceof NeedsEdges) {
    suitPoints(failed, error.pointCount).catch(recover);
  } else if (
    error instanceof RunRefused &&
    failed.graph !== lastGood?.graph &&
    failed.options.distance &&
    failed.options.distance === lastGood?.options.distance
  ) {
    // The distance was chosen for other data.
    const { distance: _, ...options } = failed.options;
    notify('info', 'Back to the usual distance', error.message);
    replaceState({ ...failed, options });
  } else if (
    error instanceof RunRefused &&
    !hasDemandingOption(failed) &&
    failed.graph !== lastGood?.graph &&
    failed.method !== INITIAL.method
  ) {
    // The new graph is welcome, even if the method is not.
    notify('info', `Switched to ${methods[INITIAL.method].title}`, error.message);
    replaceState({
      ...INITIAL,
      graph: failed.graph,
      truth: failed.truth,
      lab: failed.lab,
      settings: failed.settings,
      ...roomOf(failed),
    });
  } else if (
    error instanceof RunRefused &&
    failed.graph !== previous.graph &&
    !isOnScript(failed) &&
    Object.keys(failed.options).length > 0
  ) {
    // The graph is welcome, even if an option is not.
    notify('error', `${methods[failed.method].title} cannot run with these options`, error.message);
    replaceState({ ...failed, options: {}, overrides: [], step: 0 });
  } else {
    const title =
      error instanceof RunRefused
        ? `${methods[failed.method].title} cannot run`
        : 'This cannot be opened';
    if (!(error instanceof Superseded)) notify('error', title, messageOf(error));
    // A scene that cannot be shown must not bar the way to the next one.
    const isScene = isOnScript(failed);
    replaceUnlessSame(
      isScene ? { ...INITIAL, ...roomOf(failed), lesson: failed.lesson, panels: [] } : previous,
    );
  }
}

function replaceUnlessSame(next: State): void {
  // The failed state's work may be a kept one, which must not be overwritten with this.
  if (next.graph !== state.peek().graph) beginWork();
  if (runKeyOf(next) !== wantedKey.peek() || next.step !== state.peek().step) replaceState(next);
}

/** Brings the state into line with a run that has just finished. */
function reconcile({ trace, network }: Recording): void {
  const { step, overrides, truth, moved, paint, node: inspected } = state.peek();
  const faults: string[] = [];
  const change: Partial<State> = {};
  if (trace.rejected.length > 0) {
    const list = trace.rejected
      .slice(0, 5)
      .map((it) => `${writeChoice(it.choice)} at step ${it.step}`);
    faults.push(
      `Left out ${counted(trace.rejected.length, 'choice')} that the method could not take: ${list.join(', ')}.`,
    );
    const rejected = trace.rejected.map((it) => JSON.stringify([it.step, it.choice]));
    const isRejected = (it: State['overrides'][0]): boolean => {
      const index = rejected.indexOf(JSON.stringify([it.step, it.choice]));
      return index >= 0 && rejected.splice(index, 1).length > 0;
    };
    change.overrides = overrides.filter((it) => !isRejected(it));
  }
  if (typeof step === 'number' && step > trace.stepCount) {
    faults.push(
      `This run ends at step ${whole(trace.stepCount)}, so there is no step ${whole(step)}.`,
    );
    change.step = trace.stepCount;
  }
  if (truth !== undefined && !network.attributes.some((it) => it.name === truth)) {
    faults.push(`The nodes have no attribute “${truth.slice(0, 60)}” to show as the ground truth.`);
    change.truth = undefined;
  }
  if (moved.some(([node]) => node >= network.labels.length)) {
    faults.push('The link moves a node that this graph does not have.');
    change.moved = moved.filter(([node]) => node < network.labels.length);
  }
  if (typeof inspected === 'number' && inspected >= network.labels.length) {
    faults.push('The link inspects a node that this graph does not have.');
    change.node = undefined;
  }
  if (paint && readPainting(paint).length !== network.labels.length) {
    faults.push('The painting is of a graph with another number of nodes.');
    change.paint = undefined;
  }
  if (faults.length === 0) return;
  notify('info', 'Part of this link does not apply', faults.join(' '));
  replaceState({ ...state.peek(), ...change });
}

/** Turns "best", "end" or a k into a step, which only a finished run can do. */
async function resolveStep(
  finished: Recording,
  wanted: Exclude<State['step'], number>,
): Promise<void> {
  const { answerStep, stepCount } = finished.outline;
  let step = wanted === 'end' ? stepCount : answerStep;
  if (typeof wanted === 'object') {
    await replayer
      .call(finished, (api) => api.cutStep(wanted.k))
      .then(
        (found) => {
          step = found;
        },
        (error: unknown) => notify('info', 'Showing the best cut instead', messageOf(error)),
      );
  }
  if (state.peek().step === wanted && recording.peek()?.key === finished.key)
    replaceState({ ...state.peek(), step, namedStep: wanted });
}

export function startSession(): void {
  effect(() => {
    void [wantedKey.value, attempt.value];
    untracked(() => {
      latest.value = undefined;
      const publish = (more: Recording): void => {
        latest.value = more;
      };
      recorder
        .record(state.value.graph, specOf(state.value), state.value.step, publish)
        .catch(recover);
    });
  });

  effect(() => {
    const [current, { step }] = [recording.value, state.value];
    if (!current?.trace.complete) return;
    untracked(() => (typeof step === 'number' ? reconcile(current) : resolveStep(current, step)));
  });

  const wish = computed(() => {
    const { step, view, open, source } = state.value;
    return JSON.stringify({
      step,
      withModules: view === 'modules' || view === 'module-matrix',
      open,
      source,
    });
  });
  effect(() => {
    const [current, { step, ...rest }] = [recording.value, JSON.parse(wish.value)];
    if (!current || (typeof step !== 'number' && current.trace.complete)) return;
    const reached = Math.min(typeof step === 'number' ? step : Infinity, current.trace.stepCount);
    untracked(() => viewer.show({ recording: current, step: reached, ...rest }));
  });

  effect(() => {
    const { recording: onScreen, frame, explanation } = shown.value ?? {};
    if (explanation && onScreen?.key === wantedKey.value && frame?.step === state.value.step) {
      lastGood = state.value;
      untracked(() => keepWork(state.value, onScreen.network.title));
    }
  });
}

/** Q of the partition that an attribute gives. */
export function modularityOf(
  { network, spec }: Recording,
  values: string[],
): Promise<number | null> {
  return replayer.call({ network }, (api) => api.modularity(values, spec.options.resolution));
}

/** The frame of a finished run's answer. */
export async function answerFrame(finished: Recording): Promise<FrameData> {
  return (await replayer.call(finished, (api) => api.frame(finished.outline.answerStep, false)))
    .frame;
}
