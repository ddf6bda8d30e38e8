import { zoomIdentity } from 'd3-zoom';
import type { VNode } from 'preact';
import { useContext, useEffect, useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { IconButton } from '../../controls/Icon.tsx';
import { Figure, locate, type Surface } from '../../draw/Figure.tsx';
import { useTransition } from '../../draw/motion.ts';
import { line, type Point, type Size } from '../../draw/painter.ts';
import { clipped, letter, NO_SLOT } from '../../engine/narration/names.ts';
import { pairOfNodes, type Selection } from '../../engine/narration/selection.ts';
import { counted, short } from '../../engine/narration/text.ts';
import type { Choice, FoldData, FrameData, PointData } from '../../engine/types.ts';
import type { Network } from '../../session/network.ts';
import type { Placement } from '../../state/state.ts';
import { samplingOf, stageLegend } from '../legends.ts';
import { SpotlightContext } from '../spotlight.ts';
import { type Bounds, Camera, edgeAt, itemAt, NODE_SHARE, type Projection } from './camera.ts';
import { drawStage } from './draw.ts';
import { drawAxes } from './draw-axes.ts';
import { type Grip, useGestures } from './gestures.ts';
import { useLasso } from './lasso.ts';
import { type Layers, type Scene, sceneOf } from './scene.ts';
import { pictureOf } from './shot.ts';
import type { Truth } from './truth.ts';

const MAX_ANIMATED_EDGES = 7_000;
/** Folding is the largest change that the stage shows, so it takes longer than a step. */
const FOLD_SLOWDOWN = 1.7;
const EXPORT_SIZE = { width: 800, height: 470 };
const PRINT_SIZE = { width: 620, height: 370 };
const ZOOM_STEP = 1.5;

/** A super-node of more nodes than this is not dragged, since the link would name every one. */
const MAX_DRAGGED_NODES = 2_000;
/** A node that is looked for is enlarged to this radius. */
const INSPECTION_RADIUS = 8;

/** Takes over the stage's gestures, for editing. Points are in the graph's own units. */
export interface Pencil {
  /** Whether a drag from a node draws a line, or else moves the node. */
  draws: boolean;
  /** On a node, on an edge with two, or on nothing. */
  tap(nodes: number[], at: Point): void;
  stroke(from: number, to: number | undefined, at: Point): void;
}

interface Props {
  name: string;
  network: Network;
  positions: Float64Array;
  /** What the camera fits. It starts afresh when this changes. */
  bounds: Bounds;
  frame: FrameData;
  /** Shows these groups in place of the nodes. */
  fold?: FoldData;
  layers: Layers;
  truth?: Truth;
  label: string;
  duration: number;
  pencil?: Pencil;
  /** Takes over clicks and drags, to colour nodes. */
  brush?: { slot: number; paint(nodes: number[]): void };
  /** Drawn under the nodes. True asks to be called again on the next frame. */
  underlay?(surface: Surface, projection: Projection, camera: Camera): boolean;
  /** A node to bring into view. */
  centreOn?: number;
  /** Nodes were dragged, each by this much. */
  onShift(shifts: Placement[]): void;
  /** Called once as a drag begins. */
  beforeShift?(): void;
  /** The user asked to see the whole graph. */
  onFit?(): void;
  /** A node was clicked, or clicked twice. True means that the click was used, and pins nothing. */
  onNode?(node: number, isInsistent: boolean): boolean;
  /** Makes edges clickable. */
  onEdge?(ends: Choice): void;
  /** What a click on an edge does. */
  edgeAction?: string;
}

function coordinatesText({ columns: { length }, values }: PointData, item: number): string {
  const shown = Array.from(
    values.subarray(item * length, item * length + Math.min(4, length)),
    (it) => short(it, 4),
  );
  return shown.join(', ') + (length > 4 ? ', …' : '');
}

function describe(scene: Scene, item: number, truth?: Truth): string {
  const slots = [...new Set(scene.pies?.[item] ?? [scene.slots[item]])].filter(
    (it) => it !== NO_SLOT,
  );
  const facts = [
    scene.fold
      ? counted(scene.fold.sizes[item], 'node')
      : scene.network.edges.points
        ? coordinatesText(scene.network.edges.points, item)
        : `degree ${short(scene.network.edges.degrees[item])}`,
    slots.length > 0 ? `in ${slots.map(letter).join(', ')}` : 'alone',
    !scene.fold && truth?.names[truth.classes[item]],
  ];
  return [clipped(scene.label(item), 60), ...facts].filter(Boolean).join(' · ');
}

/** A graph with its communities, which moves from one frame to the next. */
export function Stage(props: Props): VNode {
  const { name, network, positions, bounds, frame, fold, layers, truth, label, duration } = props;
  const { pencil, brush, underlay, centreOn, onShift, onNode, onEdge } = props;
  const spotlight = useContext(SpotlightContext);
  const canvas = useRef<HTMLCanvasElement>(null);
  const size = useRef<Size>({ width: 1, height: 1 });
  const [pointer, setPointer] = useState<{ item?: number; edge?: number }>({});

  const [stroke, setStroke] = useState<{ from: number; to: Point }>();
  const lasso = useLasso();
  const scene = useMemo(
    () => sceneOf(network, positions, frame, fold, layers.sizes),
    [network, positions, frame, fold, layers.sizes],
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
  const motion = useTransition(
    picture,
    layers.sizes ?? `${frame.step} ${frame.modularity} ${scene.count}`,
    length,
  );

  const camera = (): Camera => new Camera(bounds, size.current, gestures.transform);
  const gestures = useGestures(canvas, {
    grab(point, isShifted) {
      const projection = camera().project(scene);
      if (brush && !isShifted) return () => lasso.grip(point, projection, brush.paint);
      const item = itemAt(projection, point);
      if (item === undefined) return undefined;
      return () => (pencil?.draws && !isShifted ? drawingGrip(item) : movingGrip(item));
    },
  });
  const movingGrip = (item: number): Grip => {
    const nodes = fold
      ? [...fold.groups.keys()].filter((node) => fold.groups[node] === item)
      : [item];
    props.beforeShift?.();
    const move = (_: Point, by: Point): void => {
      const [dx, dy] = by.map((it) => it / camera().scale);
      if (nodes.length <= MAX_DRAGGED_NODES) onShift(nodes.map((node) => [node, dx, dy]));
    };
    return { move };
  };
  const drawingGrip = (from: number): Grip => ({
    move: (to) => setStroke({ from, to }),
    drop(at) {
      setStroke(undefined);
      const to = itemAt(camera().project(scene), at, 10);
      const isInside =
        at[0] > 0 && at[1] > 0 && at[0] < size.current.width && at[1] < size.current.height;
      if (to !== from && isInside) pencil?.stroke(from, to, camera().invert(at));
    },
  });
  useLayoutEffect(() => gestures.reset(), [bounds]);
  // After the first drawing, which is when the figure's size is known.
  useEffect(() => {
    if (centreOn === undefined || fold || centreOn >= scene.count) return;
    const { xs, ys } = camera().project(scene);
    const factor = Math.max(1, INSPECTION_RADIUS / (NODE_SHARE * camera().scale));
    const isOutside = [xs[centreOn] / size.current.width, ys[centreOn] / size.current.height].some(
      (it) => it < 0 || it > 1,
    );
    if (isOutside || factor > 1.5) gestures.centre([xs[centreOn], ys[centreOn]], factor);
  }, [centreOn]);

  const draw = (surface: Surface): boolean => {
    // An export is drawn at rest, and perhaps at another size.
    if (Number.isFinite(surface.now)) size.current = surface;
    const progress = motion.progress(surface.now);
    const view = new Camera(bounds, surface, gestures.transform);
    if (network.plane && network.edges.points) drawAxes(surface, view, network.plane);
    const isMoving = underlay?.(surface, view.project(scene), view) ?? false;
    drawStage(surface, view, picture, motion.from, progress);
    if (brush) lasso.draw(surface, surface.colours.of(brush.slot));
    if (stroke && stroke.from < scene.count) {
      const { xs, ys } = camera().project(scene);
      line(surface.painter, [xs[stroke.from], ys[stroke.from]], stroke.to, {
        stroke: surface.colours.accent,
        width: 2.5,
        dash: [6, 4],
      });
    }
    return progress < 1 || isMoving;
  };

  const endsOf = (edge: number): Choice => [scene.ends[2 * edge], scene.ends[2 * edge + 1]];
  const targetOf = (event: MouseEvent): typeof pointer & { selection?: Selection } => {
    const [{ point }, projection] = [locate(event), camera().project(scene)];
    const item = itemAt(projection, point);
    if (item !== undefined)
      return { item, selection: { groups: [scene.group(item)], edges: 'touching' } };
    const edge =
      (onEdge || pencil) && !fold
        ? edgeAt(scene, projection, point, pencil ? undefined : frame.removed)
        : undefined;
    return edge === undefined ? {} : { edge, selection: pairOfNodes(endsOf(edge)) };
  };
  const point = (target: ReturnType<typeof targetOf>): void => {
    if (target.item !== pointer.item || target.edge !== pointer.edge) setPointer(target);
    // Edges are everywhere, and dimming the graph for each one passed would only flicker.
    spotlight.hover(target.item === undefined || pencil || brush ? undefined : target.selection);
  };
  const onClick = (event: MouseEvent): void => {
    const target = targetOf(event);
    setPointer(target);
    const { item, edge } = target;
    const nodes = edge === undefined ? [item ?? []].flat() : endsOf(edge);
    if (pencil) pencil.tap(nodes, camera().invert(locate(event).point));
    else if (brush) brush.paint(nodes);
    else if (edge !== undefined) onEdge?.(endsOf(edge));
    else if (item !== undefined && !fold && onNode?.(item, event.detail > 1)) spotlight.clear();
    else spotlight.pin(target.selection);
  };

  const { item, edge } = pointer;
  const edgeCount = scene.ends.length / 2;
  let status = samplingOf(picture);
  if (item !== undefined && item < scene.count && (pointedAt || brush))
    status = describe(scene, item, truth);
  if (edge !== undefined && edge < edgeCount && !pencil)
    status = `${props.edgeAction ?? 'Open'} edge ${endsOf(edge)
      .map((it) => clipped(scene.label(it)))
      .join('–')}`;
  return (
    <div class="stage">
      <Figure
        exhibit={{
          name,
          legend: (colours) => stageLegend(picture, colours),
          size: gestures.transform === zoomIdentity ? EXPORT_SIZE : undefined,
          printSize: PRINT_SIZE,
        }}
        canvasRef={canvas}
        draw={draw}
        inputs={[picture, bounds, gestures.transform, stroke, (underlay || brush) && draw]}
        role="img"
        aria-label={label}
        style={{
          cursor:
            item !== undefined || edge !== undefined
              ? 'pointer'
              : pencil?.draws || brush
                ? 'crosshair'
                : 'grab',
        }}
        onPointerMove={(event) => event.buttons === 0 && point(targetOf(event))}
        onPointerLeave={(event) => (event.pointerType === 'touch' ? undefined : point({}))}
        onClick={onClick}
      />
      {status && <p class="status">{status}</p>}
      <div class="zoom">
        <IconButton icon="plus" label="Zoom in" onClick={() => gestures.zoomBy(ZOOM_STEP)} />
        <IconButton icon="minus" label="Zoom out" onClick={() => gestures.zoomBy(1 / ZOOM_STEP)} />
        <IconButton
          icon="fit"
          label="Fit the graph"
          onClick={() => {
            gestures.reset();
            props.onFit?.();
          }}
        />
      </div>
    </div>
  );
}
