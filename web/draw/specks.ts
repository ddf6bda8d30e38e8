// Thousands of tiny squares, written straight into pixels. As paths they take twenty times as long.
import { rgb } from 'd3-color';
import type { Kind } from './painter.ts';

/** Clearing and copying this many pixels costs as much as one square in a path. */
const PIXELS_PER_SPECK = 400;

let sheet: { image: ImageData; canvas: OffscreenCanvas } | undefined;

export function areWorthStamping({ width, height }: HTMLCanvasElement, kinds: Kind[]): boolean {
  const count = kinds.reduce((sum, it) => sum + it.numbers.length / 3, 0);
  return count * PIXELS_PER_SPECK > width * height;
}

/** `scale` is the number of pixels to a unit of the drawing. */
export function stamped(
  { width, height }: HTMLCanvasElement,
  kinds: Kind[],
  scale: number,
): OffscreenCanvas {
  if (sheet?.image.width !== width || sheet.image.height !== height)
    sheet = { image: new ImageData(width, height), canvas: new OffscreenCanvas(width, height) };
  const pixels = new Uint32Array(sheet.image.data.buffer).fill(0);
  for (const { paint, numbers } of kinds) {
    const { r, g, b } = rgb(paint.fill ?? '');
    const [pixel] = new Uint32Array(Uint8ClampedArray.of(r, g, b, 255 * (paint.alpha ?? 1)).buffer);
    for (let at = 0; at < numbers.length; at += 3) {
      const side = Math.max(1, Math.round(2 * numbers[at + 2] * scale));
      const left = Math.round(numbers[at] * scale - side / 2);
      const top = Math.round(numbers[at + 1] * scale - side / 2);
      for (let y = Math.max(0, top); y < Math.min(height, top + side); y++)
        for (let x = Math.max(0, left); x < Math.min(width, left + side); x++)
          pixels[y * width + x] = pixel;
    }
  }
  sheet.canvas.getContext('2d')?.putImageData(sheet.image, 0, 0);
  return sheet.canvas;
}
