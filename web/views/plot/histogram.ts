import { bin, extent, max } from 'd3-array';
import { fixed } from '../../engine/narration/text.ts';
import type { Axis, Mark } from './model.ts';

const BINS = 48;

function spanOf(values: number[]): string {
  const [low, high] = extent(values).map((it) => fixed(it ?? 0));
  return low === high ? `= ${low}` : `from ${low} to ${high}`;
}

/** A bar for each stretch of `domain` that holds a value. `describe` gets the indices of its values, and their span in words. */
export function histogram(
  values: number[],
  domain: [number, number],
  label: string,
  describe: (indices: number[], span: string) => Pick<Mark, 'about' | 'pick' | 'isPicked'>,
): { marks: Mark[]; y: Axis } {
  const width = (domain[1] - domain[0]) / BINS;
  const bins = bin<number, number>()
    .value((index) => values[index])
    .domain(domain)
    .thresholds(Array.from({ length: BINS - 1 }, (_, it) => domain[0] + (it + 1) * width))([
    ...values.keys(),
  ]);
  const marks = bins
    .filter((it) => it.length > 0)
    .map(
      (it): Mark => ({
        x: (it.x0 ?? 0) + width / 2,
        y: it.length,
        width,
        ...describe(it, spanOf(it.map((index) => values[index]))),
      }),
    );
  return {
    marks,
    y: { label, domain: [0, 1.15 * (max(marks, (it) => it.y) ?? 1)], isWhole: true },
  };
}
