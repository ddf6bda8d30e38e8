// A view as a file: the screen's own drawing, with a legend under it.
import { CanvasPainter } from '../draw/canvas-painter.ts';
import { exhibits, magnification } from '../draw/Figure.tsx';
import { circle, line, type Painter, type Point, type Size } from '../draw/painter.ts';
import { type Palette, palette } from '../draw/palette.ts';
import { SvgPainter } from '../draw/svg-painter.ts';
import { clipped, letter, NO_SLOT } from '../engine/narration/names.ts';
import { communities, counted, fixed, short, whole } from '../engine/narration/text.ts';
import type { Current } from '../explorer/current.ts';
import { communitiesInOrder } from '../views/items.ts';
import { styleOf, type Truth, traceShape } from '../views/stage/truth.ts';

const [MARGIN, LINE, TEXT_SIZE, MARK_WIDTH] = [16, 20, 12, 22];
const MAX_ENTRIES = 24;
const PNG_DENSITY = 3;

interface Entry {
  text: string;
  mark?(painter: Painter, at: Point): void;
}

function entriesOf(
  { frame, verdict }: Current,
  colours: Palette,
  isGraph: boolean,
  truth?: Truth,
): Entry[] {
  const dot = (text: string, fill: string): Entry => ({
    text,
    mark: (painter, at) => painter.shape((pen) => circle(pen, ...at, 5.5), { fill }),
  });
  const stroke = (text: string, paint: Parameters<typeof line>[3]): Entry => ({
    text,
    mark: (painter, [x, y]) => line(painter, [x - 8, y], [x + 8, y], paint),
  });
  const lettered = communitiesInOrder(frame).filter((it) => frame.slots[it] !== NO_SLOT);
  const entries = lettered
    .slice(0, MAX_ENTRIES)
    .map((it) =>
      dot(
        `${letter(frame.slots[it])}: ${counted(frame.sizes[it], 'node')}`,
        colours.of(frame.slots[it]),
      ),
    );
  if (lettered.length > MAX_ENTRIES)
    entries.push({ text: `and ${whole(lettered.length - MAX_ENTRIES)} more` });
  if (lettered.length < frame.sizes.length)
    entries.push(dot(`${whole(frame.sizes.length - lettered.length)} alone`, colours.lone));
  if (!isGraph) return entries;
  for (const [index, name] of truth?.names.slice(0, MAX_ENTRIES).entries() ?? []) {
    const style = styleOf(index);
    const mark = (painter: Painter, at: Point): void => {
      painter.shape(
        (pen) => traceShape(pen, index, at, 4.6),
        style === 'hollow' ? { stroke: colours.muted, width: 1.5 } : { fill: colours.muted },
      );
      if (style === 'dotted')
        painter.shape((pen) => circle(pen, ...at, 1.8), { fill: colours.paper });
    };
    entries.push({ text: clipped(name || 'none'), mark });
  }
  if (verdict) entries.push(stroke('next decision', { stroke: colours.ink, width: 3 }));
  if (frame.removed.includes(1))
    entries.push(stroke('removed edge', { stroke: colours.faint, width: 1.2, dash: [3, 3] }));
  return entries;
}

function titleOf({ recording: { network, spec, outline }, method, frame }: Current): string {
  const { resolution, overrides } = spec.options;
  return [
    clipped(network.title, 40),
    method.title + (overrides?.length ? ', overruled' : ''),
    `step ${whole(frame.step)} of ${whole(outline.stepCount)}`,
    communities(frame.sizes.length),
    frame.modularity !== undefined &&
      `Q = ${fixed(frame.modularity)}${resolution === undefined ? '' : ` at γ = ${short(resolution)}`}`,
  ]
    .filter(Boolean)
    .join(' · ');
}

/** The figure that `canvas` shows. */
export async function pictureOf(
  canvas: HTMLCanvasElement,
  type: 'svg' | 'png',
  current: Current,
  truth?: Truth,
): Promise<Blob> {
  const exhibit = exhibits.get(canvas);
  if (!exhibit) throw new Error('That view is no longer on the screen.');
  const colours = palette.peek();
  const bitmap = document.createElement('canvas');
  const context = bitmap.getContext('2d') as CanvasRenderingContext2D;
  const ruler = new CanvasPainter(context, 1);
  const figure: Size = exhibit.size ?? {
    width: canvas.clientWidth / magnification(),
    height: canvas.clientHeight / magnification(),
  };
  const title = titleOf(current);
  const width = Math.ceil(
    Math.max(figure.width, ruler.measure(title, TEXT_SIZE, 600) + 2 * MARGIN),
  );

  const entries = exhibit.legend
    ? entriesOf(current, colours, exhibit.legend === 'graph', truth)
    : [];
  let [x, y] = [MARGIN, figure.height + 2 * LINE];
  const placed = entries.map((entry): [Entry, Point] => {
    const length = MARK_WIDTH + ruler.measure(entry.text, TEXT_SIZE) + MARGIN;
    if (x + length > width) [x, y] = [MARGIN, y + LINE];
    x += length;
    return [entry, [x - length, y]];
  });
  const size = { width, height: Math.ceil(y + (entries.length > 0 ? LINE : 0)) };

  Object.assign(bitmap, { width: size.width * PNG_DENSITY, height: size.height * PNG_DENSITY });
  const painter =
    type === 'svg'
      ? new SvgPainter(size, new CanvasPainter(context, 1))
      : new CanvasPainter(context, PNG_DENSITY);
  const paper = (...box: [number, number, number, number]): void =>
    painter.shape((pen) => pen.rect(...box), { fill: colours.paper });
  paper(0, 0, size.width, size.height);
  exhibit.draw({ painter, colours, ...figure, now: Infinity });
  // A zoomed drawing reaches beyond its frame.
  paper(0, figure.height, size.width, size.height - figure.height);
  paper(figure.width, 0, size.width - figure.width, size.height);
  painter.text(title, MARGIN, figure.height + LINE, {
    fill: colours.ink,
    size: TEXT_SIZE,
    weight: 600,
  });
  for (const [{ text, mark }, [left, middle]] of placed) {
    mark?.(painter, [left + 8, middle]);
    painter.text(text, left + MARK_WIDTH, middle, { fill: colours.muted, size: TEXT_SIZE });
  }
  if (type === 'svg') return new Blob([String(painter)], { type: 'image/svg+xml' });
  return new Promise((resolve, reject) =>
    bitmap.toBlob((blob) =>
      blob ? resolve(blob) : reject(new Error('The picture is too large.')),
    ),
  );
}
