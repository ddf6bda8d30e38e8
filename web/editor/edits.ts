// Changes to a graph. They name nodes by id, so that one stays right while others are applied first.
import { mean } from 'd3-array';
import { Graph } from '../engine/graph.ts';
import { edgesOfPoints } from '../engine/points.ts';
import type { EdgeData, PointData } from '../engine/types.ts';
import { type Network, rounded } from '../session/network.ts';
import { coordinatesOf, placeOf } from '../session/placing.ts';

type Point = [number, number];
type Content = Omit<Network, 'key'>;

/** An edge as it was typed, or a lone node. */
export interface Typed {
  names: [string] | [string, string];
  weight?: number;
}

export type Edit =
  | { kind: 'add'; at: Point; from?: string }
  /** Without an id, it is a new point. */
  | { kind: 'put'; coordinates: Point; id?: string }
  | { kind: 'link'; ends: [string, string]; weight?: number }
  | { kind: 'unlink'; ends: [string, string] }
  | { kind: 'remove'; id: string }
  | { kind: 'rename'; id: string; label: string }
  | { kind: 'type'; entries: Typed[] }
  | { kind: 'retitle'; title: string }
  | { kind: 'tidy' };

/** Units between a new node and the others. */
const SPACING = 2;
/** Each new node sets off in another direction, so that a typed chain curls rather than lies straight. */
const BEND = 1.2;
const GOLDEN_ANGLE = 2.4;
const FARTHEST = 1e6;
const ONLY_PLAIN = 'Only points with two plain coordinates can be added by hand.';

/** The points that are left keep their values, and a new one takes them from its place. */
function keptPoints({ edges, plane }: Content, nodes: Sketch['nodes']): EdgeData {
  const { columns, values } = edges.points as PointData;
  const width = columns.length || edges.nodeCount;
  const rowOf = ({ origin, at, typed }: Sketch['nodes'][0]): number[] => {
    if (typed) return typed;
    if (origin === undefined && !plane) throw new Error(ONLY_PLAIN);
    const row =
      origin === undefined && plane
        ? coordinatesOf(plane, at)
        : Array.from(values.subarray((origin ?? 0) * width, ((origin ?? 0) + 1) * width));
    return columns.length > 0 ? row : nodes.map((it) => row[it.origin ?? 0]);
  };
  return edgesOfPoints(nodes.length, { columns, values: Float64Array.from(nodes.flatMap(rowOf)) });
}

/** A graph in a form that is easy to change. */
class Sketch {
  readonly nodes: { id: string; label: string; at: Point; origin?: number; typed?: Point }[];
  /** Weights by `lower * 2³² + higher`. */
  readonly edges = new Map<number, number>();
  /** In a directed graph, each edge's arcs from its lower end and to it. */
  readonly arcs?: Map<number, number[]>;

  constructor({ ids, labels, positions, edges: { ends, weights, arcs } }: Content) {
    this.nodes = ids.map((id, node) => ({
      id,
      label: labels[node],
      at: [positions[2 * node], positions[2 * node + 1]],
      origin: node,
    }));
    for (let edge = 0; 2 * edge < ends.length; edge++)
      this.link(ends[2 * edge], ends[2 * edge + 1], weights[edge]);
    if (arcs.length > 0)
      this.arcs = new Map(
        [...this.edges.keys()].map((key, edge) => [key, [arcs[2 * edge], arcs[2 * edge + 1]]]),
      );
  }

  static key(u: number, v: number): number {
    return Math.min(u, v) * 2 ** 32 + Math.max(u, v);
  }

  find(id: string): number {
    const node = this.nodes.findIndex((it) => it.id === id);
    if (node < 0) throw new Error(`There is no node “${id}” any more.`);
    return node;
  }

  /** Without a weight, an edge that is there already keeps its own. Where edges have directions, a new one goes from `u`, and drawing an old one adds that way to it. */
  link(u: number, v: number, weight?: number): void {
    const key = Sketch.key(u, v);
    const [old, way] = [this.edges.get(key), Number(u > v)];
    this.edges.set(key, weight ?? old ?? 1);
    if (!this.arcs) return;
    const arcs = (old && this.arcs.get(key)) || [0, 0];
    if (!old || !weight) arcs[way] ||= weight ?? old ?? 1;
    this.arcs.set(key, old && weight ? arcs.map((it) => (it * weight) / old) : arcs);
  }

  /** Without a name, it gets the next number. */
  add(at: Point, name?: string): number {
    const taken = new Set(this.nodes.flatMap(({ id, label }) => [id, label]));
    let number = this.nodes.length + 1;
    while (taken.has(String(number))) number++;
    const id = name === undefined || taken.has(name) ? String(number) : name;
    return this.nodes.push({ id, label: name ?? id, at }) - 1;
  }

  get centre(): Point {
    return [mean(this.nodes, (it) => it.at[0]) ?? 0, mean(this.nodes, (it) => it.at[1]) ?? 0];
  }

  freeSpotNear([x, y]: Point): Point {
    for (let turn = 0; ; turn++) {
      const [radius, angle] = [
        SPACING * Math.sqrt(1 + turn / 4),
        BEND * this.nodes.length + turn * GOLDEN_ANGLE,
      ];
      const spot: Point = [x + radius * Math.cos(angle), y + radius * Math.sin(angle)];
      if (
        this.nodes.every(({ at }) => Math.hypot(at[0] - spot[0], at[1] - spot[1]) > 0.7 * SPACING)
      )
        return spot;
    }
  }

  type({ names, weight }: Typed): void {
    const known = (name: string): number => this.nodes.findIndex((it) => it.label === name);
    const anchor = (): Point => this.nodes[Math.max(...names.map(known))]?.at ?? this.centre;
    const [u, v] = names.map((name) =>
      known(name) < 0 ? this.add(this.freeSpotNear(anchor()), name) : known(name),
    );
    if (v !== undefined) this.link(u, v, weight);
  }

  /** Without the node `removed`, if there is one. */
  build(before: Content, removed = -1): Content {
    const nodes = this.nodes.filter((_, node) => node !== removed);
    const [ends, weights, arcs]: number[][] = [[], [], []];
    for (const [key, weight] of this.edges) {
      const pair = [Math.floor(key / 2 ** 32), key % 2 ** 32];
      if (pair.includes(removed)) continue;
      ends.push(...pair.map((node) => (removed >= 0 && node > removed ? node - 1 : node)));
      weights.push(weight);
      arcs.push(...(this.arcs?.get(key) ?? []));
    }
    return {
      ...before,
      edges: before.edges.points
        ? keptPoints(before, nodes)
        : Graph.fromEdges(nodes.length, ends, weights, { arcs }).data.edges,
      ids: nodes.map((it) => it.id),
      labels: nodes.map((it) => it.label),
      positions: rounded(Float64Array.from(nodes.flatMap((it) => it.at))),
      attributes: before.attributes.map(({ name, values }) => ({
        name,
        values: nodes.map(({ origin }) => values[origin ?? -1] ?? ''),
      })),
    };
  }
}

/** A fresh layout around `centre`, with room to draw in if the graph is small. */
function tidied(content: Content, centre: Point): Content {
  const points = new Graph({ edges: content.edges })
    .layout()
    .map((it) => it * (content.ids.length < 25 ? 1.6 : 1));
  const middle = [0, 1].map((axis) => mean(points.filter((_, index) => index % 2 === axis)) ?? 0);
  return {
    ...content,
    positions: rounded(points.map((it, index) => it - middle[index % 2] + centre[index % 2])),
  };
}

export function applyEdit(before: Content, edit: Edit): Content {
  const sketch = new Sketch(before);
  const { centre } = sketch;
  switch (edit.kind) {
    case 'retitle':
      return { ...before, title: edit.title };
    case 'tidy':
      return tidied(before, centre);
    case 'remove':
      return sketch.build(before, sketch.find(edit.id));
    case 'type': {
      for (const entry of edit.entries) sketch.type(entry);
      const isMostlyNew = sketch.nodes.length > 2 * before.ids.length;
      return isMostlyNew ? tidied(sketch.build(before), centre) : sketch.build(before);
    }
    case 'add': {
      const node = sketch.add(edit.at);
      if (edit.from !== undefined) sketch.link(sketch.find(edit.from), node);
      break;
    }
    case 'put': {
      if (!before.plane) throw new Error(ONLY_PLAIN);
      const at = placeOf(before.plane, edit.coordinates);
      if (!at.every((it) => Math.abs(it) < FARTHEST))
        throw new Error('That is too far from the other points to be drawn with them.');
      const node = edit.id === undefined ? sketch.add(at) : sketch.find(edit.id);
      Object.assign(sketch.nodes[node], { at, typed: edit.coordinates });
      break;
    }
    case 'link':
      sketch.link(sketch.find(edit.ends[0]), sketch.find(edit.ends[1]), edit.weight);
      break;
    case 'unlink':
      sketch.edges.delete(Sketch.key(sketch.find(edit.ends[0]), sketch.find(edit.ends[1])));
      break;
    case 'rename':
      sketch.nodes[sketch.find(edit.id)].label = edit.label;
      break;
  }
  return sketch.build(before);
}
