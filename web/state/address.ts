// Keeps the address bar and the state in step, in both directions.
import { effect } from '@preact/signals';
import { readLink, writeLink } from './link.ts';
import { messageOf, notify } from './notice.ts';
import { runKeyOf, type State } from './state.ts';
import { state } from './store.ts';

/** Browsers refuse a page that rewrites its history more than ten times a second. */
const WRITE_INTERVAL_MS = 120;

let written: State | undefined;
let timer: number | undefined;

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
}

function writeSoon(): void {
  if (timer !== undefined || state.peek() === written) return;
  write();
  timer = window.setTimeout(() => {
    timer = undefined;
    writeSoon();
  }, WRITE_INTERVAL_MS);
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
  window.addEventListener('beforeunload', write);
  window.addEventListener('keydown', (event) => event.key === 'F5' && write());
  effect(() => state.value && writeSoon());
}
