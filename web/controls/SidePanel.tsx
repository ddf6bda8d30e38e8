import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { IconButton } from './Icon.tsx';

interface Props {
  label: string;
  title: ComponentChildren;
  onClose(): void;
  footer?: ComponentChildren;
  children: ComponentChildren;
}

/** Takes the place of the side panels, so that the stage stays in view. */
export function SidePanel({ label, title, onClose, footer, children }: Props): VNode {
  const panel = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    const [element, opener] = [
      panel.current as HTMLElement,
      document.activeElement as HTMLElement | null,
    ];
    if (opener?.closest('[data-keeps-focus]')) return undefined;
    (element.querySelector<HTMLElement>('[data-first]') ?? element).focus({ preventScroll: true });
    // The side panels take input again only after the render that closes this.
    return () =>
      void (
        element.contains(document.activeElement) &&
        setTimeout(() => opener?.focus({ preventScroll: true }))
      );
  }, []);
  return (
    <section class="side-panel" aria-label={label} tabIndex={-1} ref={panel}>
      <header>
        <h2>{title}</h2>
        <IconButton icon="close" label="Close" onClick={onClose} />
      </header>
      {children}
      {footer && <footer>{footer}</footer>}
    </section>
  );
}
