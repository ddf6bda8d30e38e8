// Keeps the address bar and the state in step, in both directions.
import { batch, effect } from '@preact/signals';
import { readLink, writeLink } from './link.ts';
import { messageOf, notice, notify } from './notice.ts';
import { runKeyOf, type State } from './state.ts';
import { beginWork, state, workId } from './store.ts';

/**
 * Browsers refuse a page that keeps rewriting its history ten times a second. A burst is written
 * at once, so that a reload never misses a click; only fast play has to wait.
 */
const WRITE_INTERVAL_MS = 200;
const BURST = 25;

let written: State | undefined;
let timer: number | undefined;
/** When the writes so far would be over, had they been evenly spaced. */
let busyUntil = 0;

let holds = 0;
let isDragging = false;

/** Without the fragment. */
export function pageAddress(): string {
  return location.href.replace(/#.*/, '');
}

/** Keeps passing states out of the address and the kept work, until what it gives is called. */
export function holdAddress(): () => void {
  holds++;
  return () => {
    holds--;
    write();
  };
}

export function isAddressHeld(): boolean {
  return holds > 0;
}

function placeOf({ page, practice, task, lesson, lab }: State): string {
  return [page, page && task, practice?.exercise, lesson ? lesson.key : lab].join();
}

/**
 * Other work, another place, or another run in the explorer is a new entry. An edit is not, since walking back
 * out of the page would then undo the work that is kept. A frame leaves its page's history alone.
 */
function write(): void {
  const current = state.peek();
  if (current === written || holds > 0) return;
  const isOtherRun =
    !current.lab &&
    !current.lesson &&
    written?.graph === current.graph &&
    String(written.placed) === String(current.placed) &&
    runKeyOf(written) !== runKeyOf(current);
  const isNew =
    isOtherRun ||
    (written !== undefined &&
      (placeOf(written) !== placeOf(current) || history.state?.work !== workId.peek()));
  history[isNew && !current.isEmbedded ? 'pushState' : 'replaceState'](
    { work: workId.peek() },
    '',
    pageAddress() + writeLink(current),
  );
  written = current;
  busyUntil = Math.max(busyUntil, performance.now()) + WRITE_INTERVAL_MS;
}

function writeSoon(): void {
  clearTimeout(timer);
  // Each write busies the browser for about a frame, so a drag writes when it rests or ends.
  const wait = isDragging
    ? WRITE_INTERVAL_MS
    : busyUntil - BURST * WRITE_INTERVAL_MS - performance.now();
  if (wait > 0) timer = window.setTimeout(write, wait);
  else write();
}

/** Changes the state in place of the current entry of the history. */
export function replaceState(next: State): void {
  written = undefined;
  state.value = { ...next };
  write();
}

let linkedRun: string | undefined;

/** Whether a link named this run, and not the choice of a graph under some earlier method. */
export function isLinked(it: State): boolean {
  return runKeyOf(it) === linkedRun;
}

function read(): void {
  try {
    const next = readLink(location.hash);
    linkedRun = runKeyOf(next);
    notice.value = undefined;
    batch(() => {
      beginWork(history.state?.work);
      replaceState(next);
    });
  } catch (error) {
    notify('error', 'This link cannot be opened', messageOf(error));
    replaceState(state.peek());
  }
}

/** Goes to a state from elsewhere: as the work `id`, or as new work. */
export function openState(next: State, id?: string): void {
  batch(() => {
    beginWork(id);
    state.value = next;
  });
}

export function syncWithAddress(): void {
  beginWork();
  read();
  window.addEventListener('popstate', read);
  const followPointer = ({ buttons }: PointerEvent): void => {
    isDragging = buttons > 0;
  };
  for (const type of ['pointerdown', 'pointermove', 'pointerup', 'pointercancel'] as const)
    window.addEventListener(type, followPointer, true);
  window.addEventListener('pointerup', write, true);
  window.addEventListener('keydown', (event) => event.key === 'F5' && write());
  effect(() => state.value && writeSoon());
}
