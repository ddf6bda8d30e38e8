/** The outline of a shape. A canvas context is one, and so is an SVG path builder. */
export type Pen = Pick<CanvasPath, 'moveTo' | 'lineTo' | 'arc' | 'rect' | 'closePath'>;

export const FONT = "'Inter Variable', Inter, Helvetica, Arial, sans-serif";
/** Below the middle of a line, as a share of the size. It centres capitals and digits. */
export const BASELINE = 0.36;
export const HALO_WIDTH = 3;

export interface Paint {
  fill?: string;
  stroke?: string;
  /** 0 is a hairline, which is much quicker to draw than any other width. */
  width?: number;
  dash?: number[];
  alpha?: number;
}

export interface Lettering {
  fill: string;
  size: number;
  weight?: number;
  align?: 'left' | 'center' | 'right';
  /** An outline that keeps the text legible over lines. */
  halo?: string;
  alpha?: number;
  /** Reads from bottom to top. */
  upright?: boolean;
}

/** Shapes of one paint, each a few of the numbers. */
export interface Kind {
  paint: Paint;
  numbers: number[];
}

/** Outlines the shape whose numbers begin at `at`. */
export type Tracer = (pen: Pen, numbers: number[], at: number) => void;

/** All that a view may do to a picture. */
export interface Painter {
  shape(trace: (pen: Pen) => void, paint: Paint): void;
  /** Shapes of `stride` numbers each, which need not merge where they overlap. */
  shapes(kind: Kind, stride: number, trace: Tracer): void;
  /** Tiny squares, each x, y and half its side. They may be moved to whole pixels. */
  specks(kinds: Kind[]): void;
  /** `y` is the middle of the line. */
  text(text: string, x: number, y: number, lettering: Lettering): void;
  measure(text: string, size: number, weight?: number): number;
}

export interface Size {
  width: number;
  height: number;
}

export type Point = [number, number];

export function circle(pen: Pen, x: number, y: number, radius: number): void {
  pen.moveTo(x + radius, y);
  pen.arc(x, y, radius, 0, 2 * Math.PI);
}

export function polyline(pen: Pen, points: Point[]): void {
  for (const [index, [x, y]] of points.entries()) pen[index === 0 ? 'moveTo' : 'lineTo'](x, y);
}

export function line(painter: Painter, from: Point, to: Point, paint: Paint): void {
  painter.shape((pen) => polyline(pen, [from, to]), paint);
}

export const PILL_HEIGHT = 1.55;

/** Text on a rounded tag, centred on a point. */
export function pill(
  painter: Painter,
  text: string,
  [x, y]: Point,
  paint: Paint,
  lettering: Lettering,
): void {
  const radius = (lettering.size * PILL_HEIGHT) / 2;
  const half = Math.max(
    0,
    painter.measure(text, lettering.size, lettering.weight) / 2 - radius * 0.45,
  );
  painter.shape((pen) => {
    pen.arc(x - half, y, radius, Math.PI / 2, 1.5 * Math.PI);
    pen.arc(x + half, y, radius, -Math.PI / 2, Math.PI / 2);
    pen.closePath();
  }, paint);
  painter.text(text, x, y, { align: 'center', alpha: paint.alpha, ...lettering });
}

/** Draws all the shapes of a kind as one. */
export function merged(
  painter: Painter,
  { paint, numbers }: Kind,
  stride: number,
  trace: Tracer,
): void {
  painter.shape((pen) => {
    for (let at = 0; at < numbers.length; at += stride) trace(pen, numbers, at);
  }, paint);
}

export const traceSpeck: Tracer = (pen, it, at) =>
  pen.rect(it[at] - it[at + 2], it[at + 1] - it[at + 2], 2 * it[at + 2], 2 * it[at + 2]);

/** Gathers many shapes by their paint, and draws each kind in one go. */
export class Batch {
  readonly #kinds = new Map<string | number, Kind>();
  readonly #colours = new Map<string, number>();

  /** A key that is much quicker to look up than a text. `variant` is a whole number below 4,096. */
  keyOf(colour: string, alpha: number, variant = 0): number {
    if (!this.#colours.has(colour)) this.#colours.set(colour, this.#colours.size);
    return ((this.#colours.get(colour) ?? 0) * 4096 + variant) * 256 + Math.round(255 * alpha);
  }

  /** The list to add a shape's numbers to. Equal keys must mean equal paints. */
  of(key: string | number, paint: () => Paint): number[] {
    let kind = this.#kinds.get(key);
    if (!kind) {
      kind = { paint: paint(), numbers: [] };
      this.#kinds.set(key, kind);
    }
    return kind.numbers;
  }

  /** Thin and faint kinds go first. */
  get kinds(): Kind[] {
    const prominence = ({ width = 0, alpha = 1 }: Paint): number => (width + 1) * alpha;
    return [...this.#kinds.values()].sort((a, b) => prominence(a.paint) - prominence(b.paint));
  }

  /** Each shape has `stride` numbers. */
  draw(painter: Painter, stride: number, trace: Tracer): void {
    for (const kind of this.kinds) merged(painter, kind, stride, trace);
  }

  /** The same, and quicker for discs and thick lines, where shapes may darken each other. */
  drawApart(painter: Painter, stride: number, trace: Tracer): void {
    for (const kind of this.kinds) painter.shapes(kind, stride, trace);
  }

  /** Each shape is x1, y1, x2, y2. */
  drawLines(painter: Painter): void {
    this.drawApart(painter, 4, (pen, it, at) => {
      pen.moveTo(it[at], it[at + 1]);
      pen.lineTo(it[at + 2], it[at + 3]);
    });
  }

  /** Each shape is x, y, width, height. */
  drawRects(painter: Painter): void {
    this.draw(painter, 4, (pen, it, at) => pen.rect(it[at], it[at + 1], it[at + 2], it[at + 3]));
  }
}
