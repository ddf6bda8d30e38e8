// Students' files, marked by replaying their answers.
import { signal } from '@preact/signals';
import { sum } from 'd3-array';
import type { Api } from '../labs/kit/job.ts';
import type { Worked } from '../practice/jobs.ts';
import type { Instance } from '../practice/model.ts';
import { withWorker } from '../session/pool.ts';
import { messageOf, notify } from '../state/notice.ts';
import { openPage, state } from '../state/store.ts';
import { packHomework, readSubmission, type Submission } from './formats.ts';
import { instancesOf, plainName } from './instances.ts';
import { keep, keptFor } from './kept.ts';

const MAX_FILE_BYTES = 2_000_000;

export interface Marked extends Submission {
  /** Identical files share a row. */
  file: string;
  sheets: Worked[];
  marks: number[];
  total: number;
  /** Whether the file's instances are the ones that its student's name gives. */
  isOwn: boolean;
}

export const marked = signal<Marked[]>([]);
export const refused = signal<{ file: string; reason: string }[]>([]);
export const waiting = signal(0);

async function submissionIn(file: File): Promise<Submission> {
  if (file.size > MAX_FILE_BYTES) throw new Error('It is larger than any file of answers.');
  return readSubmission(await file.text());
}

async function mark(api: Api, submission: Submission, file: string): Promise<Marked> {
  const { homework, student, work } = submission;
  const sheets = await Promise.all(
    work.map((it) => api.workExercise(it.instance, it.answers)),
  ).catch((error: Error) => {
    // A trap must reach the worker's owner, which starts a fresh one.
    throw error.name === 'RuntimeError' ? error : new Error('An exercise in the file is damaged.');
  });
  const rounded = (value: number): number => Math.round(100 * value) / 100;
  const marks = sheets.map(({ rows, count }, at) =>
    rounded(
      (homework.tasks[at].marks * rows.filter((it) => it.isRight).length) / Math.max(1, count),
    ),
  );
  // How a graph is drawn may change from release to release.
  const essence = (instances: Instance[]): string =>
    JSON.stringify(
      instances.map(({ graph, given }) => [graph?.ends, graph?.weights, graph?.points, given]),
    );
  const isOwn =
    essence(await instancesOf(api, homework, student)) === essence(work.map((it) => it.instance));
  return { ...submission, file, sheets, marks, total: rounded(sum(marks)), isOwn };
}

async function markFiles(files: File[]): Promise<void> {
  waiting.value += files.length;
  for (const file of files) {
    try {
      const submission = await submissionIn(file);
      const result = await withWorker({}, (api) => mark(api, submission, file.name));
      const isRepeat = (it: Marked): boolean =>
        JSON.stringify([it.homework, it.student, it.work]) ===
        JSON.stringify([result.homework, result.student, result.work]);
      const names = new Set([...(marked.value.find(isRepeat)?.file.split(', ') ?? []), file.name]);
      marked.value = [
        ...marked.value.filter((it) => !isRepeat(it)),
        { ...result, file: [...names].join(', ') },
      ];
    } catch (error) {
      refused.value = [
        ...refused.value.filter((it) => it.file !== file.name),
        { file: file.name, reason: messageOf(error) },
      ];
    }
    waiting.value--;
  }
}

/** On a homework's own page, one file is a student who goes on with it. Elsewhere files are marked. */
export async function receiveAnswers(files: File[]): Promise<void> {
  const { page } = state.peek();
  if (page !== 'homework' || files.length > 1) {
    if (page !== 'marks') openPage('marks');
    return markFiles(files);
  }
  try {
    const submission = await submissionIn(files[0]);
    // The file may be older than what has been done here since.
    const here = keptFor(submission.homework).find(
      (it) => plainName(it.student) === plainName(submission.student),
    );
    const work = submission.work.map((it, at) =>
      here && here.work[at].answers.length >= it.answers.length ? here.work[at] : it,
    );
    keep({ ...submission, work });
    openPage('homework', { homework: packHomework(submission.homework) });
    if (JSON.stringify(work) !== JSON.stringify(submission.work))
      notify(
        'info',
        'Your answers here were kept',
        'Where this browser had as many answers as the file, or more, it keeps its own.',
      );
  } catch (error) {
    notify('error', `${files[0].name} cannot be opened`, messageOf(error));
  }
}
