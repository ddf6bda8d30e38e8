// A handout is made by showing each of its states in turn, and keeping what the screen drew.

import { batch, signal } from '@preact/signals';
import { exhibits } from '../draw/exhibits.ts';
import { pictureOf } from '../files/pictures.ts';
import { beatsOf } from '../lessons/script.ts';
import { lessonOf } from '../lessons/shelf.ts';
import { pause } from '../session/pause.ts';
import { shown } from '../session/session.ts';
import { holdAddress } from '../state/address.ts';
import { stateAt } from '../state/link.ts';
import { runKeyOf, type State } from '../state/state.ts';
import { state } from '../state/store.ts';
import { printsOnPaper } from '../state/theme.ts';
import { curveName } from '../views/Curve.tsx';

export const MAX_STEPS = 60;
const [POLL_MS, PATIENCE_MS] = [25, 120_000];

/** One row of a handout. */
export interface Entry {
  title?: string;
  note?: string;
  answer?: string;
  sentence: string;
  /** As SVG. */
  pictures: string[];
}

export type Planned = Pick<Entry, 'title' | 'note' | 'answer'> & { state: State };

/** Set while the dialog is open: a lesson's key, or none for steps of the run. */
export const handoutSubject = signal<{ lesson?: string } | undefined>(undefined);
export const handout = signal<{ title: string; entries: Entry[] } | undefined>(undefined);

export function openHandout(lesson?: string): void {
  document.querySelector<HTMLElement>(':popover-open')?.hidePopover();
  handoutSubject.value = { lesson };
}

/** A row for each press that says something new. Without answers, a scene ends at its question. */
export function planLesson(key: string, withAnswers: boolean): Planned[] {
  return lessonOf(key).scenes.flatMap((scene, index) => {
    const rows: Planned[] = [];
    for (const [at, beat] of beatsOf(scene).entries()) {
      const before = rows.at(-1);
      if (beat.reveals && !withAnswers) break;
      // Without answers, no row may spell out what an earlier one asks.
      const view = stateAt({ key, scene: index, beat: at });
      const row = {
        state: withAnswers
          ? view
          : { ...view, open: undefined, panels: [], hide: [...view.hide, 'sentence' as const] },
        answer: beat.reveals ? beat.answer : undefined,
      };
      // A question and its answer share a row, with the answer's picture.
      if (before && beat.reveals && !before.answer) Object.assign(before, row);
      else if (beat.reveals) rows.push(row);
      else if (at === 0 || beat.note !== beatsOf(scene)[at - 1].note)
        rows.push({ ...row, note: beat.note, title: at === 0 ? scene.title : undefined });
    }
    return rows;
  });
}

export function planSteps(steps: number[], withAnswers: boolean): Planned[] {
  const base: State = {
    ...state.peek(),
    lesson: undefined,
    node: undefined,
    open: undefined,
    panels: [],
    hide: withAnswers ? [] : ['answer', 'future'],
  };
  return steps.map((step) => ({
    title: `Step ${step}`,
    state: { ...base, step, isRevealed: undefined },
  }));
}

function hasArrived(): boolean {
  const { recording, frame } = shown.peek() ?? {};
  const { step } = state.peek();
  return (
    recording?.key === runKeyOf(state.peek()) &&
    frame?.step === step &&
    document.querySelector('.sentence')?.getAttribute('aria-busy') === 'false'
  );
}

async function capture(isCancelled: () => boolean): Promise<Pick<Entry, 'sentence' | 'pictures'>> {
  // Twice in a row, since one job's answer may start another.
  for (let [waited, calm] = [0, 0]; calm < 2 && !isCancelled(); waited += POLL_MS) {
    if (waited > PATIENCE_MS) throw new Error('A scene took too long to compute.');
    await pause(POLL_MS);
    calm = hasArrived() ? calm + 1 : 0;
  }
  const outline = shown.peek()?.recording.outline;
  const curve = outline && curveName(outline);
  const drawn = [...exhibits.values()]
    .filter((it) => it.name !== curve)
    .map((it) =>
      pictureOf(
        {
          ...it,
          legend: state.peek().truth ? it.legend : undefined,
          size: it.printSize ?? it.size,
        },
        'svg',
      ),
    );
  const lines = [...document.querySelectorAll('.sentence p')].map((it) => it.textContent);
  return {
    sentence: lines.join(' ').trim(),
    pictures: await Promise.all(drawn.map(async (it) => (await it).text())),
  };
}

/** `onProgress` cancels by giving false. */
export async function makeHandout(
  title: string,
  plan: Planned[],
  onProgress: (share: number) => boolean,
): Promise<void> {
  const [before, entries] = [state.peek(), [] as Entry[]];
  const release = holdAddress();
  printsOnPaper.value = true;
  try {
    for (const { state: wanted, ...words } of plan) {
      state.value = { ...wanted, isPresenting: undefined, draft: undefined };
      entries.push({
        ...words,
        ...(await capture(() => !onProgress(entries.length / plan.length))),
      });
      if (!onProgress(entries.length / plan.length)) return;
    }
    handout.value = { title, entries };
  } finally {
    batch(() => {
      state.value = before;
      printsOnPaper.value = handout.peek() !== undefined;
    });
    release();
  }
}

export function closeHandout(): void {
  [handout.value, printsOnPaper.value] = [undefined, false];
}
