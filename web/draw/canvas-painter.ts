import {
  BASELINE,
  FONT,
  HALO_WIDTH,
  type Kind,
  type Lettering,
  merged,
  type Paint,
  type Painter,
  type Pen,
  type Tracer,
  traceSpeck,
} from './painter.ts';
import { areWorthStamping, stamped } from './specks.ts';

/** A wider stroke is a shape, such as a hull. */
const MAX_BOLD_WIDTH = 9;

export class CanvasPainter implements Painter {
  readonly #context: CanvasRenderingContext2D;
  readonly #hairline: number;
  readonly #boldness: number;
  #font = '';

  /** Clears the canvas. `scale` is the number of device pixels to a unit of the drawing, and `boldness` thickens lines. */
  constructor(context: CanvasRenderingContext2D, scale: number, boldness = 1) {
    this.#boldness = boldness;
    this.#context = context;
    this.#hairline = 1 / scale;
    context.reset();
    context.scale(scale, scale);
    context.lineJoin = 'round';
  }

  #useFont(size: number, weight = 400): void {
    const font = `${weight} ${Math.round(size * 2) / 2}px ${FONT}`;
    if (font !== this.#font) this.#context.font = font;
    this.#font = font;
  }

  #usePaint({ fill, stroke, width = 1, dash = [], alpha = 1 }: Paint): void {
    const context = this.#context;
    context.globalAlpha = alpha;
    if (fill) context.fillStyle = fill;
    if (!stroke) return;
    context.strokeStyle = stroke;
    context.lineWidth = width * (width < MAX_BOLD_WIDTH ? this.#boldness : 1) || this.#hairline;
    context.setLineDash(dash);
  }

  #finish({ fill, stroke }: Paint): void {
    if (fill) this.#context.fill();
    if (stroke) this.#context.stroke();
  }

  shape(trace: (pen: Pen) => void, paint: Paint): void {
    this.#usePaint(paint);
    this.#context.beginPath();
    trace(this.#context);
    this.#finish(paint);
  }

  /** A canvas fills a convex shape much sooner than a path of many. Hairlines need no filling. */
  shapes(kind: Kind, stride: number, trace: Tracer): void {
    const { paint, numbers } = kind;
    if (!paint.fill && (paint.width ?? 1) * this.#boldness <= this.#hairline) {
      merged(this, kind, stride, trace);
      return;
    }
    this.#usePaint(paint);
    for (let at = 0; at < numbers.length; at += stride) {
      this.#context.beginPath();
      trace(this.#context, numbers, at);
      this.#finish(paint);
    }
  }

  specks(kinds: Kind[]): void {
    const [context, { canvas }, pixel] = [this.#context, this.#context, this.#hairline];
    if (areWorthStamping(canvas, kinds)) {
      context.globalAlpha = 1;
      context.drawImage(
        stamped(canvas, kinds, 1 / pixel),
        0,
        0,
        canvas.width * pixel,
        canvas.height * pixel,
      );
    } else for (const kind of kinds) merged(this, kind, 3, traceSpeck);
  }

  text(text: string, x: number, y: number, lettering: Lettering): void {
    const { fill, size, weight, align = 'left', halo, alpha = 1, upright } = lettering;
    const context = this.#context;
    this.#useFont(size, weight);
    if (upright) {
      context.save();
      context.transform(0, -1, 1, 0, x - y, x + y);
    }
    context.globalAlpha = alpha;
    context.textAlign = align;
    const baseline = y + size * BASELINE;
    if (halo) {
      context.strokeStyle = halo;
      context.lineWidth = HALO_WIDTH;
      context.setLineDash([]);
      context.strokeText(text, x, baseline);
    }
    context.fillStyle = fill;
    context.fillText(text, x, baseline);
    if (upright) context.restore();
  }

  measure(text: string, size: number, weight?: number): number {
    this.#useFont(size, weight);
    return this.#context.measureText(text).width;
  }
}
