import type { VNode } from 'preact';
import { useContext, useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { IconButton } from '../../controls/Icon.tsx';
import { Figure, locate, type Surface } from '../../draw/Figure.tsx';
import { useTransition } from '../../draw/motion.ts';
import type { Point, Size } from '../../draw/painter.ts';
import { clipped, letter, NO_SLOT } from '../../engine/narration/names.ts';
import { pairOfNodes, type Selection } from '../../engine/narration/selection.ts';
import { counted, short, whole } from '../../engine/narration/text.ts';
import type { Choice, FoldData, FrameData } from '../../engine/types.ts';
import type { Network } from '../../session/network.ts';
import type { Placement } from '../../state/state.ts';
import { SpotlightContext } from '../spotlight.ts';
import { boundsOf, Camera, edgeAt, itemAt } from './camera.ts';
import { drawStage } from './draw.ts';
import { MAX_DRAWN_EDGES } from './draw-edges.ts';
import { useGestures } from './gestures.ts';
import { type Layers, type Scene, sceneOf } from './scene.ts';
import { pictureOf } from './shot.ts';
import type { Truth } from './truth.ts';

const MAX_ANIMATED_EDGES = 7_000;
/** Folding is the largest change that the stage shows, so it takes longer than a step. */
const FOLD_SLOWDOWN = 1.7;
const ZOOM_STEP = 1.5;

interface Props {
  network: Network;
  positions: Float64Array;
  frame: FrameData;
  /** Shows these groups in place of the nodes. */
  fold?: FoldData;
  layers: Layers;
  truth?: Truth;
  label: string;
  duration: number;
  /** Nodes were dragged, each by this much. */
  onShift(shifts: Placement[]): void;
  /** Makes edges clickable. */
  onEdge?(ends: Choice): void;
}

function describe(scene: Scene, item: number, truth?: Truth): string {
  const slot = scene.slots[item];
  const facts = [
    scene.fold
      ? counted(scene.fold.sizes[item], 'node')
      : `degree ${short(scene.network.edges.degrees[item])}`,
    slot === NO_SLOT ? 'alone' : `in ${letter(slot)}`,
    !scene.fold && truth?.names[truth.classes[item]],
  ];
  return [clipped(scene.label(item), 60), ...facts].filter(Boolean).join(' · ');
}

/** A graph with its communities, which moves from one frame to the next. */
export function Stage(props: Props): VNode {
  const { network, positions, frame, fold, layers, truth, label, duration, onShift, onEdge } =
    props;
  const spotlight = useContext(SpotlightContext);
  const canvas = useRef<HTMLCanvasElement>(null);
  const size = useRef<Size>({ width: 1, height: 1 });
  const [pointer, setPointer] = useState<{ item?: number; edge?: number }>({});

  const bounds = useMemo(() => boundsOf(network.positions), [network]);
  const scene = useMemo(
    () => sceneOf(network, positions, frame, fold),
    [network, positions, frame, fold],
  );
  const pointedAt = spotlight.current.value;
  const picture = useMemo(
    () => pictureOf(scene, layers, pointedAt, truth),
    [scene, layers, pointedAt, truth],
  );
  const lastCount = useRef(scene.count);
  const isFolding = fold === frame.level || !fold ? lastCount.current !== scene.count : false;
  lastCount.current = scene.count;
  const length =
    network.edges.ends.length / 2 > MAX_ANIMATED_EDGES
      ? 0
      : duration * (isFolding ? FOLD_SLOWDOWN : 1);
  const motion = useTransition(picture, `${frame.step} ${frame.modularity} ${scene.count}`, length);

  const camera = (): Camera => new Camera(bounds, size.current, gestures.transform);
  const gestures = useGestures(canvas, {
    itemAt: (point: Point) => itemAt(camera().project(scene), point),
    move(item: number, by: Point) {
      const [dx, dy] = by.map((it) => it / camera().scale);
      const nodes = fold
        ? [...fold.groups.keys()].filter((node) => fold.groups[node] === item)
        : [item];
      onShift(nodes.map((node) => [node, dx, dy]));
    },
  });
  useLayoutEffect(() => gestures.reset(), [network]);

  const draw = (surface: Surface): boolean => {
    size.current = surface;
    const progress = motion.progress(surface.now);
    drawStage(surface, camera(), picture, motion.from, progress);
    return progress < 1;
  };

  const endsOf = (edge: number): Choice => [scene.ends[2 * edge], scene.ends[2 * edge + 1]];
  const targetOf = (event: MouseEvent): typeof pointer & { selection?: Selection } => {
    const [{ point }, projection] = [locate(event), camera().project(scene)];
    const item = itemAt(projection, point);
    if (item !== undefined)
      return { item, selection: { groups: [scene.group(item)], edges: 'touching' } };
    const edge = onEdge && !fold ? edgeAt(scene, projection, point) : undefined;
    return edge === undefined ? {} : { edge, selection: pairOfNodes(endsOf(edge)) };
  };
  const point = (target: ReturnType<typeof targetOf>): void => {
    if (target.item !== pointer.item || target.edge !== pointer.edge) setPointer(target);
    // Edges are everywhere, and dimming the graph for each one passed would only flicker.
    spotlight.hover(target.item === undefined ? undefined : target.selection);
  };
  const onClick = (event: MouseEvent): void => {
    const target = targetOf(event);
    setPointer(target);
    if (target.edge !== undefined) onEdge?.(endsOf(target.edge));
    else spotlight.pin(target.selection);
  };

  const { item, edge } = pointer;
  const edgeCount = scene.ends.length / 2;
  let status =
    edgeCount > MAX_DRAWN_EDGES
      ? `Drawing one edge in ${whole(Math.ceil(edgeCount / MAX_DRAWN_EDGES))}`
      : '';
  if (item !== undefined && item < scene.count && pointedAt) status = describe(scene, item, truth);
  if (edge !== undefined && edge < edgeCount)
    status = `Open edge ${endsOf(edge)
      .map((it) => clipped(scene.label(it)))
      .join('–')}`;
  return (
    <div class="stage">
      <Figure
        canvasRef={canvas}
        draw={draw}
        role="img"
        aria-label={label}
        style={{ cursor: item === undefined && edge === undefined ? 'grab' : 'pointer' }}
        onPointerMove={(event) => event.buttons === 0 && point(targetOf(event))}
        onPointerLeave={(event) => (event.pointerType === 'touch' ? undefined : point({}))}
        onClick={onClick}
      />
      {status && <p class="status">{status}</p>}
      <div class="zoom">
        <IconButton icon="plus" label="Zoom in" onClick={() => gestures.zoomBy(ZOOM_STEP)} />
        <IconButton icon="minus" label="Zoom out" onClick={() => gestures.zoomBy(1 / ZOOM_STEP)} />
        <IconButton icon="fit" label="Fit the graph" onClick={gestures.reset} />
      </div>
    </div>
  );
}
