import type { VNode } from 'preact';
import { Field } from '../controls/Field.tsx';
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

/** Gives the keys back to the player. */
function closeOnEnter(event: KeyboardEvent): void {
  const input = event.currentTarget as HTMLInputElement;
  if (event.key === 'Enter' && !input.validity.customError)
    input.closest<HTMLElement>('[popover]')?.hidePopover();
}

function NumberField({ option, value }: { option: OptionDescriptor; value?: OptionValue }): VNode {
  const onCommit = (text: string): string | undefined => {
    const typed = text === '' ? option.initial : Number(text);
    return typed === undefined || option.accepts(typed)
      ? void choose(option, typed)
      : `It must be ${option.expects}.`;
  };
  const placeholder = String(option.initial ?? 'none');
  return (
    <Field
      type="number"
      aria-label={option.label}
      min={0}
      step={option.increment}
      placeholder={placeholder}
      value={value as number}
      onCommit={onCommit}
      onKeyUp={closeOnEnter}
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
          <div key={option.name} class="switch">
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
