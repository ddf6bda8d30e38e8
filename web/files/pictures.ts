// A view as a file: the screen's own drawing, with a legend under it.
import { CanvasPainter } from '../draw/canvas-painter.ts';
import type { Hung, LegendEntry } from '../draw/exhibits.ts';
import type { Point, Size } from '../draw/painter.ts';
import { palette } from '../draw/palette.ts';
import { SvgPainter } from '../draw/svg-painter.ts';

const [MARGIN, LINE, TEXT_SIZE, MARK_WIDTH] = [16, 20, 12, 22];
const PNG_DENSITY = 3;

export async function pictureOf(exhibit: Hung, type: 'svg' | 'png', title = ''): Promise<Blob> {
  const colours = palette.peek();
  const bitmap = document.createElement('canvas');
  const context = bitmap.getContext('2d') as CanvasRenderingContext2D;
  const ruler = new CanvasPainter(context, 1);
  const figure = (exhibit.size ?? exhibit.sizeOnScreen?.()) as Size;
  const width = Math.ceil(
    Math.max(figure.width, ruler.measure(title, TEXT_SIZE, 600) + 2 * MARGIN),
  );

  const entries = exhibit.legend?.(colours) ?? [];
  let [x, y] = [MARGIN, figure.height + (title ? 2 * LINE : 0)];
  const placed = entries.map((entry): [LegendEntry, Point] => {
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
