import { signal } from '@preact/signals';
import { methods } from '../engine/methods/index.ts';
import { notice } from '../state/notice.ts';
import { SPEEDS } from '../state/state.ts';
import { state, update } from '../state/store.ts';
import { spotlight } from './current.ts';
import { jump, stepBy, stepSize, togglePlay } from './player.ts';

export const isHelpOpen = signal(false);

interface Shortcut {
  /** Values of `KeyboardEvent.key`, in lower case. */
  keys: string[];
  shown: string[];
  does: string;
  act(key: string): void;
}

/** Puts away the topmost thing that is open. Clickers send Escape, so it never loses work. */
function dismiss(): void {
  if (notice.peek()) notice.value = undefined;
  else if (spotlight.pinned.peek()) spotlight.clear();
  else update({ open: undefined, source: undefined });
}

export const SHORTCUTS: Shortcut[] = [
  { keys: [' '], shown: ['Space'], does: 'Play or pause', act: togglePlay },
  {
    keys: ['arrowright', 'arrowdown', 'pagedown'],
    shown: ['→', '↓', 'PageDown'],
    does: 'Step forward',
    act: () => stepBy(1),
  },
  {
    keys: ['arrowleft', 'arrowup', 'pageup'],
    shown: ['←', '↑', 'PageUp'],
    does: 'Step back',
    act: () => stepBy(-1),
  },
  {
    keys: ['home', 'end'],
    shown: ['Home', 'End'],
    does: 'Go to the start or the end',
    act: (key) => jump(key === 'home' ? 0 : 'end'),
  },
  { keys: ['a'], shown: ['A'], does: 'Go to the answer, where Q is best', act: () => jump('best') },
  {
    keys: ['s'],
    shown: ['S'],
    does: 'Change the step size',
    act() {
      const sizes = methods[state.peek().method].stepSizes;
      update({ by: sizes[(sizes.indexOf(stepSize.peek()) + 1) % sizes.length].name });
    },
  },
  {
    keys: ['-', '+', '='],
    shown: ['−', '+'],
    does: 'Play slower or faster',
    act(key) {
      const { speed } = state.peek();
      update({ speed: SPEEDS[SPEEDS.indexOf(speed) + (key === '-' ? -1 : 1)] ?? speed });
    },
  },
  {
    keys: ['q'],
    shown: ['Q'],
    does: 'Open Q into its terms',
    act: () => update({ open: state.peek().open === 'q' ? undefined : 'q' }),
  },
  { keys: ['escape'], shown: ['Esc'], does: 'Close a message or an opened number', act: dismiss },
  {
    keys: ['?'],
    shown: ['?'],
    does: 'Show these keys',
    act() {
      isHelpOpen.value = true;
    },
  },
];

export function isTyping(target: EventTarget | null): boolean {
  return (
    target instanceof HTMLTextAreaElement ||
    (target instanceof HTMLInputElement && target.type !== 'file')
  );
}

function onKeyDown(event: KeyboardEvent): void {
  const key = event.key.toLowerCase();
  const isModified = event.ctrlKey || event.metaKey || event.altKey;
  if (
    event.defaultPrevented ||
    isModified ||
    isTyping(event.target) ||
    document.querySelector('dialog[open]')
  )
    return;
  // In an open panel these two keep their usual meanings.
  if ((key === ' ' || key === 'escape') && document.querySelector(':popover-open')) return;
  const shortcut = SHORTCUTS.find((it) => it.keys.includes(key));
  if (!shortcut) return;
  event.preventDefault();
  shortcut.act(key);
}

export function listenForKeys(): void {
  window.addEventListener('keydown', onKeyDown);
  // Firefox would press the focused button when Space comes up.
  window.addEventListener('keyup', (event) => {
    if (
      event.key === ' ' &&
      !isTyping(event.target) &&
      !document.querySelector('dialog[open], :popover-open')
    )
      event.preventDefault();
  });
}
