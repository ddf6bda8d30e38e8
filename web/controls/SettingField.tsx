import type { VNode } from 'preact';
import { useId } from 'preact/hooks';
import type { OptionValue, Setting } from '../engine/options.ts';
import { Field } from './Field.tsx';
import { Tabs } from './Tabs.tsx';

interface Props {
  setting: Setting;
  /** Undefined for the default. */
  value: OptionValue | undefined;
  onChange(value: OptionValue | undefined): void;
}

export function NumberField({
  setting,
  value,
  onChange,
  ...rest
}: Props & { onKeyUp?(event: KeyboardEvent): void; placeholder?: string }): VNode {
  const [first, now] = [setting.isNode ? 1 : 0, (value ?? setting.initial) as number | undefined];
  const onCommit = (text: string): string | undefined => {
    const typed = text === '' ? setting.initial : Number(text) - first;
    return typed === undefined || setting.accepts(typed)
      ? void onChange(typed)
      : `It must be ${setting.isNode ? 'a node’s number, from 1' : setting.expects}.`;
  };
  return (
    <Field
      type="number"
      aria-label={setting.label}
      step={setting.increment ?? 'any'}
      placeholder={String(setting.initial ?? 'none')}
      value={now === undefined ? now : now + first}
      onCommit={onCommit}
      {...rest}
    />
  );
}

/** One row of a form: a switch for a few choices, or a number with a slider if it has a range. */
export function SettingField(props: Props): VNode {
  const { setting, onChange } = props;
  const { label, choices, slider, help } = setting;
  const value = props.value ?? setting.initial;
  const id = useId();
  if (choices) {
    return (
      <div class="setting switch">
        <span>{label}</span>
        <Tabs
          label={label}
          tabs={choices.map((it) => [it.value, it.label])}
          current={value}
          onChoose={onChange}
        />
      </div>
    );
  }
  const [min, max, step] = slider ?? [];
  return (
    <div class="setting" title={help}>
      <span id={id}>{label}</span>
      {slider && (
        <input
          type="range"
          class={value === undefined ? 'unset' : ''}
          aria-labelledby={id}
          {...{ min, max, step }}
          value={(value ?? min) as number}
          onInput={(event) => onChange(event.currentTarget.valueAsNumber)}
        />
      )}
      <NumberField {...props} placeholder="auto" />
    </div>
  );
}
