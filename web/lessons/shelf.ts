// Where lessons come from: the course's own files, drafts kept in this browser, and links.
import { signal } from '@preact/signals';
import { unknownName } from '../engine/options.ts';
import { packText, unpackText } from '../state/packing.ts';
import { withStorage } from '../state/storage.ts';
import lists from './playlists.json' with { type: 'json' };
import { type Lesson, readLesson, writeLesson } from './script.ts';

/** Unless it is the id of a course's lesson, a key begins with where the lesson is. */
export const [IN_LINK, DRAFT] = ['data:', 'draft:'];
/** A draft that mirrors a file, and is replaced when that is dropped again. */
export const FROM_FILE = `${DRAFT}file-`;
const STORED = 'modscope-lesson:';

const files = import.meta.glob<string>('./content/*.md', {
  query: '?raw',
  import: 'default',
  eager: true,
});

/** By id, in the order of their files: content/07-louvain.md is `louvain`. */
export const course: Record<string, Lesson> = Object.fromEntries(
  Object.entries(files).map(([path, text]) => [
    path.replace(/^.*\/[\d-]*|\.md$/g, ''),
    readLesson(text),
  ]),
);

export interface Playlist {
  title: string;
  about: string;
  lessons: string[];
}

/** A playlist may name lessons that have no file. */
export const playlists: Record<string, Playlist> = Object.fromEntries(
  Object.entries(lists).map(([id, list]) => [
    id,
    { ...list, lessons: list.lessons.filter((it) => it in course) },
  ]),
);

function storedDrafts(): Map<string, Lesson> {
  const read = (name: string): [string, Lesson][] => {
    const lesson = withStorage((storage) => readLesson(storage.getItem(name) ?? ''));
    return lesson ? [[DRAFT + name.slice(STORED.length), lesson]] : [];
  };
  return new Map(
    (withStorage(Object.keys) ?? [])
      .filter((name) => name.startsWith(STORED))
      .sort()
      .flatMap(read),
  );
}

/** By key, the oldest first. */
export const drafts = signal(storedDrafts());
globalThis.addEventListener?.('storage', (event) => {
  if (event.key?.startsWith(STORED)) drafts.value = new Map([...drafts.peek(), ...storedDrafts()]);
});

export function newDraftKey(): string {
  return DRAFT + Date.now().toString(36) + Math.random().toString(36).slice(2, 5);
}

/** False if the browser would not store it, and it lasts only as long as the page. */
export function saveDraft(key: string, lesson: Lesson): boolean {
  drafts.value = new Map(drafts.peek()).set(key, lesson);
  return (
    withStorage(
      (storage) => storage.setItem(STORED + key.slice(DRAFT.length), writeLesson(lesson)) ?? true,
    ) ?? false
  );
}

export function removeDraft(key: string): void {
  withStorage((storage) => storage.removeItem(STORED + key.slice(DRAFT.length)));
  drafts.value = new Map([...drafts.peek()].filter(([it]) => it !== key));
}

export function keyInLink(lesson: Lesson): string {
  return IN_LINK + packText(writeLesson(lesson));
}

let unpacked: { key: string; lesson: Lesson } | undefined;

/** Throws an error that says why there is none. */
export function lessonOf(key: string): Lesson {
  if (key.startsWith(IN_LINK)) {
    if (unpacked?.key !== key)
      unpacked = { key, lesson: readLesson(unpackText(key.slice(IN_LINK.length), 'lesson')) };
    return unpacked.lesson;
  }
  const lesson = drafts.value.get(key) ?? (Object.hasOwn(course, key) ? course[key] : undefined);
  if (lesson) return lesson;
  if (key.startsWith(DRAFT))
    throw new Error(
      'This lesson is a draft in another browser. Ask its author for a link from Share.',
    );
  throw unknownName('lesson', key, Object.keys(course));
}
