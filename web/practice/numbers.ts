// Questions whose answer is a number.
import { equals, fixed, say, type Text } from '../engine/narration/text.ts';
import type { Quantity } from '../engine/types.ts';
import type { Posed } from './model.ts';

/** A fraction, a root or a decimal, with a point or a comma; or a sum of those. Undefined if it is none. */
export function readNumber(text: string): number | undefined {
  const terms = text.split(/(?<=[\d)]\s*)\+/);
  if (terms.length > 1)
    return [terms.reduce((sum, it) => sum + (readNumber(it) ?? Number.NaN), 0)].find(
      Number.isFinite,
    );
  const parts = text
    .normalize('NFKC')
    .replace(/[−–—]/g, '-')
    .replaceAll(',', '.')
    .replace(/^\s*=/, '')
    .split(/[/⁄÷]/);
  const numbers = parts.map((part) => {
    const [, root, digits = part] = part.match(/^\s*(√|sqrt)\s*\(?([^()]*)\)?\s*$/i) ?? [];
    const number = /^\s*[-+]?\s*(\d+\.?\d*|\.\d+)\s*$/.test(digits)
      ? Number(digits.replace(/\s/g, ''))
      : Number.NaN;
    return root ? Math.sqrt(number) : number;
  });
  const value = numbers[0] / (numbers[1] ?? 1);
  return parts.length <= 2 && Number.isFinite(value) ? value : undefined;
}

/** What a usual mistake comes to, and what to say about it. */
export type Slip = [value: number, feedback: string];

export function plainly(value: number): Quantity {
  return { value, exact: Number.isInteger(value) ? [String(value), '1'] : undefined };
}

/** An answer is right if it is the value rounded or cut off at `decimals`, or closer. */
export function numberQuestion(
  quantity: Quantity,
  decimals: number,
  slips: Slip[],
  rules: Text = [],
): Pick<Posed, 'input' | 'rules' | 'right' | 'key' | 'judge'> {
  const { value } = quantity;
  const isNear = (typed: number, target: number, slack = 1): boolean =>
    Math.abs(typed - target) < (decimals > 0 ? slack * 10 ** -decimals : 0.5) * (1 - 1e-6);
  const form =
    decimals > 0 ? `Give a fraction, or at least ${decimals} decimals.` : 'Give a whole number.';
  return {
    input: { kind: 'number' },
    rules: say`${rules} ${form}`,
    right: value.toFixed(decimals),
    key: quantity.exact ? equals(quantity).slice(1) : [fixed(value)],
    judge(answer) {
      const typed = readNumber(answer);
      if (typed === undefined) return { isRight: false, feedback: [] };
      if (isNear(typed, value) && (decimals > 0 || typed === value))
        return { isRight: true, feedback: [] };
      const signSlip: Slip = [-value, 'The size is right, and the sign is wrong.'];
      const slip = [...slips, signSlip].find(([target]) => isNear(typed, target));
      const rounding =
        decimals > 0 && isNear(typed, value, 6)
          ? `That is close. It takes ${decimals} decimals: ${fixed(value, decimals)}.`
          : '';
      return { isRight: false, feedback: [slip?.[1] ?? rounding] };
    },
  };
}
