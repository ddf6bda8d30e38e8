import type { Surface } from '../../draw/Figure.tsx';
import type { Selection } from '../../engine/narration/selection.ts';
import { type Lit, light } from '../spotlight.ts';
import type { Projection } from './camera.ts';
import { type Layers, MAX_DRAWN_EDGES, type Scene } from './scene.ts';
import type { Truth } from './truth.ts';

/** Beyond this many, only the edges that matter most are thicker than a hairline. */
export const MAX_THICK_EDGES = 1_200;
/** A graph with too many edges is drawn with a sample of at most this many. */
const SAMPLED_EDGES = 6_500;
const MAX_SUBJECT_EDGES = 1_500;
const FAINT_SHARE = 0.05;

/** A scene with its layers worked out, ready to be drawn any number of times. */
export interface Picture {
  scene: Scene;
  layers: Layers;
  subject?: Lit;
  /** The bits of `subject.marks` that get a ring. */
  ringMask: number;
  rivals: Lit[];
  /** An even sample of a large graph's edges, and those that the decision or a few lit nodes are about. */
  drawnEdges: number[];
  /** Everything else is dimmed. */
  lit?: Lit;
  /** The dimming comes from the layers, so the subject still shows. */
  isEmphasised: boolean;
  topValue: number;
  topTint: number;
  truth?: Truth;
}

function edgesToDraw(
  { ends, weights, heaviest, count: nodeCount }: Scene,
  stressed: (Lit | undefined)[],
): number[] {
  const count = ends.length / 2;
  const stride = count > MAX_DRAWN_EDGES ? Math.ceil(count / SAMPLED_EDGES) : 1;
  // A Gaussian graph links everything, and nearly all of it too faintly to matter.
  const least = count > MAX_THICK_EDGES && count > nodeCount ** 2 / 8 ? FAINT_SHARE * heaviest : 0;
  const edges = new Set<number>();
  for (let edge = 0; edge < count; edge += stride) if (!(weights[edge] < least)) edges.add(edge);
  for (const lit of stride > 1 || least > 0 ? stressed : []) {
    const most = edges.size + MAX_SUBJECT_EDGES;
    for (let edge = 0; lit && edge < count && edges.size < most; edge++)
      if (lit.hasEdge(ends[2 * edge], ends[2 * edge + 1], edge)) edges.add(edge);
  }
  return [...edges];
}

export function pictureOf(
  scene: Scene,
  layers: Layers,
  pointedAt?: Selection,
  truth?: Truth,
): Picture {
  const resolve = (selection: Selection): Lit => light(selection, scene.frame, scene.fold?.groups);
  const emphasis = pointedAt ?? layers.emphasis;
  const lit = emphasis && resolve(emphasis);
  // Lit edges keep their far ends in view, on a bit that no edge test reads.
  for (let edge = 0; lit && 2 * edge < scene.ends.length; edge++) {
    const [u, v] = [scene.ends[2 * edge], scene.ends[2 * edge + 1]];
    if (lit.hasEdge(u, v, edge)) for (const end of [u, v]) lit.marks[end] |= 128;
  }
  const subject = layers.subject && resolve(layers.subject.selection);
  const isFew = lit && lit.marks.reduce((sum, it) => sum + Number((it & 127) > 0), 0) <= 12;
  return {
    drawnEdges: edgesToDraw(scene, [subject, isFew ? lit : undefined]),
    scene,
    layers,
    subject,
    ringMask: layers.subject?.ringed.reduce((mask, group) => mask | (1 << group), 0) ?? 0,
    rivals: layers.rivals?.map(resolve) ?? [],
    lit,
    isEmphasised: lit !== undefined && !pointedAt,
    topValue: layers.edgeValues?.reduce((most, it) => Math.max(most, it), 0) || 1,
    topTint:
      Array.from(layers.tints ?? []).reduce((most, it) => Math.max(most, Math.abs(it)), 0) || 1,
    truth: scene.fold ? undefined : truth,
  };
}

/** One drawing of a picture, at one instant. */
export interface Shot extends Surface, Picture, Projection {
  /** The items that are in the figure or close to it. */
  visible: number[];
  nodeRadius: number;
  opacity: number;
  /** The picture of the same items one step earlier, while it is turning into this one. */
  before?: Picture;
  /** The first beat: how far the last decision has been carried out. */
  move: number;
  /** The second beat: how far the next decision's candidates have appeared. */
  reveal: number;
}
