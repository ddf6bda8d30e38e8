import { type D3DragEvent, drag } from 'd3-drag';
import { type Selection, select } from 'd3-selection';
import { type D3ZoomEvent, type ZoomTransform, zoom, zoomIdentity } from 'd3-zoom';
import type { RefObject } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { magnification } from '../../draw/Figure.tsx';
import type { Point } from '../../draw/painter.ts';

/** Pointers move this far during what is still meant as a click. */
const CLICK_SLOP = 4;

export interface Grip {
  move(to: Point, by: Point): void;
  drop?(at: Point): void;
}

export interface Draggable {
  /** The item under a point of the figure. */
  itemAt(point: Point): number | undefined;
  /** Gives what follows the drag of an item. `isShifted` says whether Shift was down. */
  grab(item: number, isShifted: boolean): Grip;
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
    type Subject = { item: number; x: number; y: number; grip?: Grip };
    type Drag = D3DragEvent<HTMLCanvasElement, unknown, Subject>;
    const inFigure = (x: number, y: number): Point => [x / magnification(), y / magnification()];
    const dragging = drag<HTMLCanvasElement, unknown, Subject | undefined>()
      .container(canvas.current as HTMLCanvasElement)
      .clickDistance(CLICK_SLOP)
      .subject(({ x, y }: Subject) => {
        const item = latest.current.itemAt(inFigure(x, y));
        return item === undefined ? undefined : { item, x, y };
      })
      .on('drag', ({ subject, x, y, dx, dy, sourceEvent }: Drag) => {
        const [far, isNew] = [inFigure(x - subject.x, y - subject.y), !subject.grip];
        if (isNew && Math.hypot(...far) < CLICK_SLOP) return;
        subject.grip ??= latest.current.grab(subject.item, sourceEvent.shiftKey);
        subject.grip.move(inFigure(x, y), isNew ? far : inFigure(dx, dy));
      })
      .on('end', ({ subject, x, y }: Drag) => subject.grip?.drop?.(inFigure(x, y)));
    zooming.on('zoom', (event: D3ZoomEvent<HTMLCanvasElement, unknown>) =>
      setTransform(event.transform),
    );
    element().call(dragging).call(zooming).on('dblclick.zoom', null);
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
    reset: () => zooming.transform(element(), zoomIdentity),
  };
}
