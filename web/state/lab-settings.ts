// The kinds of setting that labs have.
import { LAPLACIAN } from '../engine/methods/spectral.ts';
import { between, choiceOf, type OptionValue, SEED, type Setting } from '../engine/options.ts';
import { readRecipe } from './recipe.ts';

export function count(
  name: string,
  label: string,
  initial: number,
  most: number,
  slider: Setting['slider'],
): Setting {
  return { name, label, initial, slider, ...between(Math.min(slider?.[0] ?? 0, 1), most, 1) };
}

/** The first is the default. */
export function choice(name: string, label: string, ...choices: [OptionValue, string][]): Setting {
  return { name, label, ...choiceOf(...choices) };
}

export function text(
  name: string,
  label: string,
  initial?: string,
  expects = 'text',
  accepts = (_: string): boolean => true,
): Setting {
  return {
    name,
    label,
    initial,
    isText: true,
    expects,
    accepts: (value) => typeof value === 'string' && accepts(value),
  };
}

/** Which partition: see labs/kit/sources.ts. */
export const source = text;
export const PAIR = text('pair', 'Pair', undefined, 'two nodes, such as 1-34', (it) =>
  /^[1-9]\d{0,6}-[1-9]\d{0,6}$/.test(it),
);
export const DRAW_SEED: Setting = {
  ...SEED,
  name: 'shuffle',
  label: 'Seed',
  help: undefined,
  initial: 1,
};

export function recipe(initial: string): Setting {
  return text('make', 'Generator', initial, 'a generator and its options', (it) =>
    Boolean(readRecipe(it)),
  );
}

export function nodes(name: string, label: string, initial: string): Setting {
  return text(name, label, initial, 'nodes such as 1,2,5', (it) => /^(\d{1,7}(,|$))*$/.test(it));
}

export function form(initial: string): Setting {
  return { ...LAPLACIAN, name: 'form', help: undefined, initial };
}
