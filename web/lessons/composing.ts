// Making a lesson: its draft changes, and is kept, with every edit.
import { batch, computed, signal } from '@preact/signals';
import { viewOf } from '../state/link.ts';
import { encoded, partsOf } from '../state/link-parts.ts';
import { messageOf, notify } from '../state/notice.ts';
import { beginWork, state, update } from '../state/store.ts';
import { writeView } from '../state/view-link.ts';
import { beatsOf, type Lesson, type Scene } from './script.ts';
import { FROM_FILE, lessonOf, newDraftKey, removeDraft, saveDraft } from './shelf.ts';

/** The scene whose note is being written. */
export const selected = computed(() => state.value.task ?? 0);
/** The draft as it was before a scene was dropped or given another view. */
export const beforeLoss = signal<Lesson | undefined>(undefined);

let hasWarned = false;

function save(key: string, lesson: Lesson): void {
  if (saveDraft(key, lesson) || hasWarned) return;
  hasWarned = true;
  notify(
    'info',
    'This browser is not keeping your lesson',
    'Its storage is full or blocked. Save the lesson as a file before you close the tab.',
  );
}

export function change(changes: Partial<Lesson>, isLoss = false): void {
  const key = state.peek().draft as string;
  beforeLoss.value = isLoss ? lessonOf(key) : undefined;
  save(key, { ...lessonOf(key), ...changes });
}

function scenes(): Scene[] {
  return lessonOf(state.peek().draft as string).scenes;
}

export function changeScene(changes: Partial<Scene>, isLoss = false): void {
  change(
    { scenes: scenes().map((it, at) => (at === selected.peek() ? { ...it, ...changes } : it)) },
    isLoss,
  );
}

/** Shows a scene's view with all its panels, so that it can be worked on. */
export function select(index: number): void {
  const [{ draft }, scene] = [state.peek(), scenes()[index]];
  batch(() => {
    update({ task: index });
    if (!scene) return;
    beginWork();
    try {
      state.value = {
        ...viewOf(beatsOf(scene)[0].link),
        panels: undefined,
        hide: [],
        draft,
        task: index,
      };
    } catch (error) {
      notify('error', 'This scene cannot be shown', messageOf(error));
    }
  });
}

export function compose(key: string): void {
  if (key.startsWith(FROM_FILE)) {
    // The next drop of its file must not overwrite these edits.
    startDraft(lessonOf(key), '');
    removeDraft(key);
    return;
  }
  batch(() => {
    const now = state.peek();
    beforeLoss.value = undefined;
    state.value = {
      ...now,
      page: undefined,
      practice: undefined,
      homework: undefined,
      lesson: undefined,
      isFree: undefined,
      isPresenting: undefined,
      draft: key,
    };
    select(0);
  });
}

export function startDraft(model?: Lesson, suffix = ', a copy'): void {
  const key = newDraftKey();
  save(
    key,
    model
      ? { ...model, title: model.title + suffix, minutes: suffix ? undefined : model.minutes }
      : { title: 'My lesson', about: '', scenes: [] },
  );
  compose(key);
}

/** What is on the screen, staged as `like` is. */
export function currentView(like = ''): string {
  const staging = [...new URLSearchParams(like)].filter(
    ([name]) => name === 'hide' || name === 'panels',
  );
  return [
    writeView({ ...state.peek(), hide: [], panels: undefined }),
    ...staging.map((it) => it.join('=')),
  ].join('&');
}

/** The parts in which the screen differs from the scene's last press. */
export function changesSince(scene: Scene): string {
  const before = partsOf(
    writeView({ ...viewOf(beatsOf(scene).at(-1)?.link ?? ''), hide: [], panels: undefined }),
  );
  const now = partsOf(currentView());
  const names = [...new Set([...now.keys(), ...before.keys()])].filter(
    (it) => now.get(it) !== before.get(it),
  );
  return encoded(names.map((it) => [it, now.get(it) ?? '']));
}

export function addScene(): void {
  const at = Math.min(selected.peek() + 1, scenes().length);
  change({ scenes: scenes().toSpliced(at, 0, { title: '', link: currentView(), body: '' }) });
  update({ task: at });
}

export function moveScene(from: number, to: number): void {
  if (!scenes()[from] || !scenes()[to]) return;
  change({ scenes: scenes().toSpliced(from, 1).toSpliced(to, 0, scenes()[from]) });
  update({ task: to });
}

export function dropScene(index: number): void {
  change({ scenes: scenes().toSpliced(index, 1) }, true);
  select(Math.max(0, Math.min(index, scenes().length - 1)));
}

/** Turns `item` on or off in the list that a scene's link has under `name`. */
export function toggleStaging({ link }: Scene, name: 'hide' | 'panels', item: string): void {
  const items = (new URLSearchParams(link).get(name) ?? '')
    .split(',')
    .filter((it) => it && it !== 'none');
  const list = items.includes(item) ? items.filter((it) => it !== item) : [...items, item];
  const others = link.split('&').filter((part) => part && !part.startsWith(`${name}=`));
  changeScene({
    link: [...others, ...(list.length > 0 ? [`${name}=${list.join()}`] : [])].join('&'),
  });
}
