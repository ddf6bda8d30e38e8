import type { VNode } from 'preact';
import { Menu } from '../controls/Popover.tsx';
import { anatomyOf, type Network } from '../session/network.ts';
import { SIDES, splitKey } from '../state/graph-key.ts';
import { asked, update } from '../state/store.ts';

/** For nodes that have a place in a body: from where they are seen. */
export function AnatomyMenu({ network }: { network: Network }): VNode | null {
  if (!anatomyOf(network)) return null;
  const [base, side] = splitKey(asked.graph);
  const items = [[undefined, 'Layout'], ...Object.entries(SIDES)].map(([name, title = '']) => ({
    title,
    isCurrent: name === side,
    choose: () => update({ graph: name ? `${base}~${name}` : base, moved: [] }),
  }));
  return <Menu class={side ? 'quiet whole is-on' : 'quiet whole'} face="Anatomy" items={items} />;
}
