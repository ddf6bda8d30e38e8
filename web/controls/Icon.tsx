import type { VNode } from 'preact';

const PATHS = {
  first: 'M4 3.5v9M12.5 4 7.5 8l5 4',
  back: 'M13 8H3.5M7.5 4l-4 4 4 4',
  forward: 'M3 8h9.5M8.5 4l4 4-4 4',
  last: 'M12 3.5v9M3.5 4l5 4-5 4',
  play: 'M5 3.2v9.6L13 8z',
  pause: 'M4.5 3.5h2v9h-2zM9.5 3.5h2v9h-2z',
  down: 'm4.5 6.5 3.5 3.5 3.5-3.5',
  up: 'm4.5 9.5 3.5-3.5 3.5 3.5',
  code: 'M2.5 2.5h4v4h-4zM9.5 2.5h4v4h-4zM2.5 9.5h4v4h-4zM9.5 9.5h1.5V11M13.5 9.5v.1M9.5 13.5v-.1M13.5 12v1.5H12',
  close: 'm4 4 8 8M12 4l-8 8',
  check: 'm3.5 8.5 3 3 6-7',
  plus: 'M3.5 8h9M8 3.5v9',
  minus: 'M3.5 8h9',
  fit: 'M3 6V3h3M10 3h3v3M13 10v3h-3M6 13H3v-3',
  search: 'M7 2.5a4.5 4.5 0 1 0 0 9 4.5 4.5 0 0 0 0-9M10.3 10.3l3.2 3.2',
  undo: 'M6 3 3 6l3 3M3 6h6.5a3.5 3.5 0 0 1 0 7H7',
  redo: 'm10 3 3 3-3 3M13 6H6.5a3.5 3.5 0 0 0 0 7H9',
  info: 'M8 1.8a6.2 6.2 0 1 0 0 12.4A6.2 6.2 0 0 0 8 1.8M8 7.5V11M8 5.1v.1',
  help: 'M8 1.8a6.2 6.2 0 1 0 0 12.4A6.2 6.2 0 0 0 8 1.8M6.3 6.4C6.4 4.3 9.8 4.4 9.7 6.5 9.7 7.7 8 7.7 8 9M8 11.2v.1',
  moon: 'M13.5 9.5A5.8 5.8 0 1 1 6.5 2.5a4.8 4.8 0 0 0 7 7z',
  sun: 'M8 5.3a2.7 2.7 0 1 0 0 5.4 2.7 2.7 0 0 0 0-5.4M8 1.5v1.2M8 13.3v1.2M1.5 8h1.2M13.3 8h1.2M3.4 3.4l.8.8M11.8 11.8l.8.8M3.4 12.6l.8-.8M11.8 4.2l.8-.8',
};

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }): VNode {
  return (
    <svg class={`icon icon-${name}`} viewBox="0 0 16 16" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}

interface ButtonProps {
  icon: IconName;
  label: string;
  class?: string;
  /** It keeps the focus, which a disabled button would lose. */
  isSpent?: boolean;
  onClick(): void;
}

export function IconButton({
  icon,
  label,
  isSpent,
  onClick,
  class: style = 'icon-button',
}: ButtonProps): VNode {
  return (
    <button
      type="button"
      class={style}
      aria-label={label}
      title={label}
      aria-disabled={isSpent}
      onClick={() => onClick()}
    >
      <Icon name={icon} />
    </button>
  );
}
