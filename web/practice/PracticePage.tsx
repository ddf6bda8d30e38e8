import { groups } from 'd3-array';
import type { VNode } from 'preact';
import { Tabs } from '../controls/Tabs.tsx';
import { useJob } from '../labs/kit/job.ts';
import { goTo } from '../lessons/navigation.ts';
import { course } from '../lessons/shelf.ts';
import type { Practice } from '../state/state.ts';
import { openPage, state, update } from '../state/store.ts';
import { type ExerciseName, exercises, LEVELS } from './catalogue.ts';
import { galleryGraphOf } from './gallery.ts';
import { Worksheet } from './Worksheet.tsx';

function Exercise({ practice }: { practice: Practice }): VNode | null {
  const { exercise, level, instance, answers } = practice;
  const { title, sizes, lesson, graphs } = exercises[exercise];
  const change = (changes: Partial<Practice>): void =>
    update({ practice: { ...practice, answers: [], ...changes } });
  const key = [exercise, level, instance].join();
  const job = useJob(
    undefined,
    async (api) => ({
      key,
      made: await api.setExercise(exercise, level, instance, await galleryGraphOf(exercise, level)),
    }),
    [key],
  );
  if (job.error)
    return (
      <p class="refusal" role="alert">
        {job.error}
      </p>
    );
  if (!job.value) return null;
  const isFixed = graphs?.[level] !== undefined;
  const another = (): void => change(isFixed ? { level: 2 } : { instance: instance + 1 });
  const toolbar = (
    <>
      <strong class="about-lab face">{title}</strong>
      <button type="button" class="quiet" onClick={() => goTo({ key: lesson, scene: 0, beat: 0 })}>
        Its lesson
      </button>
      <span class="spacer" />
      {!isFixed && (
        <button type="button" class="quiet" onClick={another}>
          Another
        </button>
      )}
      <Tabs
        label="Size"
        tabs={LEVELS.map((it) => [it, sizes[it - 1]])}
        current={level}
        onChoose={(it) => change({ level: it })}
      />
    </>
  );
  return (
    <Worksheet
      key={job.value.key}
      instance={job.value.made}
      answers={job.isBusy ? [] : answers}
      givesFeedback
      toolbar={toolbar}
      onward={
        <button type="button" class="primary" onClick={another}>
          Try another
        </button>
      }
      onAnswers={(it) => change({ answers: it })}
    />
  );
}

export function PracticePage(): VNode {
  const { practice } = state.value;
  if (practice) return <Exercise practice={practice} />;
  const sections = groups(Object.keys(exercises) as ExerciseName[], (it) => exercises[it].section);
  return (
    <div class="page">
      {sections.map(([section, names]) => (
        <>
          <h2>{section}</h2>
          <ul class="cards">
            {names.map((exercise) => (
              <li class="card" key={exercise}>
                <button
                  type="button"
                  class="cover"
                  onClick={() =>
                    update({ practice: { exercise, level: 1, instance: 1, answers: [] } })
                  }
                >
                  <strong>{exercises[exercise].title}</strong>
                  <span>{exercises[exercise].about}</span>
                  <small class="hint">Lesson: {course[exercises[exercise].lesson].title}</small>
                </button>
              </li>
            ))}
          </ul>
        </>
      ))}
      <h2>For teachers</h2>
      <div class="row">
        <button type="button" class="outlined" onClick={() => openPage('set-homework')}>
          Set homework
        </button>
        <button type="button" class="outlined" onClick={() => openPage('marks')}>
          Mark homework
        </button>
        <span class="hint">
          Each student gets their own copy of these exercises. It takes no server.
        </span>
      </div>
    </div>
  );
}
