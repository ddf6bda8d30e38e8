import { requireCount } from './options.ts';
import type { FrameData } from './types.ts';

/** One label for each item. Any labels will do. */
export type Labels = ArrayLike<number | string>;

export function numbered(labels: Labels): Uint32Array {
  if (labels instanceof Uint32Array) return labels;
  if (typeof labels?.length !== 'number' || typeof labels === 'string')
    throw new Error('A membership must be an array, with one label for each node.');
  const numbers = new Map<number | string, number>();
  const groups = new Uint32Array(labels.length);
  for (let node = 0; node < groups.length; node++) {
    const label = labels[node];
    let number = numbers.get(label);
    if (number === undefined) {
      if (label == null || Number.isNaN(label)) throw new Error(`Node ${node} has no community.`);
      if (typeof label === 'object')
        throw new Error(
          'A membership has one label for each node, and this is a list of groups. Use compareCovers for those.',
        );
      number = numbers.size;
      numbers.set(label, number);
    }
    groups[node] = number;
  }
  return groups;
}

/** The members of each group, in the order of the groups' first members. */
export function groupsOf(labels: Labels): number[][] {
  const groups = new Map<number, number[]>();
  for (const [node, label] of numbered(labels).entries()) {
    if (!groups.get(label)?.push(node)) groups.set(label, [node]);
  }
  return [...groups.values()];
}

/** The number of each node's colour. */
export function slotsPerNode({ membership, slots }: FrameData): Uint32Array {
  return membership.map((community) => slots[community]);
}

export function nodeList(nodes: ArrayLike<number>): Uint32Array {
  if (typeof nodes?.length !== 'number') throw new Error('Give the nodes as an array of numbers.');
  return Uint32Array.from(nodes, (it) => requireCount('A node', it));
}
