import {
  BASELINE,
  FONT,
  HALO_WIDTH,
  type Lettering,
  type Paint,
  type Painter,
  type Pen,
} from './painter.ts';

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

  shape(trace: (pen: Pen) => void, { fill, stroke, width = 1, dash = [], alpha = 1 }: Paint): void {
    const context = this.#context;
    context.globalAlpha = alpha;
    context.beginPath();
    trace(context);
    if (fill) {
      context.fillStyle = fill;
      context.fill();
    }
    if (stroke) {
      context.strokeStyle = stroke;
      context.lineWidth = width * (width < MAX_BOLD_WIDTH ? this.#boldness : 1) || this.#hairline;
      context.setLineDash(dash);
      context.stroke();
    }
  }

  text(text: string, x: number, y: number, lettering: Lettering): void {
    const { fill, size, weight, align = 'left', halo, alpha = 1, upright } = lettering;
    const context = this.#context;
    this.#useFont(size, weight);
    context.save();
    context.translate(x, y);
    if (upright) context.rotate(-Math.PI / 2);
    context.globalAlpha = alpha;
    context.textAlign = align;
    const baseline = size * BASELINE;
    if (halo) {
      context.strokeStyle = halo;
      context.lineWidth = HALO_WIDTH;
      context.setLineDash([]);
      context.strokeText(text, 0, baseline);
    }
    context.fillStyle = fill;
    context.fillText(text, 0, baseline);
    context.restore();
  }

  measure(text: string, size: number, weight?: number): number {
    this.#useFont(size, weight);
    return this.#context.measureText(text).width;
  }
}
