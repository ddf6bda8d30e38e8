import type { GraphData } from '../engine/graph.ts';
import type { Attribute } from '../engine/types.ts';

/** A graph with all that the page needs to show it. */
export interface Network extends Required<GraphData> {
  /** What a state calls it. */
  key: string;
  title: string;
  /** x0, y0, x1, y1, … */
  positions: Float64Array;
}

const MAX_TRUTH_CLASSES = 40;

/** The attributes that sort the nodes into a few classes. */
export function classifications({ attributes, labels }: Network): Attribute[] {
  return attributes.filter(({ values }) => {
    const count = new Set(values).size;
    return count > 1 && count < labels.length && count <= MAX_TRUTH_CLASSES;
  });
}
