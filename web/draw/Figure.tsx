import type { ComponentProps, RefObject, VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { CanvasPainter } from './canvas-painter.ts';
import { type Exhibit, useExhibit } from './exhibits.ts';
import type { Painter, Point, Size } from './painter.ts';
import { type Palette, palette } from './palette.ts';

/** Drawings are laid out for this root font size, and grow with it on a large screen. */
const BASE_FONT_SIZE = 14;
/** A dim projector loses thin lines. */
const LECTURE_BOLDNESS = 1.35;
/** Mobile Safari draws nothing on a canvas with more pixels than this. */
const MAX_PIXELS = 4096 * 4096;

export interface Surface extends Size {
  painter: Painter;
  colours: Palette;
  now: number;
}

/** Draws one picture. True asks to be called again on the next frame. */
export type Drawing = (surface: Surface) => boolean | undefined;

/** CSS pixels to a unit of a drawing. */
export function magnification(): number {
  return Number.parseFloat(getComputedStyle(document.documentElement).fontSize) / BASE_FONT_SIZE;
}

/** Where a pointer is, and how large the figure under it is, in units of the drawing. */
export function locate(event: MouseEvent): { point: Point; size: Size } {
  const figure = event.currentTarget as Element;
  const box = figure.getBoundingClientRect();
  const scale = magnification();
  return {
    point: [(event.clientX - box.left) / scale, (event.clientY - box.top) / scale],
    size: { width: figure.clientWidth / scale, height: figure.clientHeight / scale },
  };
}

/** Handlers that call `act` when a pointer is pressed, and whenever it moves while it is. */
export function scrubbing(
  act: (at: ReturnType<typeof locate>) => void,
): Record<string, (event: PointerEvent) => void> {
  return {
    onPointerDown(event) {
      if (event.button !== 0) return;
      (event.currentTarget as Element).setPointerCapture(event.pointerId);
      act(locate(event));
    },
    onPointerMove(event) {
      if ((event.currentTarget as Element).hasPointerCapture(event.pointerId)) act(locate(event));
    },
  };
}

/** Keeps a canvas drawn. It rests unless something asks for a frame. */
class Easel {
  drawing: Drawing = () => false;
  colours = palette.peek();
  readonly #canvas: HTMLCanvasElement;
  readonly #resizes = new ResizeObserver(() => this.#draw());
  #request = 0;

  constructor(canvas: HTMLCanvasElement) {
    this.#canvas = canvas;
    this.#resizes.observe(canvas);
    document.fonts.addEventListener('loadingdone', this.invalidate);
  }

  readonly invalidate = (): void => {
    this.#request ||= requestAnimationFrame(() => {
      this.#request = 0;
      this.#draw();
    });
  };

  #draw(): void {
    const canvas = this.#canvas;
    const { clientWidth, clientHeight } = canvas;
    const context = canvas.getContext('2d');
    if (!context || clientWidth === 0 || clientHeight === 0) return;
    const density = Math.min(devicePixelRatio, Math.sqrt(MAX_PIXELS / clientWidth / clientHeight));
    const [columns, rows] = [clientWidth, clientHeight].map((it) => Math.floor(it * density));
    if (canvas.width !== columns || canvas.height !== rows)
      Object.assign(canvas, { width: columns, height: rows });
    const scale = magnification();
    const painter = new CanvasPainter(
      context,
      density * scale,
      document.documentElement.dataset.mode === 'present' ? LECTURE_BOLDNESS : 1,
    );
    const size = { width: clientWidth / scale, height: clientHeight / scale };
    if (this.drawing({ painter, ...size, colours: this.colours, now: performance.now() }))
      this.invalidate();
  }

  dispose(): void {
    cancelAnimationFrame(this.#request);
    this.#resizes.disconnect();
    document.fonts.removeEventListener('loadingdone', this.invalidate);
  }
}

type FigureProps = {
  exhibit?: Exhibit;
  draw: Drawing;
  /** All that the drawing depends on, where drawing it after every render would cost too much. */
  inputs?: unknown[];
  canvasRef?: RefObject<HTMLCanvasElement | null>;
} & ComponentProps<'canvas'>;

/** A canvas that fills its box and is drawn again whenever its drawing changes. */
export function Figure({ draw, inputs, exhibit, canvasRef, ...attributes }: FigureProps): VNode {
  const ownRef = useRef<HTMLCanvasElement>(null);
  const canvas = canvasRef ?? ownRef;
  const easel = useRef<Easel>(null);
  const colours = palette.value;
  useLayoutEffect(() => {
    easel.current ??= new Easel(canvas.current as HTMLCanvasElement);
    Object.assign(easel.current, { drawing: draw, colours });
  });
  useLayoutEffect(() => easel.current?.invalidate(), [colours, ...(inputs ?? [{}])]);
  useLayoutEffect(() => () => easel.current?.dispose(), []);
  const sizeOnScreen = (): Size => {
    const { clientWidth, clientHeight } = canvas.current as HTMLCanvasElement;
    return { width: clientWidth / magnification(), height: clientHeight / magnification() };
  };
  useExhibit(exhibit && { ...exhibit, draw, sizeOnScreen });
  return (
    <div class="figure">
      <canvas ref={canvas} {...attributes} />
    </div>
  );
}
