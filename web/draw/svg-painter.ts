import { pathRound } from 'd3-path';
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
  type Size,
  type Tracer,
  traceSpeck,
} from './painter.ts';

const NAMESPACE = 'http://www.w3.org/2000/svg';
const HAIRLINE = 0.7;
const ANCHORS = { left: 'start', center: 'middle', right: 'end' };
// biome-ignore lint/suspicious/noControlCharactersInRegex: these are what XML cannot hold.
const NOT_XML = /[\u0000-\u0008\u000b\u000c\u000e-\u001f\ufffe\uffff]/g;

/** Builds real elements, so that a label can only ever be text. */
export class SvgPainter implements Painter {
  readonly #root = document.createElementNS(NAMESPACE, 'svg');
  readonly #ruler: Pick<Painter, 'measure'>;

  constructor({ width, height }: Size, ruler: Pick<Painter, 'measure'>) {
    this.#ruler = ruler;
    const viewBox = `0 0 ${width} ${height}`;
    set(this.#root, { width, height, viewBox, 'font-family': FONT, 'stroke-linejoin': 'round' });
  }

  #add(name: string, attributes: Record<string, unknown>): Element {
    return set(this.#root.appendChild(document.createElementNS(NAMESPACE, name)), attributes);
  }

  shape(
    trace: (pen: Pen) => void,
    { fill = 'none', stroke, width = 1, dash, alpha = 1 }: Paint,
  ): void {
    const path = pathRound(2);
    trace(path);
    const d = path.toString();
    if (!d || alpha === 0) return;
    const outline = stroke && {
      stroke,
      'stroke-width': width || HAIRLINE,
      'stroke-dasharray': dash?.join(' '),
    };
    this.#add('path', { d, fill, opacity: alpha < 1 ? alpha.toFixed(3) : undefined, ...outline });
  }

  shapes(kind: Kind, stride: number, trace: Tracer): void {
    merged(this, kind, stride, trace);
  }

  specks(kinds: Kind[]): void {
    for (const kind of kinds) merged(this, kind, 3, traceSpeck);
  }

  text(
    text: string,
    x: number,
    y: number,
    { fill, size, weight, align = 'left', halo, alpha = 1, upright }: Lettering,
  ): void {
    const attributes = {
      transform: `translate(${x.toFixed(2)} ${y.toFixed(2)})${upright ? ' rotate(-90)' : ''}`,
      y: (size * BASELINE).toFixed(2),
      fill,
      opacity: alpha < 1 ? alpha.toFixed(3) : undefined,
      'font-size': size.toFixed(1),
      'font-weight': weight && Math.round(weight / 100) * 100,
      'text-anchor': ANCHORS[align],
      ...(halo && { stroke: halo, 'stroke-width': HALO_WIDTH, 'paint-order': 'stroke' }),
    };
    this.#add('text', attributes).textContent = text.toWellFormed().replace(NOT_XML, '\ufffd');
  }

  measure(text: string, size: number, weight?: number): number {
    return this.#ruler.measure(text, size, weight);
  }

  toString(): string {
    return new XMLSerializer().serializeToString(this.#root);
  }
}

function set(element: Element, attributes: Record<string, unknown>): Element {
  for (const [name, value] of Object.entries(attributes)) {
    if (value !== undefined) element.setAttribute(name, String(value));
  }
  return element;
}
