import type { VNode } from 'preact';
import { NumberField } from '../controls/SettingField.tsx';
import { Tabs } from '../controls/Tabs.tsx';
import { methods } from '../engine/methods/index.ts';
import type { OptionDescriptor, OptionValue } from '../engine/options.ts';
import { inputOf } from '../session/network.ts';
import { recording, shown } from '../session/session.ts';
import { asked, setOption, state } from '../state/store.ts';

/** Someone who has reached the answer wants to see the new answer, not the start. */
function choose(option: OptionDescriptor, value: OptionValue | undefined): void {
  const { step, options } = state.peek();
  if (value === ((options as Record<string, OptionValue>)[option.name] ?? option.initial)) return;
  const outline = recording.peek()?.outline;
  const isAtAnswer = typeof step !== 'number' || (step > 0 && step >= (outline?.answerStep ?? 0));
  // Where every step is a merge, the same step is the same cut.
  const isMerging =
    outline?.dendrogram.cutCounts.length === (outline?.stepCount ?? 0) + 1 &&
    methods[state.peek().method].takesPoints;
  setOption(option, value, isMerging ? step : isAtAnswer ? 'best' : 0);
}

/** Gives the keys back to the player. */
function closeOnEnter(event: KeyboardEvent): void {
  const input = event.currentTarget as HTMLInputElement;
  if (event.key === 'Enter' && !input.validity.customError)
    input.closest<HTMLElement>('[popover]')?.hidePopover();
}

/** The current method's options, generated from its descriptor. */
export function OptionsForm(): VNode {
  const { method, options } = asked;
  const input = shown.value ? inputOf(shown.value.recording.network) : 'graph';
  return (
    <div class="options">
      {methods[method].options
        .filter((it) => it.suits?.(input) ?? true)
        .map((option) => {
          const choices = option.choices?.filter((it) => option.suits?.(input, it.value) ?? true);
          const value =
            (options as Record<string, OptionValue>)[option.name] ??
            option.initial ??
            choices?.[0].value;
          return (
            <div key={option.name} class="switch">
              <span>{option.label}</span>
              {choices ? (
                <Tabs
                  label={option.label}
                  tabs={choices.map((it) => [it.value, it.label])}
                  current={value}
                  onChoose={(it) => choose(option, it === choices[0].value ? option.initial : it)}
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
