import { computed, signal } from '@preact/signals';
import { isTyping } from '../controls/typing.ts';
import {
  isEditing,
  redo,
  removeSelected,
  selected,
  startEditing,
  stopEditing,
  undo,
} from '../editor/editor.ts';
import { methods } from '../engine/methods/index.ts';
import { closeReport, report } from '../files/importing.ts';
import { hasStrayed, isScripted, toggleFreePlay, turn } from '../lessons/navigation.ts';
import {
  advance,
  fillScreen,
  isBlank,
  isCodeShown,
  togglePresenting,
} from '../present/presenting.ts';
import { notice } from '../state/notice.ts';
import { SPEEDS } from '../state/state.ts';
import { state, update } from '../state/store.ts';
import { spotlight } from './current.ts';
import { jump, stepBy, stepSize, togglePlay } from './player.ts';

export const isExportOpen = signal(false);
export const isHelpOpen = signal(false);

export interface Shortcut {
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
  else if (report.peek()) closeReport();
  else if (isScripted.peek() && !hasStrayed.peek()) return;
  else if (state.peek().open) update({ open: undefined, source: undefined });
  else if (selected.peek()) selected.value = undefined;
  else if (isEditing.peek()) stopEditing();
  else update({ node: undefined });
}

export function findNode(): void {
  closeReport();
  stopEditing();
  update({ node: state.peek().node ?? 'find', open: undefined, source: undefined });
  document.getElementById('find')?.focus();
}

const EXPLORER_SHORTCUTS: Shortcut[] = [
  { keys: [' '], shown: ['Space'], does: 'Play or pause', act: togglePlay },
  {
    keys: ['arrowright', 'arrowdown', 'pagedown'],
    shown: ['→', '↓', 'PageDown'],
    does: 'Step forward',
    act: advance,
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
  { keys: ['a'], shown: ['A'], does: 'Go to the method’s answer', act: () => jump('best') },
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
  { keys: ['/'], shown: ['/'], does: 'Find a node', act: findNode },
  {
    keys: ['e'],
    shown: ['E'],
    does: 'Edit the graph',
    act: () => (isEditing.peek() ? stopEditing() : startEditing()),
  },
];

const SCRIPT_SHORTCUTS: Shortcut[] = [
  {
    keys: ['arrowright', 'arrowdown', 'pagedown'],
    shown: ['→', '↓', 'PageDown'],
    does: 'Go on with the lesson',
    act: () => turn(1),
  },
  {
    keys: ['arrowleft', 'arrowup', 'pageup'],
    shown: ['←', '↑', 'PageUp'],
    does: 'Go back in the lesson',
    act: () => turn(-1),
  },
];

const FREE_PLAY: Shortcut = {
  keys: ['l'],
  shown: ['L'],
  does: 'Leave the lesson for free play, or return',
  act: toggleFreePlay,
};

const ROOM_SHORTCUTS: Shortcut[] = [
  {
    keys: ['.', 'b'],
    shown: ['.', 'B'],
    does: 'Blank the screen',
    act() {
      isBlank.value = true;
    },
  },
  {
    keys: ['c'],
    shown: ['C'],
    does: 'Show this step as a QR code',
    act() {
      isCodeShown.value = true;
    },
  },
  { keys: ['f5'], shown: ['F5'], does: 'Fill the screen again', act: fillScreen },
];

const COMMON_SHORTCUTS: Shortcut[] = [
  { keys: ['p'], shown: ['P'], does: 'Present, or stop presenting', act: togglePresenting },
  { keys: ['escape'], shown: ['Esc'], does: 'Close a message or a panel', act: dismiss },
  {
    keys: ['?'],
    shown: ['?'],
    does: 'Show these keys',
    act() {
      isHelpOpen.value = true;
    },
  },
];

/** Those of the lab that is open. */
export const labShortcuts = signal<Shortcut[]>([]);

export const shortcuts = computed(() => {
  const { page, lab, lesson, isPresenting } = state.value;
  if (page) return COMMON_SHORTCUTS.filter((it) => it.act === dismiss);
  const script = isScripted.value ? SCRIPT_SHORTCUTS : [];
  const isFree = ({ keys }: Shortcut): boolean => !script.some((it) => it.keys.includes(keys[0]));
  return [
    ...script,
    ...(lesson ? [FREE_PLAY] : []),
    ...(lab ? labShortcuts.value : EXPLORER_SHORTCUTS).filter(isFree),
    ...(isPresenting ? ROOM_SHORTCUTS : []),
    ...COMMON_SHORTCUTS,
  ];
});

/** Says whether the key was one of the editor's. */
function onEditorKey({ ctrlKey, metaKey, shiftKey }: KeyboardEvent, key: string): boolean {
  const commands: Record<string, () => void> =
    ctrlKey || metaKey
      ? { z: shiftKey ? redo : undo, y: redo }
      : { delete: removeSelected, backspace: removeSelected };
  commands[key]?.();
  return key in commands;
}

function onKeyDown(event: KeyboardEvent): void {
  const key = event.key.toLowerCase();
  if (event.defaultPrevented || document.querySelector('dialog[open], .handout')) return;
  if (isBlank.peek() || isCodeShown.peek()) {
    event.preventDefault();
    [isBlank.value, isCodeShown.value] = [false, false];
    return;
  }
  // A slider that was touched in a lecture must not swallow the clicker.
  const isClicker =
    ['pagedown', 'pageup', 'f5'].includes(key) && event.target instanceof HTMLInputElement;
  if (isTyping(event.target) && !(isClicker && (isScripted.peek() || state.peek().isPresenting))) {
    // Escape leaves a field, and gives the keys back to the player.
    if (key === 'escape')
      (event.target as HTMLElement).closest<HTMLElement>('.side-panel')?.focus();
    return;
  }
  // A drag can be undone without the editor. A lab for painting has a history of its own.
  const isTaken = shortcuts.peek().some((it) => it.keys.includes('ctrl+z'));
  const isUndoable = (event.ctrlKey || event.metaKey) && !isTaken && !state.peek().page;
  if ((isEditing.peek() || isUndoable) && onEditorKey(event, key)) event.preventDefault();
  if (event.altKey) return;
  const chord =
    event.ctrlKey || event.metaKey ? `ctrl+${event.shiftKey ? 'shift+' : ''}${key}` : key;
  // In an open panel these two keep their usual meanings.
  if ((key === ' ' || key === 'escape') && document.querySelector(':popover-open')) return;
  const shortcut = shortcuts.peek().find((it) => it.keys.includes(chord));
  if (!shortcut) return;
  event.preventDefault();
  shortcut.act(chord);
}

export function listenForKeys(): void {
  window.addEventListener('keydown', onKeyDown);
  // Firefox would press the focused button when Space comes up.
  window.addEventListener('keyup', (event) => {
    if (
      event.key === ' ' &&
      shortcuts.peek().some((it) => it.keys.includes(' ')) &&
      !isTyping(event.target) &&
      !document.querySelector('dialog[open], :popover-open')
    )
      event.preventDefault();
  });
}
