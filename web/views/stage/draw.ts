import type { Surface } from '../../draw/Figure.tsx';
import { mix, phase } from '../../draw/motion.ts';
import type { Camera, Projection } from './camera.ts';
import { drawArrows } from './draw-arrows.ts';
import { drawEdges } from './draw-edges.ts';
import { drawHulls } from './draw-hulls.ts';
import { drawLabels } from './draw-labels.ts';
import { drawNodes } from './draw-nodes.ts';
import { drawSketch } from './draw-sketch.ts';
import type { Scene } from './scene.ts';
import type { Picture, Shot } from './shot.ts';

/** Room for a hull or a name beside an item that is just outside. */
const OVERSCAN = 40;

function drawShot(framed: Omit<Shot, 'visible'>): void {
  const { xs, ys, radii, width, height } = framed;
  const visible: number[] = [];
  for (let item = 0; item < xs.length; item++) {
    const reach = radii[item] + OVERSCAN;
    if (
      Math.abs(xs[item] - width / 2) < width / 2 + reach &&
      Math.abs(ys[item] - height / 2) < height / 2 + reach
    )
      visible.push(item);
  }
  const shot = { ...framed, visible };
  const outlines = drawHulls(shot);
  const loopTips = drawEdges(shot);
  drawArrows(shot);
  drawSketch(shot);
  drawNodes(shot);
  drawLabels(shot, outlines, loopTips);
}

/** `scene`'s items, `share` of the way to wherever `other` has their nodes. */
function towards(camera: Camera, scene: Scene, other: Scene, share: number): Projection {
  const [own, target] = [camera.project(scene), camera.project(other)];
  const match = (item: number): number =>
    other.fold?.groups[scene.anchor(item)] ?? scene.anchor(item);
  const blend = (axis: keyof Projection): Float64Array =>
    own[axis].map((it, item) => mix(it, target[axis][match(item)], share));
  return { xs: blend('xs'), ys: blend('ys'), radii: isModules(scene) ? blend('radii') : own.radii };
}

function isModules({ fold, frame }: Scene): boolean {
  return fold !== undefined && fold !== frame.level;
}

/** Draws `to`, or the instant at `progress` on the way there from `from`. */
export function drawStage(
  surface: Surface,
  camera: Camera,
  to: Picture,
  from: Picture | undefined,
  progress: number,
): void {
  const [move, reveal] = [phase(progress, 0, 0.65), phase(progress, 0.6, 1)];
  const still = { ...surface, nodeRadius: camera.nodeRadius, opacity: 1, move: 1, reveal: 1 };
  if (!from || progress >= 1 || from.scene.network !== to.scene.network) {
    drawShot({ ...still, ...to, ...camera.project(to.scene) });
  } else if (isModules(to.scene)) {
    drawShot({ ...still, ...to, ...towards(camera, to.scene, from.scene, 1 - move), reveal });
  } else if (
    from.scene.count === to.scene.count &&
    from.scene.ends.length === to.scene.ends.length
  ) {
    const own = camera.project(to.scene);
    const earlier = to.layers.sizes ? camera.project(from.scene).radii : own.radii;
    const radii = own.radii.map((it, item) => mix(earlier[item], it, move));
    drawShot({ ...still, ...to, ...own, radii, before: from, move, reveal });
  } else {
    // Members gather at their super-node, which grows in their place. Backwards, they spread out.
    const isFolding = to.scene.count < from.scene.count;
    const [fine, coarse] = isFolding ? [from, to] : [to, from];
    const folded = isFolding ? progress : 1 - progress;
    const grown = phase(folded, 0.35, 0.85);
    const { radii, ...centres } = camera.project(coarse.scene);
    const gathering = towards(camera, fine.scene, coarse.scene, phase(folded, 0, 0.8));
    drawShot({
      ...still,
      ...fine,
      ...gathering,
      opacity: 1 - phase(folded, 0.55, 0.95),
      reveal: 0,
    });
    drawShot({
      ...still,
      ...coarse,
      ...centres,
      radii: radii.map((it) => it * mix(0.3, 1, grown)),
      opacity: grown,
      reveal: grown,
    });
  }
}
