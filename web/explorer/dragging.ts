// Dragging a point changes the data, so the method runs again for every new place.
import { effect, signal, untracked } from '@preact/signals';
import type { Network } from '../session/network.ts';
import { recording, shown } from '../session/session.ts';
import { notice } from '../state/notice.ts';
import { type Placement, runKeyOf, type State } from '../state/state.ts';
import { seek, state, workId } from '../state/store.ts';
import { keepWork } from '../state/work.ts';

/** Places that wait for the run before them. */
const waiting = signal<Placement[]>([]);
/** The run that the latest places replaced. */
let replaced: string | undefined;
/** The run that they asked for, until it has come. */
let awaited: string | undefined;

/** Where the pointer has taken the points, even if the method refused that. */
let held: Placement[] = [];
window.addEventListener(
  'pointerdown',
  () => {
    held = [];
  },
  true,
);

export function dragPoints(network: Network, shifts: Placement[]): void {
  const latest = new Map(
    [...state.peek().placed, ...waiting.peek(), ...held].map(([item, ...at]) => [item, at]),
  );
  held = shifts.map(([item, dx, dy]) => {
    const [x, y] = latest.get(item) ?? network.positions.subarray(2 * item);
    return [item, x + dx, y + dy];
  });
  waiting.value = held;
}

/** The step of the next run that matches the one on the screen. */
function sameMoment(): State['step'] {
  const { frame, recording: run } = shown.peek() ?? {};
  if (!frame || !run || frame.step === 0) return 0;
  const { cutCounts } = run.outline.dendrogram;
  if (cutCounts.length === run.outline.stepCount + 1) return frame.step;
  return run.network.edges.points ? { k: frame.sizes.length } : 'best';
}

effect(() => {
  const places = waiting.value;
  const last = places.length > 0 ? recording.value : undefined;
  if (!last?.trace.complete || typeof state.value.step !== 'number') return;
  // The next run is computed while this one is on its way to the screen, but never further ahead.
  if (![last.key, replaced].includes(shown.value?.recording.key)) return;
  replaced = last.key;
  waiting.value = [];
  const others = state.peek().placed.filter(([item]) => !places.some(([it]) => it === item));
  const rounded = places.map(
    ([item, ...at]) => [item, ...at.map((it) => Number(it.toFixed(2)))] as Placement,
  );
  seek(sameMoment(), { placed: [...others, ...rounded], overrides: [] });
  awaited = runKeyOf(state.peek());
  // The user may leave before this run is on the screen.
  untracked(() => keepWork(state.value, last.network.title));
});

// A place that was refused on the way no longer matters.
recording.subscribe((it) => {
  if (!it || it.key !== awaited) return;
  awaited = undefined;
  if (notice.peek()?.kind === 'error') notice.value = undefined;
});

// Places that were still waiting belong to the work that was left.
workId.subscribe(() => {
  held = [];
  waiting.value = [];
});
