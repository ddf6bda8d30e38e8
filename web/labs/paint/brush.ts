// What painting does to the state, and what can be undone.
import { computed, signal } from '@preact/signals';
import { NO_SLOT } from '../../engine/narration/names.ts';
import { whole } from '../../engine/narration/text.ts';
import type { Shortcut } from '../../explorer/keys.ts';
import { notify } from '../../state/notice.ts';
import { MAX_PAINTED_NODES, paintingOf, writePainting } from '../../state/painting.ts';
import type { State } from '../../state/state.ts';
import { state, update } from '../../state/store.ts';

type Canvas = Pick<State, 'paint' | 'moved' | 'placed'>;

/** The slot that is painted with; NO_SLOT erases. */
export const colour = signal(0);
/** The node that the keyboard is at. */
export const cursor = signal<number | undefined>(undefined);
export const earlier = signal<Canvas[]>([]);
export const later = signal<Canvas[]>([]);

computed(() => state.value.graph).subscribe(() => {
  [earlier.value, later.value, cursor.value] = [[], [], undefined];
});

function canvas(): Canvas {
  const { paint, moved, placed } = state.peek();
  return { paint, moved, placed };
}

/** To be called before a stroke or a drag. */
export function rememberCanvas(): void {
  [earlier.value, later.value] = [[...earlier.peek(), canvas()], []];
}

export function setPainting(slots: Uint32Array): void {
  if (slots.length > MAX_PAINTED_NODES) {
    notify(
      'error',
      'This graph is too large to paint',
      `A painting holds up to ${whole(MAX_PAINTED_NODES)} nodes.`,
    );
    return;
  }
  const paint = writePainting(slots);
  if (paint === state.peek().paint) return;
  rememberCanvas();
  update({ paint });
}

export function paintNodes(count: number, nodes: number[]): void {
  const slots = paintingOf(state.peek().paint, count);
  for (const node of nodes) slots[node] = colour.peek();
  setPainting(slots);
}

function travel(from: typeof earlier, to: typeof earlier): void {
  const target = from.peek().at(-1);
  if (!target) return;
  to.value = [...to.peek(), canvas()];
  // Steps and choices belong to the run on the points as they stand.
  const isSameRun = String(target.placed) === String(state.peek().placed);
  update(isSameRun ? target : { ...target, step: 0, overrides: [] });
  from.value = from.peek().slice(0, -1);
}

export const undo = (): void => travel(earlier, later);
export const redo = (): void => travel(later, earlier);

export function paintShortcuts(count: number): Shortcut[] {
  const move = (by: number): void => {
    cursor.value = ((cursor.peek() ?? (by > 0 ? -1 : 0)) + by + count) % count;
  };
  return [
    {
      keys: ['arrowleft', 'arrowright'],
      shown: ['←', '→'],
      does: 'Go from node to node',
      act: (key) => move(key === 'arrowleft' ? -1 : 1),
    },
    {
      keys: ['k', 'j'],
      shown: ['K', 'J'],
      does: 'Go from node to node, also in a lesson',
      act: (key) => move(key === 'k' ? -1 : 1),
    },
    {
      keys: [...'1234567890'],
      shown: ['1', '…', '9', '0'],
      does: 'Take a colour, or 0 for the eraser; at a node, paint it and go on',
      act(key) {
        colour.value = key === '0' ? NO_SLOT : Number(key) - 1;
        const node = cursor.peek();
        if (node === undefined) return;
        paintNodes(count, [node]);
        move(1);
      },
    },
    {
      keys: ['ctrl+z', 'ctrl+shift+z', 'ctrl+y'],
      shown: ['Ctrl+Z', 'Ctrl+Y'],
      does: 'Undo, redo',
      act: (key) => (key === 'ctrl+z' ? undo() : redo()),
    },
  ];
}
