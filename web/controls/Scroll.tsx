import type { ComponentChildren, VNode } from 'preact';

interface Props {
  label: string;
  class?: string;
  children: ComponentChildren;
}

/** A box that the keyboard can scroll even if nothing in it takes the focus. */
export function Scroll({ label, class: style = '', children }: Props): VNode {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: scrolling is its interaction.
    <section class={`scroll ${style}`} tabIndex={0} aria-label={label}>
      {children}
    </section>
  );
}
