import type { ComponentProps, VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';

type Props = Omit<ComponentProps<'input'>, 'value' | 'role' | 'type' | 'list'> & {
  type?: 'text' | 'number';
  value: string | number | undefined;
  /** Takes what was typed. A returned text says what is wrong with it. */
  onCommit(text: string): string | undefined;
};

/** An input that hands over its text on Enter or when it is left. A render never undoes typing. */
export function Field({ value, onCommit, type = 'text', ...attributes }: Props): VNode {
  const field = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => {
    (field.current as HTMLInputElement).value = String(value ?? '');
  }, [value]);
  const onChange = (): void => {
    const input = field.current as HTMLInputElement;
    input.setCustomValidity(
      (input.validity.badInput ? 'It must be a number.' : onCommit(input.value)) ?? '',
    );
    if (input.validity.customError) input.reportValidity();
  };
  return (
    <input
      ref={field}
      type={type as 'text'}
      spellcheck={false}
      autocomplete="off"
      onChange={onChange}
      {...attributes}
    />
  );
}
