// A student's answers so far, kept in this browser in the form of their file.
import { signal } from '@preact/signals';
import { withStorage } from '../state/storage.ts';
import {
  type Homework,
  packHomework,
  readSubmission,
  type Submission,
  writeSubmission,
} from './formats.ts';
import { plainName } from './instances.ts';

const PREFIX = 'modscope-answers:';

/** The one that is being worked on. */
export const submission = signal<Submission | undefined>(undefined);
/** False while the browser refuses to store it. */
export const isKept = signal(true);

export function isSameHomework(a: Homework, b: Homework): boolean {
  return JSON.stringify(a) === JSON.stringify(b);
}

/** The latest first. */
export function keptFor(homework: Homework): Submission[] {
  const read = (key: string): [number, Submission][] =>
    withStorage((storage): [number, Submission][] => {
      const text = storage.getItem(key) ?? '';
      return [[JSON.parse(text).time, readSubmission(text)]];
    }) ?? [];
  const all = (withStorage(Object.keys) ?? [])
    .filter((key) => key.startsWith(PREFIX))
    .flatMap(read);
  return all
    .sort((a, b) => b[0] - a[0])
    .map(([, it]) => it)
    .filter((it) => isSameHomework(it.homework, homework));
}

export function keep(next: Submission): void {
  const { homework, student } = next;
  const key = `${PREFIX}${packHomework(homework)}:${plainName(student)}`;
  submission.value = next;
  withStorage(() => sessionStorage.setItem(PREFIX, plainName(student)));
  isKept.value =
    withStorage(
      (storage) =>
        storage.setItem(key, writeSubmission({ ...next, time: Date.now() } as Submission)) ?? true,
    ) ?? false;
}

/** After a reload, the tab goes on with the student that it had. */
export function resume(homework: Homework): void {
  const name = withStorage(() => sessionStorage.getItem(PREFIX));
  submission.value ??= keptFor(homework).find((it) => plainName(it.student) === name);
}

export function signOut(): void {
  withStorage(() => sessionStorage.removeItem(PREFIX));
  submission.value = undefined;
}
