import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { Tabs } from '../controls/Tabs.tsx';
import { methods } from '../engine/methods/index.ts';
import type { OptionDescriptor, OptionValue } from '../engine/options.ts';
import { recording } from '../session/session.ts';
import { setOption, state } from '../state/store.ts';

/** Someone who has reached the answer wants to see the new answer, not the start. */
function choose(option: OptionDescriptor, value: OptionValue | undefined): void {
  const { step, options } = state.peek();
  if (value === ((options as Record<string, OptionValue>)[option.name] ?? option.initial)) return;
  const outline = recording.peek()?.outline;
  const isAtAnswer = typeof step !== 'number' || (step > 0 && step >= (outline?.answerStep ?? 0));
  setOption(option, value, isAtAnswer ? 'best' : 0);
}

function NumberField({ option, value }: { option: OptionDescriptor; value?: OptionValue }): VNode {
  const field = useRef<HTMLInputElement>(null);
  // Set only when the option changes, so that a render does not undo what is being typed.
  useLayoutEffect(() => {
    (field.current as HTMLInputElement).value = String(value ?? '');
  }, [value]);
  const onChange = ({ currentTarget: input }: { currentTarget: HTMLInputElement }): void => {
    const typed = input.value === '' ? option.initial : input.valueAsNumber;
    const isValid = !input.validity.badInput && (typed === undefined || option.accepts(typed));
    input.setCustomValidity(isValid ? '' : `It must be ${option.expects}.`);
    if (isValid) choose(option, typed);
    else input.reportValidity();
  };
  return (
    <input
      ref={field}
      type="number"
      aria-label={option.label}
      min={0}
      step={option.increment}
      placeholder={String(option.initial ?? 'none')}
      onChange={onChange}
    />
  );
}

/** The current method's options, generated from its descriptor. */
export function OptionsForm(): VNode {
  const { method, options } = state.value;
  return (
    <div class="options">
      {methods[method].options.map((option) => {
        const value = (options as Record<string, OptionValue>)[option.name] ?? option.initial;
        return (
          <div key={option.name}>
            <span>{option.label}</span>
            {option.choices ? (
              <Tabs
                label={option.label}
                tabs={option.choices.map((it) => [it.value, it.label])}
                current={value}
                onChoose={(it) => choose(option, it)}
              />
            ) : (
              <NumberField option={option} value={value} />
            )}
            <small>{option.help}</small>
          </div>
        );
      })}
    </div>
  );
}
