// Presenting: the whole screen, large type, and what stays hidden until the class has guessed.
import { computed, effect, signal } from '@preact/signals';
import { current } from '../explorer/current.ts';
import { isPlaying, stepBy } from '../explorer/player.ts';
import { isScripted } from '../lessons/navigation.ts';
import type { Hideable, PanelName } from '../state/state.ts';
import { state, update } from '../state/store.ts';

export const SECRETS: Hideable[] = ['answer', 'future', 'truth'];

/** At a lecture's size, or beside a lesson's rail, the column has room for two panels. */
export const LAYOUTS: [title: string, panels: PanelName[]][] = [
  ['Candidates and tree', ['candidates', 'tree']],
  ['Algorithm and candidates', ['algorithm', 'candidates']],
  ['Algorithm and tree', ['algorithm', 'tree']],
  ['The picture alone', []],
];

/** Undefined for all. */
export const shownPanels = computed(() => {
  const { panels, isPresenting, draft, lab } = state.value;
  return panels ?? ((isPresenting || draft) && !lab ? LAYOUTS[0][1] : undefined);
});

export const isBlank = signal(false);
export const isCodeShown = signal(false);

/** A browser may refuse, and the page is then only as large as its window. */
export function fillScreen(): void {
  document.documentElement.requestFullscreen?.().catch(() => undefined);
}

export function togglePresenting(): void {
  const { isPresenting, lab } = state.peek();
  // A lesson says for itself what to hide.
  const staging = isScripted.peek()
    ? {}
    : { hide: isPresenting || lab ? [] : SECRETS, panels: undefined };
  update({ isPresenting: isPresenting ? undefined : true, isRevealed: undefined, ...staging });
  if (!isPresenting) fillScreen();
  else if (document.fullscreenElement) void document.exitFullscreen();
}

export function toggleHidden(what: Hideable): void {
  const { hide } = state.peek();
  update({ hide: hide.includes(what) ? hide.filter((it) => it !== what) : [...hide, what] });
}

/** Whether the coming decision, or a lab's result, is being kept back. */
export const hidesAnswer = computed(
  () => state.value.hide.includes('answer') && !state.value.isRevealed && !isPlaying.value,
);

/** One press of the clicker in the explorer: the winner first, then the step, and at the end the rest. */
export function advance(): void {
  const now = current.peek();
  const { hide, step } = state.peek();
  const isAtEnd = now?.recording.trace.complete && step === now.recording.outline.stepCount;
  const hasNoChoice = now && now.frame.step === step && !now.isPending && !now.verdict;
  if (isAtEnd && hide.some((it) => it !== 'answer' && SECRETS.includes(it)))
    update({ hide: hide.filter((it) => it !== 'future' && it !== 'truth') });
  else if (hidesAnswer.peek() && !hasNoChoice) update({ isRevealed: true });
  else stepBy(1);
}

/** Sizes the page for a room or a frame, and keeps the screen awake in a lecture. */
export function followMode(): void {
  const mode = computed(() =>
    state.value.isPresenting ? 'present' : state.value.isEmbedded ? 'embed' : 'desk',
  );
  effect(() => {
    document.documentElement.dataset.mode = mode.value;
    if (mode.value !== 'present') return undefined;
    let lock: Promise<WakeLockSentinel | undefined> | undefined;
    // A browser lets go of the lock whenever the tab is hidden.
    const stayAwake = (): void => {
      if (!document.hidden) lock = navigator.wakeLock?.request('screen').catch(() => undefined);
    };
    stayAwake();
    document.addEventListener('visibilitychange', stayAwake);
    return () => {
      document.removeEventListener('visibilitychange', stayAwake);
      void lock?.then((it) => it?.release());
    };
  });
}
