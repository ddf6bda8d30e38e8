// Stepping and playing: when the state's step changes, and by how much.
import { computed, effect, signal } from '@preact/signals';
import { bisectLeft, bisectRight } from 'd3-array';
import { clamp } from '../draw/motion.ts';
import type { StepSize } from '../engine/methods/descriptor.ts';
import { methods } from '../engine/methods/index.ts';
import type { OutlineData } from '../engine/types.ts';
import { putReportAway } from '../files/importing.ts';
import { recording, shown } from '../session/session.ts';
import { runKeyOf } from '../state/state.ts';
import { seek, state } from '../state/store.ts';

const STEP_MS = 1_500;
const MOTION_MS = 750;
/** A decision that changes nothing gets this share of the time. */
const IDLE_SHARE = 0.4;
const SHORTEST_TICK_MS = 30;

export const isPlaying = signal(false);

export const stepSize = computed<StepSize>(() => {
  const { stepSizes } = methods[state.value.method];
  return stepSizes.find((it) => it.name === state.value.by) ?? stepSizes[0];
});

/** How long a change of step is animated. */
export const motionDuration = computed(() => MOTION_MS / (isPlaying.value ? state.value.speed : 1));

function stopAfter(outline: OutlineData, step: number, direction: 1 | -1): number {
  const { stops } = stepSize.peek();
  if (!stops) return Math.max(0, Math.min(outline.stepCount, step + direction));
  const list = outline[stops];
  return direction > 0
    ? (list[bisectRight(list, step)] ?? outline.stepCount)
    : (list[bisectLeft(list, step) - 1] ?? 0);
}

/** The state's step, as far as the run has been computed. */
function position(outline: OutlineData): number {
  const { step } = state.peek();
  return typeof step === 'number' ? Math.min(step, outline.stepCount) : outline.stepCount;
}

/** Goes to a step, and stops playing. */
export function jump(step: Parameters<typeof seek>[0]): void {
  isPlaying.value = false;
  if (step !== state.peek().step) seek(step);
}

export function stepBy(direction: 1 | -1): void {
  putReportAway();
  const { outline, trace } = recording.peek() ?? {};
  const { step } = state.peek();
  // Presses that outrun the computation are counted, and the picture catches up with them.
  const runsAhead =
    typeof step === 'number' &&
    !stepSize.peek().stops &&
    !trace?.complete &&
    (direction > 0 || !outline);
  if (runsAhead) jump(clamp(step + direction, 0, outline?.expectedSteps ?? Infinity));
  else if (outline) jump(stopAfter(outline, position(outline), direction));
}

export function togglePlay(): void {
  putReportAway();
  const current = recording.peek();
  const isAtEnd =
    current?.trace.complete && position(current.outline) === current.outline.stepCount;
  if (!isPlaying.peek() && isAtEnd) seek(0);
  isPlaying.value = !isPlaying.peek();
}

function pauseAfter(outline: OutlineData, step: number): number {
  const changesNext = outline.changes[bisectLeft(outline.changes, step)] === step;
  const changedLast = outline.changes[bisectLeft(outline.changes, step) - 1] === step - 1;
  const isEventful = stepSize.peek().stops || changesNext || changedLast;
  return (STEP_MS * (isEventful ? 1 : IDLE_SHARE)) / state.peek().speed;
}

function tick(): number {
  const current = recording.peek();
  if (!current) return SHORTEST_TICK_MS;
  const { outline, trace } = current;
  let step = position(outline);
  // On a large graph the picture sets the pace.
  if (shown.peek()?.frame.step !== step) return SHORTEST_TICK_MS;
  let pause = 0;
  while (pause < SHORTEST_TICK_MS && step < outline.stepCount) {
    step = stopAfter(outline, step, 1);
    pause += pauseAfter(outline, step);
  }
  if (step !== position(outline)) seek(step);
  if (trace.complete && step === outline.stepCount) isPlaying.value = false;
  return Math.max(pause, SHORTEST_TICK_MS);
}

effect(() => {
  if (!isPlaying.value) return undefined;
  const loop = (): void => {
    const pause = tick();
    if (isPlaying.peek()) timer = setTimeout(loop, pause);
  };
  let timer = setTimeout(loop);
  return () => clearTimeout(timer);
});

const runKey = computed(() => `${state.value.lab} ${runKeyOf(state.value)}`);
runKey.subscribe(() => {
  isPlaying.value = false;
});
