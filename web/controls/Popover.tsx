import type { ComponentChildren, VNode } from 'preact';
import { useId, useRef, useState } from 'preact/hooks';
import { clamp } from '../draw/motion.ts';
import { Icon } from './Icon.tsx';

const GAP = 6;

interface Props {
  /** What the button shows. */
  face: ComponentChildren;
  /** What it is for, where its face is only the current value. */
  label?: string;
  class?: string;
  children: ComponentChildren;
}

/** Sets a panel below its button, or above it where there is more room. */
function position(panel: HTMLElement, button: HTMLElement): void {
  const box = button.getBoundingClientRect();
  const isAbove = box.top > innerHeight - box.bottom;
  Object.assign(panel.style, {
    top: isAbove ? 'auto' : `${box.bottom + GAP}px`,
    bottom: isAbove ? `${innerHeight - box.top + GAP}px` : 'auto',
    maxHeight: `${(isAbove ? box.top : innerHeight - box.bottom) - 2 * GAP}px`,
    left: `${clamp(box.left, GAP, innerWidth - panel.offsetWidth - GAP)}px`,
  });
}

function moveFocus(event: KeyboardEvent): void {
  const direction = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  if (!direction || event.target instanceof HTMLInputElement) return;
  event.preventDefault();
  const buttons = [...(event.currentTarget as HTMLElement).querySelectorAll('button')];
  buttons
    .at((buttons.indexOf(event.target as HTMLButtonElement) + direction) % buttons.length)
    ?.focus();
}

/** A button that opens a panel. A click elsewhere or Escape closes it. */
export function Popover({ face, label, class: style = 'quiet', children }: Props): VNode {
  const id = useId();
  const button = useRef<HTMLButtonElement>(null);
  // Most panels are never opened, and would be rendered at every step.
  const [wasOpened, setWasOpened] = useState(false);
  const onBeforeToggle = (event: ToggleEvent): void => {
    const panel = event.currentTarget as HTMLElement;
    if (event.newState !== 'open') return;
    setWasOpened(true);
    // It has a size only once it is open, and this still comes before it is painted.
    requestAnimationFrame(() => {
      if (button.current) position(panel, button.current);
      panel.querySelector<HTMLElement>('.item[aria-current="true"]')?.focus();
    });
  };
  return (
    <>
      <button type="button" ref={button} class={style} popovertarget={id}>
        {label && <span class="unseen">{label}: </span>}
        {face}
      </button>
      {/* biome-ignore lint/a11y/noStaticElementInteractions: it only passes the focus among its buttons. */}
      <div
        id={id}
        popover="auto"
        class="popover"
        onBeforeToggle={onBeforeToggle}
        onKeyDown={moveFocus}
      >
        {wasOpened && children}
      </div>
    </>
  );
}

export interface MenuItem {
  title: string;
  about?: string;
  /** Items that have one stand under its heading. */
  section?: string;
  isCurrent?: boolean;
  /** Choosing it again turns it off. */
  isToggle?: boolean;
  choose(): void;
}

interface MenuProps extends Omit<Props, 'children' | 'face'> {
  face: string;
  items: MenuItem[];
}

/** A choice among a few things. It is no `select`, whose arrow keys would fight with stepping. */
export function Menu({ face, items, ...rest }: MenuProps): VNode {
  const pick = (event: MouseEvent, item: MenuItem): void => {
    (event.currentTarget as HTMLElement).closest<HTMLElement>('[popover]')?.hidePopover();
    if (!item.isCurrent || item.isToggle) item.choose();
  };
  const button = (item: MenuItem, index: number): VNode => (
    <button
      type="button"
      key={index}
      class="item"
      aria-current={item.isCurrent}
      onClick={(event) => pick(event, item)}
    >
      <Icon name="check" />
      <span>{item.title}</span>
      {item.about && <small>{item.about}</small>}
    </button>
  );
  const sections = [...new Set(items.map((it) => it.section))];
  return (
    <Popover
      face={
        <>
          <span class="face">{face}</span>
          <Icon name="down" />
        </>
      }
      {...rest}
    >
      {sections.length <= 1 ? (
        items.map(button)
      ) : (
        <div class="sections">
          {sections.map((section) => (
            <section key={section}>
              <h3>{section}</h3>
              {items.filter((it) => it.section === section).map(button)}
            </section>
          ))}
        </div>
      )}
    </Popover>
  );
}
