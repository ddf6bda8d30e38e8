import type { VNode } from 'preact';
import type { Selection } from '../engine/narration/selection.ts';
import { fixed, short } from '../engine/narration/text.ts';
import { Grid, type Heading, type Place } from './Grid.tsx';

interface Props {
  name: string;
  title: string;
  headings: Heading[];
  /** Row by row. */
  values: ArrayLike<number>;
  /** Small entries are the ones that matter, and get the strong colour. */
  areDistances?: boolean;
  /** Without it, each entry has a few significant digits. */
  decimals?: number;
  picked?: Place;
  selects(place: Place): Selection;
  onPick?(place: Place): void;
}

/** A square of distances, or of signed numbers. */
export function SquareView({ headings, values, areDistances, decimals, ...rest }: Props): VNode {
  const at = (row: number, column: number): number => values[row * headings.length + column];
  const largest =
    Array.from(values).reduce(
      (most, it) => (Number.isFinite(it) ? Math.max(most, Math.abs(it)) : most),
      0,
    ) || 1;
  const text = (value: number, digits: number): string =>
    Number.isFinite(value) ? (decimals ? fixed(value, decimals) : short(value, digits)) : '∞';
  const strength = (value: number): number =>
    areDistances
      ? Math.max(1 / 16, (1 - Math.min(1, value / largest)) ** 2)
      : value === 0
        ? 0
        : 0.15 + 0.85 * Math.abs(value / largest);
  return (
    <Grid
      {...rest}
      rows={headings}
      columns={headings}
      entry={(row, column) => ({
        tone: at(row, column) < 0 ? 'contrast' : 'accent',
        strength: areDistances && row === column ? 0 : strength(at(row, column)),
        text: headings.length > 40 ? '0.00' : text(at(row, column), headings.length > 8 ? 2 : 3),
      })}
      about={([row, column]) =>
        `${headings[row].text}, ${headings[column].text}: ${text(at(row, column), 5)}`
      }
    />
  );
}
