// A generated graph is named by its recipe, such as lfr,nodes:300,mixing:0.3
import {
  type GeneratorName,
  type GeneratorOptions,
  generatorNamed,
  generators,
  recipeOf,
} from '../engine/generators.ts';

export interface Recipe {
  name: GeneratorName;
  options: GeneratorOptions;
}

export function isRecipe(key: string): boolean {
  return Object.hasOwn(generators, key.split(',')[0]);
}

/** Throws an error that names the part that is wrong. */
export function readRecipe(key: string): Recipe {
  const [name, ...parts] = key.split(',');
  const entries = parts.map((part) => {
    const [option, text = ''] = part.split(':');
    return [option, text.trim() === '' || Number.isNaN(Number(text)) ? text : Number(text)];
  });
  const options = Object.fromEntries(entries);
  recipeOf(name, options);
  return { name: name as GeneratorName, options };
}

export function writeRecipe({ name, options }: Recipe): string {
  const given = generatorNamed(name).options.filter(
    (it) => (options[it.name] ?? it.initial) !== it.initial,
  );
  return [name, ...given.map((it) => `${it.name}:${options[it.name]}`)].join();
}
