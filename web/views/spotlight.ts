// What the user is pointing at. Views that share a spotlight are linked.
import { computed, signal } from '@preact/signals';
import { createContext } from 'preact';
import type { Group, Selection } from '../engine/narration/selection.ts';
import type { FrameData } from '../engine/types.ts';

export class Spotlight {
  readonly hovered = signal<Selection | undefined>(undefined);
  readonly pinned = signal<Selection | undefined>(undefined);
  readonly current = computed(() => this.hovered.value ?? this.pinned.value);

  hover(selection: Selection | undefined): void {
    if (!isSame(selection, this.hovered.peek())) this.hovered.value = selection;
  }

  /** Pins a selection, or lets it go if it is pinned already. */
  pin(selection: Selection | undefined): void {
    this.pinned.value = isSame(selection, this.pinned.peek()) ? undefined : selection;
  }

  isPinned(selection: Selection): boolean {
    return isSame(selection, this.pinned.value);
  }

  clear(): void {
    this.hovered.value = undefined;
    this.pinned.value = undefined;
  }

  /**
   * Handlers for an element that lights `selection` while it is pointed at or tabbed to. It takes a
   * movement: a mouse that rests while a clicker changes what is under it points at nothing.
   */
  follows(selection: Selection | undefined): Record<string, (event: Event) => void> {
    const off = (): void => this.hover(undefined);
    return {
      onPointerMove: () => this.hover(selection),
      onPointerLeave: off,
      onFocusIn: (event) =>
        (event.target as Element).matches(':focus-visible') && this.hover(selection),
      onFocusOut: off,
    };
  }
}

function isSame(a: Selection | undefined, b: Selection | undefined): boolean {
  return JSON.stringify(a) === JSON.stringify(b);
}

export const SpotlightContext = createContext(new Spotlight());

/** A selection as it falls on the items of one picture. */
export interface Lit {
  /** For each item, bit g is set if it is in group g. */
  marks: Uint8Array;
  hasEdge(u: number, v: number, edge?: number): boolean;
}

function forEachMember(group: Group, frame: FrameData, visit: (node: number) => void): void {
  const { membership, level, parts } = frame;
  if ('nodes' in group) {
    group.nodes.forEach(visit);
    return;
  }
  const itemOf = (node: number): number => level?.groups[node] ?? node;
  const excluded =
    'withoutItem' in group && group.withoutItem !== undefined ? itemOf(group.withoutItem) : -1;
  for (let node = 0; node < membership.length; node++) {
    const isMember =
      'item' in group
        ? itemOf(node) === itemOf(group.item)
        : ('part' in group
            ? parts[node] === parts[group.part]
            : membership[node] === membership[group.community]) && itemOf(node) !== excluded;
    if (isMember) visit(node);
  }
}

/** `itemOf` gives each node's item, in a picture whose items are not the nodes. */
export function light(selection: Selection, frame: FrameData, itemOf?: Uint32Array): Lit {
  const marks = new Uint8Array(frame.membership.length);
  for (const [index, group] of selection.groups.entries()) {
    forEachMember(group, frame, (node) => {
      marks[itemOf?.[node] ?? node] |= 1 << index;
    });
  }
  const { edges } = selection;
  const listed = new Set(Array.isArray(edges) && !itemOf ? edges : []);
  const tests: Record<string, Lit['hasEdge']> = {
    between: (u, v) => ((marks[u] & (marks[v] >> 1)) | (marks[v] & (marks[u] >> 1))) % 2 === 1,
    inside: (u, v) => (marks[u] & marks[v] & 1) === 1,
    leaving: (u, v) => ((marks[u] ^ marks[v]) & 1) === 1,
    touching: (u, v) => ((marks[u] | marks[v]) & 1) === 1,
  };
  return {
    marks,
    hasEdge: typeof edges === 'string' ? tests[edges] : (_u, _v, edge = -1) => listed.has(edge),
  };
}
