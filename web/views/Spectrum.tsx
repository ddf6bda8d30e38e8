import type { VNode } from 'preact';
import { short } from '../engine/narration/text.ts';
import type { Mark, Rule } from './plot/model.ts';
import { Plot } from './plot/Plot.tsx';

interface Props {
  values: ArrayLike<number>;
  /** How many, from the lowest, stand out. */
  marked?: number;
  picked?: number;
  rules?: Rule[];
  onPick?(index: number): void;
}

/** Eigenvalues in their order, counted from 1. */
export function Spectrum({ values, marked, picked, rules = [], onPick }: Props): VNode {
  const marks = Array.from(
    values,
    (y, at): Mark => ({
      x: at + 1,
      y,
      radius: values.length > 60 ? 2.5 : 5,
      tone: at < (marked ?? 0) ? 'accent' : 'muted',
      about: `Eigenvalue ${at + 1}: ${short(y, 6)}`,
      label: values.length <= 8 ? short(y, 3) : undefined,
      isPicked: at === picked,
      pick: onPick && (() => onPick(at)),
    }),
  );
  const top = Math.max(1e-12, values[values.length - 1] ?? 0, ...rules.map((it) => it.y ?? 0));
  return (
    <Plot
      name="Spectrum"
      x={{ label: 'rank', domain: [0.4, values.length + 0.9], isWhole: true }}
      y={{ label: 'Eigenvalue', domain: [-0.04 * top, 1.12 * top] }}
      series={[{ kind: 'dots', tone: 'accent', marks }]}
      rules={rules}
    />
  );
}
