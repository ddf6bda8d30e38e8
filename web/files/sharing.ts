// The current state, as others can open it.
import { isScripted } from '../lessons/navigation.ts';
import { DRAFT, keyInLink, lessonOf } from '../lessons/shelf.ts';
import { pageAddress } from '../state/address.ts';
import { IN_BROWSER } from '../state/graph-key.ts';
import { writeLink } from '../state/link.ts';
import type { State } from '../state/state.ts';
import { state } from '../state/store.ts';

/** Without what belongs to this browser or this room. */
export function stateForOthers(): State {
  const { lesson, isPresenting } = state.value;
  const key = lesson?.key.startsWith(DRAFT) ? keyInLink(lessonOf(lesson.key)) : lesson?.key;
  return {
    ...state.value,
    lesson: lesson && key ? { ...lesson, key } : undefined,
    ...(isPresenting &&
      !isScripted.value && { hide: [], panels: undefined, isRevealed: undefined }),
    isPresenting: undefined,
    isEmbedded: undefined,
    draft: undefined,
  };
}

/** Undefined if the graph is in this browser alone. */
export function linkForOthers(changes: Partial<State> = {}): string | undefined {
  return state.value.graph.startsWith(IN_BROWSER)
    ? undefined
    : pageAddress() + writeLink({ ...stateForOthers(), ...changes });
}
