import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { plainText, whole } from '../engine/narration/text.ts';
import { csvOf } from '../files/csv.ts';
import { offer } from '../files/exporting.ts';
import { useSeries } from '../labs/kit/job.ts';
import { exercises } from '../practice/catalogue.ts';
import type { Homework } from './formats.ts';
import { instancesOf } from './instances.ts';
import { Script } from './Script.tsx';

const MAX_STUDENTS = 1_000;
const SAMPLE = 'Sample';

/** The right answers for each name, along the way that the method itself takes. */
export function AnswerKey({ homework }: { homework: Homework }): VNode {
  const [typed, setTyped] = useState('');
  const names = useMemo(() => {
    const lines = [
      ...new Set(
        typed
          .split('\n')
          .map((it) => it.trim())
          .filter(Boolean),
      ),
    ];
    return lines.length > 0 ? lines.slice(0, MAX_STUDENTS) : [SAMPLE];
  }, [typed, homework]);
  const series = useSeries(undefined, names, async (api, student) => ({
    student,
    sheets: await Promise.all(
      (await instancesOf(api, homework, student)).map((it) => api.workExercise(it)),
    ),
  }));
  const download = (): void => {
    const rows = series.results.flatMap(({ student, sheets }) =>
      sheets.flatMap(({ rows: questions }, task) =>
        questions.map((it, at) => [
          student,
          task + 1,
          exercises[homework.tasks[task].exercise].title,
          at + 1,
          plainText(it.prompt),
          plainText(it.key),
        ]),
      ),
    );
    offer(
      csvOf([['student', 'exercise', 'title', 'question', 'asked', 'accepted'], ...rows]),
      `${homework.title} key`,
      '.csv',
    );
  };
  return (
    <>
      <label class="field">
        <span>
          Each name has its own key. Type or paste up to {whole(MAX_STUDENTS)} names, one a line.
        </span>
        <textarea
          rows={3}
          value={typed}
          placeholder={SAMPLE}
          onInput={(event) => setTyped(event.currentTarget.value)}
        />
      </label>
      {series.error && (
        <p class="refusal" role="alert">
          {series.error}
        </p>
      )}
      <div class="row">
        <button type="button" class="outlined" disabled={series.share < 1} onClick={download}>
          Save the key as CSV
        </button>
        <span class="hint">
          Marking needs no key. It also follows a student through a tie or a mistake, which a key
          cannot.
        </span>
      </div>
      {series.results.map(({ student, sheets }) => (
        <details key={student} open={names.length === 1}>
          <summary>{student}</summary>
          <Script tasks={homework.tasks} sheets={sheets} />
        </details>
      ))}
    </>
  );
}
