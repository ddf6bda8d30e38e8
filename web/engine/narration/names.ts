import type { FoldData, FrameData } from '../types.ts';
import { type Group, pairOfNodes } from './selection.ts';
import type { Term, Text } from './text.ts';

/** The slot of a community of one node, which has neither colour nor letter. */
export const NO_SLOT = 2 ** 32 - 1;
const LONGEST_LABEL = 24;

/** A, B, … Z, AA, AB, … */
export function letter(slot: number): string {
  return (
    (slot >= 26 ? letter(Math.floor(slot / 26) - 1) : '') + String.fromCharCode(65 + (slot % 26))
  );
}

/** The prime tells a super-node from the community that it was, and may leave. */
export function superNodeName({ slots, ranks }: FoldData, item: number): string {
  return `${letter(slots[item])}${ranks[item] || ''}′`;
}

/** A community's letter would be taken for one of these nodes. */
export function areLetters(labels: string[]): boolean {
  return labels.length <= 52 && labels.some((it) => /^[A-Z]$/.test(it));
}

export function clipped(label: string, longest = LONGEST_LABEL): string {
  if (label.length <= longest) return label;
  return `${[...label].slice(0, longest - 1).join('')}…`;
}

/** A name alone, and with the noun that a sentence needs before it. */
export interface Name {
  term: Term;
  full: Text;
}

/** What things are called in one frame. Each is asked for by any node in it. */
export class Names {
  readonly #labels: string[];
  readonly #frame: FrameData;

  readonly #nouns: string[];

  constructor(labels: string[], frame: FrameData, arePoints = false) {
    this.#nouns = arePoints ? ['point ', 'group '] : ['node ', 'community '];
    this.#labels = labels;
    this.#frame = frame;
  }

  #name(noun: string, text: string, group: Group, slot?: number): Name {
    const term: Term = { text, style: 'name', slot, selects: { groups: [group], edges: 'inside' } };
    return { term, full: [noun, term] };
  }

  node(node: number): Name {
    const label = clipped(this.#labels[node]);
    // "Valjean" can stand alone, but "7" and "b" cannot.
    const noun = label.length < 3 || !/\p{L}/u.test(label) ? this.#nouns[0] : '';
    return this.#name(noun, label, { nodes: [node] });
  }

  /** The node, or after an aggregation its super-node. */
  item(node: number): Name {
    const { level } = this.#frame;
    const slot = level ? level.slots[level.groups[node]] : NO_SLOT;
    return !level || slot === NO_SLOT
      ? this.node(node)
      : this.#name('super-node ', superNodeName(level, level.groups[node]), { item: node }, slot);
  }

  /** During a refinement: the node's item if that is alone, and else its part. */
  part(node: number): Text {
    const { parts, level } = this.#frame;
    const first = parts.indexOf(parts[node]);
    const isAlone = level
      ? parts.every((it, at) => it !== parts[node] || level.groups[at] === level.groups[node])
      : first === parts.lastIndexOf(parts[node]);
    const { term, full } = this.item(first);
    return isAlone
      ? full
      : [{ ...term, selects: { groups: [{ part: node }], edges: 'inside' } }, '’s part'];
  }

  community(node: number): Name {
    const slot = this.#frame.slots[this.#frame.membership[node]];
    if (slot === NO_SLOT) return this.node(node);
    const { membership } = this.#frame;
    const members =
      areLetters(this.#labels) &&
      this.#labels.filter((_, it) => membership[it] === membership[node]);
    const text = members ? `{${clipped(members.join(','), 12)}}` : letter(slot);
    return this.#name(this.#nouns[1], text, { community: node }, slot);
  }

  edge(ends: [number, number]): Term {
    const text = ends.map((node) => this.node(node).term.text).join('–');
    return { text, style: 'name', selects: pairOfNodes(ends) };
  }
}
