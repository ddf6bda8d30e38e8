/** A set of nodes, named by one node in it. */
export type Group =
  | { nodes: number[] }
  /** The node, or after an aggregation its super-node. */
  | { item: number }
  | { community: number; withoutItem?: number }
  /** Its part of its community. */
  | { part: number; withoutItem?: number };

/** Something that text can point at and that views can light up. */
export interface Selection {
  groups: Group[];
  /** Between the first two groups, inside the first, at the first, out of it, or by index. */
  edges?: 'between' | 'inside' | 'touching' | 'leaving' | number[];
}

export function pairOfNodes([u, v]: [number, number]): Selection {
  return { groups: [{ nodes: [u] }, { nodes: [v] }], edges: 'between' };
}
