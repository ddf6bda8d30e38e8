import type { VNode } from 'preact';
import { NumberField } from '../controls/SettingField.tsx';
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
              <NumberField
                setting={option}
                value={value}
                onChange={(it) => choose(option, it)}
                onKeyUp={closeOnEnter}
              />
            )}
            <small>{option.help}</small>
          </div>
        );
      })}
    </div>
  );
}
