// Keeps the address bar and the state in step, in both directions.
import { effect } from '@preact/signals';
import { readLink, writeLink } from './link.ts';
import { messageOf, notify } from './notice.ts';
import { runKeyOf, type State } from './state.ts';
import { state } from './store.ts';

/**
 * Browsers refuse a page that keeps rewriting its history ten times a second. A burst is written
 * at once, so that a reload never misses a click; only a long drag or fast play has to wait.
 */
const WRITE_INTERVAL_MS = 200;
const BURST = 25;

let written: State | undefined;
let timer: number | undefined;
/** When the writes so far would be over, had they been evenly spaced. */
let busyUntil = 0;

export function currentLink(): string {
  return location.href.replace(/#.*/, '') + writeLink(state.peek());
}

/** Another run is a new entry, so that Back undoes it. A step within a run is not. */
function write(): void {
  const current = state.peek();
  if (current === written) return;
  const isNewRun = written !== undefined && runKeyOf(written) !== runKeyOf(current);
  history[isNewRun ? 'pushState' : 'replaceState'](null, '', currentLink());
  written = current;
  busyUntil = Math.max(busyUntil, performance.now()) + WRITE_INTERVAL_MS;
}

function writeSoon(): void {
  clearTimeout(timer);
  const wait = busyUntil - BURST * WRITE_INTERVAL_MS - performance.now();
  if (wait > 0) timer = window.setTimeout(write, wait);
  else write();
}

/** Changes the state in place of the current entry of the history. */
export function replaceState(next: State): void {
  written = undefined;
  state.value = { ...next };
  write();
}

function read(): void {
  try {
    replaceState(readLink(location.hash));
  } catch (error) {
    notify('error', 'This link cannot be opened', messageOf(error));
    replaceState(state.peek());
  }
}

export function syncWithAddress(): void {
  read();
  window.addEventListener('popstate', read);
  window.addEventListener('pointerup', write, true);
  window.addEventListener('keydown', (event) => event.key === 'F5' && write());
  effect(() => state.value && writeSoon());
}
