import { useComputed } from '@preact/signals';
import { range } from 'd3-array';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { Dialog } from '../controls/Dialog.tsx';
import { SettingField } from '../controls/SettingField.tsx';
import { Tabs } from '../controls/Tabs.tsx';
import { between } from '../engine/options.ts';
import { current } from '../explorer/current.ts';
import { stepSize } from '../explorer/player.ts';
import { lessonOf } from '../lessons/shelf.ts';
import { messageOf } from '../state/notice.ts';
import { handoutSubject, MAX_STEPS, makeHandout, planLesson, planSteps } from './handout.ts';

function close(): void {
  handoutSubject.value = undefined;
}

function Form({ lesson }: { lesson?: string }): VNode {
  // The screen behind the dialog changes while the handout is made.
  const [{ now, size }] = useState({ now: current.peek(), size: stepSize.peek() });
  const { outline, network } = now?.recording ?? {};
  const last = outline?.stepCount ?? 0;
  const start = now && now.frame.step < last ? now.frame.step : 0;
  const [[from, to], setRange] = useState([start, Math.min(last, start + 11)]);
  const [withAnswers, setWithAnswers] = useState(true);
  const [share, setShare] = useState<number>();
  const [failure, setFailure] = useState('');
  const isOpen = useRef(true);
  useLayoutEffect(
    () => () => {
      isOpen.current = false;
    },
    [],
  );

  const stops = size.stops && outline ? [...new Set([0, ...outline[size.stops], last])] : undefined;
  const steps =
    stops?.filter((it) => it >= from && it <= to) ??
    range(from, Math.min(to, from + MAX_STEPS) + 1);
  const make = (): void => {
    const onProgress = (done: number): boolean => {
      setShare(done);
      return isOpen.current;
    };
    const run = async (): Promise<void> =>
      lesson
        ? makeHandout(lessonOf(lesson).title, planLesson(lesson, withAnswers), onProgress)
        : makeHandout(
            `${now?.method.title} on ${network?.title}`,
            planSteps(steps, withAnswers),
            onProgress,
          );
    setShare(0);
    run().then(close, (error: unknown) => {
      setShare(undefined);
      setFailure(messageOf(error));
    });
  };
  const bound = (label: string, value: number, onChange: (step: number) => void): VNode => (
    <SettingField
      setting={{ name: label, label, slider: [0, last, 1], ...between(0, last, 1) }}
      value={value}
      onChange={(it) => onChange(Number(it ?? 0))}
    />
  );
  const fits = lesson !== undefined || (steps.length > 0 && steps.length <= MAX_STEPS);
  return (
    <>
      {lesson ? (
        <p>Every scene of “{lessonOf(lesson).title}”, with its picture and its note.</p>
      ) : (
        <div>
          {bound('From step', from, (step) => setRange([step, Math.max(step, to)]))}
          {bound('To step', to, (step) => setRange([Math.min(from, step), step]))}
          <p class="hint">
            {fits
              ? `One picture for each ${size.name}: ${steps.length} in all.`
              : `A handout holds from 1 to ${MAX_STEPS} pictures. Change the range or the step size.`}
          </p>
        </div>
      )}
      <div class="row">
        <div class="switch">
          <Tabs
            label="Answers"
            tabs={[
              [true, 'With answers'],
              [false, 'Without'],
            ]}
            current={withAnswers}
            onChoose={setWithAnswers}
          />
        </div>
        <span class="spacer" />
        {share === undefined ? (
          <button type="button" class="primary" data-first disabled={!fits} onClick={make}>
            Make the handout
          </button>
        ) : (
          <progress value={share} aria-label="Making the handout" />
        )}
      </div>
      {failure && (
        <p class="refusal" role="alert">
          {failure}
        </p>
      )}
    </>
  );
}

export function HandoutDialog(): VNode {
  const isOpen = useComputed(() => handoutSubject.value !== undefined);
  const subject = handoutSubject.value;
  return (
    <Dialog title="Print a handout" isOpen={isOpen} onClose={close}>
      {subject && <Form lesson={subject.lesson} />}
    </Dialog>
  );
}
