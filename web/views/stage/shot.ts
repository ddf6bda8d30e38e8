import type { Surface } from '../../draw/Figure.tsx';
import type { Selection } from '../../engine/narration/selection.ts';
import { type Lit, light } from '../spotlight.ts';
import type { Projection } from './camera.ts';
import type { Layers, Scene } from './scene.ts';
import type { Truth } from './truth.ts';

/** A scene with its layers worked out, ready to be drawn any number of times. */
export interface Picture {
  scene: Scene;
  layers: Layers;
  subject?: Lit;
  /** The bits of `subject.marks` that get a ring. */
  ringMask: number;
  rivals: Lit[];
  /** Everything else is dimmed. */
  lit?: Lit;
  /** The dimming comes from the layers, so the subject still shows. */
  isEmphasised: boolean;
  topValue: number;
  topTint: number;
  truth?: Truth;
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
  return {
    scene,
    layers,
    subject: layers.subject && resolve(layers.subject.selection),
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
