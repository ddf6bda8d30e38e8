import type { VNode } from 'preact';

interface Props<T> {
  label: string;
  tabs: [value: T, title: string][];
  current: T;
  onChoose(value: T): void;
}

/** Buttons of which one is pressed. They are no ARIA tabs, since the arrow keys belong to stepping. */
export function Tabs<T>({ label, tabs, current, onChoose }: Props<T>): VNode {
  return (
    <fieldset class="tabs" aria-label={label}>
      {tabs.map(([value, title]) => (
        <button
          type="button"
          key={title}
          aria-pressed={value === current}
          onClick={() => onChoose(value)}
        >
          {title}
        </button>
      ))}
    </fieldset>
  );
}
