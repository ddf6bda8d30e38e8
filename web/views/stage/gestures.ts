import { type D3DragEvent, drag } from 'd3-drag';
import { type Selection, select } from 'd3-selection';
import { type D3ZoomEvent, type ZoomTransform, zoom, zoomIdentity, zoomTransform } from 'd3-zoom';
import type { RefObject } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { magnification } from '../../draw/Figure.tsx';
import { clamp } from '../../draw/motion.ts';
import type { Point } from '../../draw/painter.ts';

/** Pointers move this far during what is still meant as a click. */
const CLICK_SLOP = 4;
const RIM = 16;

export interface Grip {
  move(to: Point, by: Point): void;
  drop?(at: Point): void;
}

export interface Draggable {
  /** What begins to follow a drag from a point, once it has moved. Without one, the camera does. */
  grab(point: Point, isShifted: boolean): (() => Grip) | undefined;
}

export interface Gestures {
  transform: ZoomTransform;
  zoomBy(factor: number): void;
  /** Brings a point of the figure to the middle, enlarged by `factor`. */
  centre(point: Point, factor: number): void;
  reset(): void;
}

/** Dragging an item moves it; anywhere else, drags, wheels and pinches move the camera. */
export function useGestures(
  canvas: RefObject<HTMLCanvasElement | null>,
  draggable: Draggable,
): Gestures {
  const [transform, setTransform] = useState(zoomIdentity);
  const latest = useRef(draggable);
  latest.current = draggable;
  const zooming = useMemo(
    () => zoom<HTMLCanvasElement, unknown>().scaleExtent([0.4, 400]).clickDistance(CLICK_SLOP),
    [],
  );
  const element = (): Selection<HTMLCanvasElement, unknown, null, undefined> =>
    select(canvas.current as HTMLCanvasElement);

  useLayoutEffect(() => {
    type Subject = { begin(): Grip; x: number; y: number; grip?: Grip; last?: Point };
    type Drag = D3DragEvent<HTMLCanvasElement, unknown, Subject>;
    const inFigure = (x: number, y: number): Point => [x / magnification(), y / magnification()];
    const dragging = drag<HTMLCanvasElement, unknown, Subject | undefined>()
      .container(canvas.current as HTMLCanvasElement)
      .clickDistance(CLICK_SLOP)
      .subject(({ x, y, sourceEvent }: Drag) => {
        const begin = latest.current.grab(inFigure(x, y), sourceEvent.shiftKey);
        return begin && { begin, x, y };
      })
      .on('drag', ({ subject, x, y }: Drag) => {
        // What is dragged stays in sight.
        const { clientWidth, clientHeight } = canvas.current as HTMLCanvasElement;
        const to = inFigure(clamp(x, RIM, clientWidth - RIM), clamp(y, RIM, clientHeight - RIM));
        const from = subject.last ?? inFigure(subject.x, subject.y);
        const by: Point = [to[0] - from[0], to[1] - from[1]];
        if (!subject.grip && Math.hypot(...by) < CLICK_SLOP) return;
        subject.last = to;
        subject.grip ??= subject.begin();
        subject.grip.move(to, by);
      })
      .on('end', ({ subject, x, y }: Drag) => subject.grip?.drop?.(inFigure(x, y)));
    zooming.on('zoom', (event: D3ZoomEvent<HTMLCanvasElement, unknown>) =>
      setTransform(event.transform),
    );
    // In a frame, the wheel and one finger scroll the page around it.
    const isPages = (event: Event): boolean =>
      window !== window.top &&
      (event.type === 'wheel'
        ? !(event as WheelEvent).ctrlKey
        : (event as TouchEvent).touches?.length === 1);
    zooming.filter((event) => !isPages(event) && !event.button);
    element().call(dragging).call(zooming).on('dblclick.zoom', null);
    if (window !== window.top) element().style('touch-action', 'pan-y');
  }, []);

  return {
    transform,
    zoomBy: (factor) => zooming.scaleBy(element(), factor),
    centre(point, factor) {
      zooming.translateTo(
        element(),
        ...transform.invert([point[0] * magnification(), point[1] * magnification()]),
      );
      zooming.scaleBy(element(), factor);
    },
    reset(): void {
      // It measures the canvas, which would lay out the page in the middle of a render.
      if (zoomTransform(canvas.current as HTMLCanvasElement) !== zoomIdentity)
        zooming.transform(element(), zoomIdentity);
    },
  };
}
