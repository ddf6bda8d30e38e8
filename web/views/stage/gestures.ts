import { type D3DragEvent, drag } from 'd3-drag';
import { type Selection, select } from 'd3-selection';
import { type D3ZoomEvent, type ZoomTransform, zoom, zoomIdentity } from 'd3-zoom';
import type { RefObject } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { magnification } from '../../draw/Figure.tsx';
import type { Point } from '../../draw/painter.ts';

/** Pointers move this far during what is still meant as a click. */
const CLICK_SLOP = 4;

export interface Draggable {
  /** The item under a point of the figure. */
  itemAt(point: Point): number | undefined;
  move(item: number, by: Point): void;
}

export interface Gestures {
  transform: ZoomTransform;
  zoomBy(factor: number): void;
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
    type Subject = { item: number; x: number; y: number };
    const dragging = drag<HTMLCanvasElement, unknown, Subject | undefined>()
      .container(canvas.current as HTMLCanvasElement)
      .clickDistance(CLICK_SLOP)
      .subject(({ x, y }: Subject) => {
        const item = latest.current.itemAt([x / magnification(), y / magnification()]);
        return item === undefined ? undefined : { item, x, y };
      })
      .on('drag', ({ subject, dx, dy }: D3DragEvent<HTMLCanvasElement, unknown, Subject>) => {
        latest.current.move(subject.item, [dx / magnification(), dy / magnification()]);
      });
    zooming.on('zoom', (event: D3ZoomEvent<HTMLCanvasElement, unknown>) =>
      setTransform(event.transform),
    );
    element().call(dragging).call(zooming).on('dblclick.zoom', null);
  }, []);

  return {
    transform,
    zoomBy: (factor) => zooming.scaleBy(element(), factor),
    reset: () => zooming.transform(element(), zoomIdentity),
  };
}
