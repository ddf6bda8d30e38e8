// Homework as a student does it: no hints, and a file to hand in.
import { sum } from 'd3-array';
import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { counted } from '../engine/narration/text.ts';
import { offer } from '../files/exporting.ts';
import { useJob } from '../labs/kit/job.ts';
import { exercises } from '../practice/catalogue.ts';
import { Worksheet } from '../practice/Worksheet.tsx';
import { withWorker } from '../session/pool.ts';
import { messageOf, notify } from '../state/notice.ts';
import { state, update } from '../state/store.ts';
import { type Homework, type Submission, writeSubmission } from './formats.ts';
import { instancesOf, plainName } from './instances.ts';
import { isKept, isSameHomework, keep, keptFor, resume, signOut, submission } from './kept.ts';
import { useHomework } from './useHomework.ts';

async function begin(homework: Homework, student: string): Promise<void> {
  const earlier = keptFor(homework).find((it) => plainName(it.student) === plainName(student));
  try {
    const fresh = async (): Promise<Submission['work']> =>
      (await withWorker({}, (api) => instancesOf(api, homework, student))).map((instance) => ({
        instance,
        answers: [],
      }));
    keep({ homework, student, work: earlier?.work ?? (await fresh()) });
  } catch (error) {
    notify('error', 'This homework cannot be set', messageOf(error));
  }
}

function SignIn({ homework }: { homework: Homework }): VNode {
  const [name, setName] = useState(keptFor(homework)[0]?.student ?? '');
  const isKnown = keptFor(homework).some((it) => plainName(it.student) === plainName(name));
  const submit = (event: Event): void => {
    event.preventDefault();
    void begin(homework, name.trim());
  };
  return (
    <form class="page narrow" onSubmit={submit}>
      <h2>{homework.title || 'Homework'}</h2>
      <p>
        {counted(homework.tasks.length, 'exercise')}, for{' '}
        {counted(
          sum(homework.tasks, (it) => it.marks),
          'mark',
        )}
        . Your name decides your own copy of them, so write it as your teacher asked.
      </p>
      <label class="field">
        <span>Your name or student number</span>
        <input
          value={name}
          required
          maxLength={100}
          autocomplete="off"
          onInput={(event) => setName(event.currentTarget.value)}
        />
      </label>
      <div class="row">
        <button type="submit" class="primary" disabled={!name.trim()}>
          {isKnown ? 'Go on' : 'Begin'}
        </button>
      </div>
      <p class="hint">
        Your answers stay in this browser until you download them. To go on from another computer,
        drop your file on this page.
      </p>
    </form>
  );
}

function Overview({ own, onOpen }: { own: Submission; onOpen(task: number): void }): VNode {
  const { homework, student, work } = own;
  const counts = useJob(
    undefined,
    (api) => Promise.all(work.map(async (it) => (await api.workExercise(it.instance, [])).count)),
    [student],
  ).value;
  const left = counts && sum(counts, (count, at) => Math.max(0, count - work[at].answers.length));
  const download = (): void =>
    offer(
      new Blob([writeSubmission(own)], { type: 'application/json' }),
      `${student} ${homework.title} answers`,
      '.json',
    );
  return (
    <div class="page narrow">
      <h2>{homework.title || 'Homework'}</h2>
      <p class="row">
        <span>
          For <strong>{student}</strong>
        </span>
        <button type="button" class="link small" onClick={signOut}>
          Not you?
        </button>
      </p>
      <ol class="tasks">
        {homework.tasks.map(({ exercise, marks }, at) => (
          <li key={at}>
            <button type="button" class="task" onClick={() => onOpen(at)}>
              <strong>
                {at + 1}. {exercises[exercise].title}
              </strong>
              <span class="hint">{counted(marks, 'mark')}</span>
              <span class="spacer" />
              {counts && (
                <span class={work[at].answers.length >= counts[at] ? 'right' : 'hint'}>
                  {work[at].answers.length} of {counts[at]} answered
                </span>
              )}
            </button>
          </li>
        ))}
      </ol>
      <div class="row">
        <button type="button" class={left === 0 ? 'primary' : 'outlined'} onClick={download}>
          Download my answers
        </button>
        <span class="hint">
          {left ? `${counted(left, 'question')} to go. ` : ''}Hand in the file: nothing is sent from
          here.
        </span>
      </div>
      {!isKept.value && (
        <p class="refusal" role="alert">
          This browser is not keeping your answers. Download them before you close the tab.
        </p>
      )}
    </div>
  );
}

export function HomeworkPage(): VNode {
  const { homework, error = 'This link holds no homework.' } = useHomework();
  const { task } = state.value;
  const setTask = (next?: number): void => update({ task: next });
  useMemo(() => homework && resume(homework), [homework]);
  const own = submission.value;
  if (!homework)
    return (
      <div class="page narrow">
        <p class="refusal" role="alert">
          {error}
        </p>
      </div>
    );
  if (!own || !isSameHomework(own.homework, homework)) return <SignIn homework={homework} />;
  if (task === undefined || !own.work[task]) return <Overview own={own} onOpen={setTask} />;
  const isLast = task === own.work.length - 1;
  const toolbar = (
    <>
      <strong class="about-lab face">
        {task + 1}. {exercises[homework.tasks[task].exercise].title}
      </strong>
      <span class="spacer" />
      <button type="button" class="quiet" onClick={() => setTask(undefined)}>
        All exercises
      </button>
    </>
  );
  return (
    <Worksheet
      key={`${task} ${own.student}`}
      {...own.work[task]}
      givesFeedback={false}
      toolbar={toolbar}
      onward={
        <button
          type="button"
          class="primary"
          onClick={() => setTask(isLast ? undefined : task + 1)}
        >
          {isLast ? 'Finish' : 'Next exercise'}
        </button>
      }
      onAnswers={(answers) =>
        keep({ ...own, work: own.work.with(task, { ...own.work[task], answers }) })
      }
    />
  );
}
