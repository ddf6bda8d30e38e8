// The open lab's settings, and their controls.
import type { VNode } from 'preact';
import { Icon } from '../../controls/Icon.tsx';
import { Menu } from '../../controls/Popover.tsx';
import { SettingField } from '../../controls/SettingField.tsx';
import { Tabs } from '../../controls/Tabs.tsx';
import { methods } from '../../engine/methods/index.ts';
import { type OptionValue, RESOLUTION, type Setting } from '../../engine/options.ts';
import type { Choice } from '../../engine/types.ts';
import { type LabDescriptor, labs, settingsOf } from '../../state/labs.ts';
import { changeSettings, setOption, state } from '../../state/store.ts';

export function described(name: string): Setting {
  return settingsOf(state.peek().lab).find((it) => it.name === name) as Setting;
}

export function setting<T extends OptionValue | undefined>(name: string): T {
  // A lab may render once more as it is being left.
  return (state.value.settings[name] ?? described(name)?.initial) as T;
}

/** The setting `pair`, if it names two of `count` nodes. */
export function pairSetting(count: number): Choice | undefined {
  const [u, v] =
    setting<string | undefined>('pair')
      ?.split('-')
      .map((it) => Number(it) - 1) ?? [];
  return u < count && v < count ? [u, v] : undefined;
}

/** A setting that lists nodes, as far as they are among `count`. */
export function nodesSetting(name: string, count: number): number[] {
  const nodes = (setting<string | undefined>(name) ?? '').split(',').map((it) => Number(it) - 1);
  return nodes.filter((it) => it >= 0 && it < count);
}

export function setNodes(name: string, nodes: number[]): void {
  changeSettings({ [name]: nodes.map((it) => it + 1).join() });
}

export function Control({ name, ...changes }: { name: string } & Partial<Setting>): VNode {
  return (
    <SettingField
      setting={{ ...described(name), ...changes }}
      value={setting(name)}
      onChange={(value) => changeSettings({ [name]: value })}
    />
  );
}

/** A setting's choices, for a toolbar. */
export function SettingTabs({ name }: { name: string }): VNode {
  const { label, choices = [] } = described(name) ?? {};
  return (
    <Tabs
      label={label}
      tabs={choices.map((it) => [it.value, it.label])}
      current={setting(name)}
      onChoose={(value) => changeSettings({ [name]: value })}
    />
  );
}

export function setResolution(value: OptionValue | undefined): void {
  setOption(RESOLUTION, value, 0);
}

/** γ is the method's option, so it follows the user back into the explorer. */
export function ResolutionControl(): VNode {
  return (
    <SettingField
      setting={{ ...RESOLUTION, slider: [0.1, 4, 0.05] }}
      value={state.value.options.resolution}
      onChange={setResolution}
    />
  );
}

/** The explorer's options that change this lab's numbers, each with a way back to its default. */
export function CarriedOptions(): VNode {
  const { lab = 'paint', method, options } = state.value;
  const { heeds = [] }: LabDescriptor = labs[lab];
  const given = Object.entries(options).filter(([name]) => heeds.includes(name));
  const reset = (name: string): void =>
    setOption(methods[method].options.find((it) => it.name === name) ?? RESOLUTION, undefined, 0);
  return (
    <>
      {given.map(([name, value]) => (
        <button
          type="button"
          key={name}
          class="quiet is-on"
          title="Back to the default"
          onClick={() => reset(name)}
        >
          {name === 'resolution' ? 'γ' : name} = {String(value)}
          <Icon name="close" />
        </button>
      ))}
    </>
  );
}

/** A setting with too many choices for a switch. Choosing one puts the setting `resets` back. */
export function SettingMenu({
  name,
  resets = '',
  onChoose,
}: {
  name: string;
  resets?: string;
  onChoose?(value: OptionValue): void;
}): VNode {
  const { label, choices = [] } = described(name) ?? {};
  const isFree = setting(resets) !== undefined;
  const items = choices.map((it) => ({
    title: it.label,
    isCurrent: !isFree && it.value === setting(name),
    choose: () =>
      onChoose ? onChoose(it.value) : changeSettings({ [name]: it.value, [resets]: undefined }),
  }));
  return (
    <div class="setting">
      <span>{label}</span>
      <Menu
        class="outlined"
        label={label}
        face={items.find((it) => it.isCurrent)?.title ?? 'By hand'}
        items={items}
      />
    </div>
  );
}
