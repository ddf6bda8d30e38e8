import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { changeSettings } from '../../state/store.ts';
import { described, setting } from './settings.tsx';

/** Rows or groups, as a link or a person writes them: 1,2/3,4, lines, or [[1, 2], [3, 4]]. */
export function listsIn(text: string): string[][] {
  return text
    .split(/[/\n\r;\]})]/)
    .map((row) => row.split(/[\s,[{(]+/).filter(Boolean))
    .filter((row) => row.length > 0);
}

function tidied(text: string): string {
  return listsIn(text)
    .map((row) => row.join())
    .join('/');
}

/** A field for rows or groups, which keeps what was typed while the setting has it tidied. */
export function Lines({ name }: { name: string }): VNode {
  const [value, [typed, setTyped]] = [setting<string>(name), useState<string>()];
  const onInput = ({
    currentTarget: { value: text },
  }: {
    currentTarget: HTMLTextAreaElement;
  }): void => {
    setTyped(text);
    changeSettings({ [name]: tidied(text) });
  };
  return (
    <label class="field">
      <span>{described(name)?.label}</span>
      <textarea
        rows={4}
        spellcheck={false}
        value={
          typed !== undefined && tidied(typed) === value
            ? typed
            : value?.replaceAll('/', '\n').replaceAll(',', ' ')
        }
        onInput={onInput}
      />
    </label>
  );
}
