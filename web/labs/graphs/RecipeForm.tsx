import type { VNode } from 'preact';
import { Menu } from '../../controls/Popover.tsx';
import { SettingField } from '../../controls/SettingField.tsx';
import { type GeneratorName, generators } from '../../engine/generators.ts';
import type { OptionValue } from '../../engine/options.ts';
import { type Recipe, readRecipe, writeRecipe } from '../../state/recipe.ts';
import { changeSettings } from '../../state/store.ts';
import { described, setting } from '../kit/settings.tsx';

/** LFR takes one of these two. */
const RIVALS: Record<string, string> = { degree: 'minDegree', minDegree: 'degree' };

/** The generator in the setting `make`, and its options but for those that the lab sets itself. */
export function RecipeForm({ without = [] }: { without?: string[] }): VNode {
  const { name, options } = readRecipe(setting('make'));
  const use = (recipe: Recipe): void => changeSettings({ make: writeRecipe(recipe) });
  const change = (option: string, value: OptionValue | undefined): void =>
    use({
      name,
      options: { ...options, [RIVALS[option]]: undefined, [option]: value as number | undefined },
    });
  const items = Object.entries(generators)
    .filter(([other]) => described('make')?.accepts(other))
    .map(([other, { title, summary }]) => ({
      title,
      about: summary,
      isCurrent: other === name,
      choose: () => use({ name: other as GeneratorName, options: { nodes: options.nodes } }),
    }));
  const isIdle = (option: string): boolean =>
    (option === 'submixing' && (options.subgroups ?? 1) === 1) ||
    (option === 'overlap' && (options.memberships ?? 1) === 1);
  return (
    <>
      <div class="setting">
        <span>Generator</span>
        <Menu class="outlined" label="Generator" face={generators[name].title} items={items} />
      </div>
      {generators[name].options
        .filter((it) => !without.includes(it.name) && !isIdle(it.name))
        .map((it) => (
          <SettingField
            key={name + it.name}
            setting={it}
            value={options[it.name]}
            onChange={(value) => change(it.name, value)}
          />
        ))}
    </>
  );
}
