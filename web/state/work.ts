// Work that would take effort to redo is kept in this browser, each piece under a key of its own.
import { signal } from '@preact/signals';
import { del } from 'idb-keyval';
import { writeLesson } from '../lessons/script.ts';
import { drafts } from '../lessons/shelf.ts';
import { isAddressHeld, openState } from './address.ts';
import { IN_BROWSER, isOwnKey, splitKey } from './graph-key.ts';
import { isOnScript, readLink } from './link.ts';
import { messageOf, notify } from './notice.ts';
import { INITIAL, roomOf, type State } from './state.ts';
import { withStorage } from './storage.ts';
import { state as current, newWorkId, workId } from './store.ts';
import { writeView } from './view-link.ts';

const PREFIX = 'modscope-work:';
const VERSION = 1;

export interface Work {
  id: string;
  title: string;
  link: string;
  /** Milliseconds since 1970. */
  time: number;
}

function stored(): Work[] {
  const read = (key: string): Work[] => {
    const work = withStorage((storage) => JSON.parse(storage.getItem(key) ?? ''));
    const isWhole =
      work?.version === VERSION && typeof work.link === 'string' && typeof work.title === 'string';
    return isWhole
      ? [{ id: key.slice(PREFIX.length), title: work.title, link: work.link, time: work.time }]
      : [];
  };
  const keys = withStorage(Object.keys) ?? [];
  return keys
    .filter((key) => key.startsWith(PREFIX))
    .flatMap(read)
    .sort((a, b) => b.time - a.time);
}

function storedAs(id?: string): Work | undefined {
  return stored().find((it) => it.id === id);
}

/** The latest first. */
export const works = signal(stored());
window.addEventListener('storage', () => {
  works.value = stored();
});

function stateOf(work: Work): State | undefined {
  try {
    return readLink(work.link);
  } catch {
    return undefined;
  }
}

/** What the user made, as opposed to where in it they are looking. */
function essence({ graph, method, options, overrides, moved, placed, paint }: State): string {
  return writeView({ ...INITIAL, graph, method, options, overrides, moved, placed, paint });
}

/** The same, whichever method is chosen. */
function handiwork(state: State): string {
  return essence({ ...state, method: INITIAL.method, options: INITIAL.options });
}

/** Where Back or Forward led, while the work that is kept under that id is another. */
let revisited: { id: string; handiwork: string } | undefined;
window.addEventListener('popstate', () => {
  const work = storedAs(history.state?.work);
  const [kept, found] = work ? [work, { ...work, link: location.hash }].map(stateOf) : [];
  const differs = work && kept && found && handiwork(kept) !== handiwork(found);
  revisited = differs ? { id: work.id, handiwork: handiwork(found) } : undefined;
});

/** Passing an older entry of the history overwrites nothing. Work that goes on from there sets the newer aside. */
function mayOverwrite(id: string, state: State): boolean {
  if (revisited?.id !== id) return true;
  if (revisited.handiwork === handiwork(state)) return false;
  revisited = undefined;
  const work = storedAs(id);
  const kept = work && stateOf(work);
  if (kept && handiwork(kept) !== handiwork(state)) {
    withStorage((it) => it.setItem(PREFIX + newWorkId(), it.getItem(PREFIX + id) ?? ''));
    works.value = stored();
  }
  return true;
}

let last = { id: '', graph: '', title: '', minute: 0 };
let hasWarned = false;

export function keepWork(state: State, title: string): void {
  if (
    !isOwnKey(state.graph) &&
    state.overrides.length === 0 &&
    state.moved.length + state.placed.length === 0 &&
    !state.paint
  )
    return;
  if (state.isEmbedded || isAddressHeld() || isOnScript(state)) return;
  const id = workId.peek();
  if (!mayOverwrite(id, state)) return;
  const entry = JSON.stringify({
    version: VERSION,
    title,
    link: `#${writeView({ ...state, hide: [], panels: undefined, isRevealed: undefined })}`,
    time: Date.now(),
  });
  const isKept = withStorage((storage) => storage.setItem(PREFIX + id, entry) ?? true);
  if (!isKept && !hasWarned) {
    hasWarned = true;
    notify(
      'info',
      'This browser is not keeping your work',
      'Its storage is full or blocked. Use Share to copy a link or save a file before you close the tab.',
    );
  }
  const now = { id, graph: state.graph, title, minute: Math.floor(Date.now() / 60_000) };
  if (JSON.stringify(now) === JSON.stringify(last)) return;
  const own = essence(state);
  // The same link, opened twice, is one piece of work.
  for (const other of now.id === last.id || !isKept ? [] : stored()) {
    const twin = other.id !== id && stateOf(other);
    if (twin && essence(twin) === own)
      withStorage((storage) => storage.removeItem(PREFIX + other.id));
  }
  last = now;
  works.value = stored();
}

export function resumeWork({ id }: Work): void {
  try {
    // The list is refreshed only now and then, and storage has the latest step.
    const work = storedAs(id);
    if (work) openState({ ...readLink(work.link), ...roomOf(current.peek()) }, id);
  } catch (error) {
    notify('error', 'This work cannot be opened', messageOf(error));
  }
}

export function forgetWork(work: Work): void {
  withStorage((storage) => storage.removeItem(PREFIX + work.id));
  works.value = stored();
  const baseOf = (it?: State): string => splitKey(it?.graph ?? '')[0];
  const graph = baseOf(stateOf(work));
  const isNeeded =
    graph === baseOf(current.peek()) ||
    [...drafts.peek().values()].some((it) => writeLesson(it).includes(graph)) ||
    works.value.some((it) => baseOf(stateOf(it)) === graph);
  if (graph.startsWith(IN_BROWSER) && !isNeeded) del(graph).catch(() => undefined);
}

let dateFormat: Intl.DateTimeFormat | undefined;

export function describeWork(work: Work): string {
  dateFormat ??= new Intl.DateTimeFormat('en-GB', {
    day: 'numeric',
    month: 'short',
    hour: '2-digit',
    minute: '2-digit',
  });
  return Number.isFinite(work.time) ? `Your work, ${dateFormat.format(work.time)}` : 'Your work';
}
