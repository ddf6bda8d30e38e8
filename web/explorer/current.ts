// The step on screen, in the forms that the explorer's parts need.
import { computed } from '@preact/signals';
import type { Context, MethodDescriptor } from '../engine/methods/descriptor.ts';
import { methods } from '../engine/methods/index.ts';
import { contextOf, type Verdict, verdictOf } from '../engine/narration/caption.ts';
import type { Candidate, Choice, Sketch } from '../engine/types.ts';
import { shown } from '../session/session.ts';
import type { Shown } from '../session/viewer.ts';
import { overrule, seek, state } from '../state/store.ts';
import { Spotlight } from '../views/spotlight.ts';

export interface Current extends Shown {
  method: MethodDescriptor;
  context: Context;
  verdict?: Verdict;
  sketch?: Sketch;
  /** The next decision is not known yet. */
  isPending: boolean;
}

export const current = computed<Current | undefined>(() => {
  if (!shown.value) return undefined;
  const { recording, frame, explanation } = shown.value;
  const { network, spec, outline, trace } = recording;
  const method = methods[spec.method];
  const decision = explanation?.decision;
  return {
    ...shown.value,
    method,
    verdict: decision && verdictOf(method, decision),
    isPending: !explanation || (!decision && !trace.complete),
    context: contextOf(network, frame, outline, spec.options),
    sketch: explanation?.sketch,
  };
});

export const spotlight = new Spotlight();

// What was pointed at belongs to its step, and may be gone before it can report that it was left.
computed(() =>
  [
    state.value.lab,
    JSON.stringify(state.value.lesson),
    shown.value?.recording.key,
    shown.value?.frame.step,
    !shown.value?.explanation?.working,
  ].join(),
).subscribe(() => spotlight.clear());

/** Goes on from this step with `choice`. Taking the method's own pick is no override. */
export function take({ frame, verdict }: Current, choice: Choice): void {
  const is = (candidate?: Candidate): boolean => String(candidate?.choice) === String(choice);
  if (is(verdict?.taken)) seek(frame.step + 1);
  else overrule(frame.step, is(verdict?.favourite) ? undefined : choice);
}
