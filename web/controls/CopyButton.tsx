import type { VNode } from 'preact';
import { useState } from 'preact/hooks';

const CONFIRMATION_MS = 1_800;

interface Props {
  label: string;
  text: string;
  class?: string;
}

export function CopyButton({ label, text, class: style = 'outlined' }: Props): VNode {
  const [outcome, setOutcome] = useState<string>();
  const copy = async (): Promise<void> => {
    const write = async (): Promise<void> => navigator.clipboard.writeText(text);
    setOutcome(
      await write().then(
        () => 'Copied',
        () => 'Select the text and copy it',
      ),
    );
    setTimeout(() => setOutcome(undefined), CONFIRMATION_MS);
  };
  return (
    <button type="button" class={style} aria-live="polite" onClick={copy}>
      {outcome ?? label}
    </button>
  );
}
