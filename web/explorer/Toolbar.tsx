import type { VNode } from 'preact';
import { IconButton } from '../controls/Icon.tsx';
import { Menu } from '../controls/Popover.tsx';
import { Tabs } from '../controls/Tabs.tsx';
import { isEditing, startEditing, stopEditing } from '../editor/editor.ts';
import { clipped } from '../engine/narration/names.ts';
import { gallery } from '../gallery/index.ts';
import type { Network } from '../session/network.ts';
import type { State } from '../state/state.ts';
import { state, update } from '../state/store.ts';
import type { Current } from './current.ts';
import { GraphFacts } from './GraphFacts.tsx';
import { findNode } from './keys.ts';

function TruthMenu({ network: { key, attributes } }: { network: Network }): VNode | null {
  const { truth } = state.value;
  const titles = gallery[key]
    ? Object.entries(gallery[key].truths ?? {})
    : attributes.map(({ name }) => [name, clipped(name, 40)]);
  if (titles.length === 0) return null;
  const items = [[undefined, 'Hidden'], ...titles].map(([name, title = '']) => ({
    title,
    isCurrent: name === truth,
    choose: () => update({ truth: name }),
  }));
  return <Menu class={truth ? 'quiet is-on' : 'quiet'} face="Ground truth" items={items} />;
}

export function Toolbar({
  current: {
    recording: { network },
    method,
  },
  canFold,
}: {
  current: Current;
  canFold: boolean;
}): VNode {
  const { view, unfold } = state.value;
  const views: [State['view'], string][] = [
    ['graph', 'Graph'],
    ['matrix', 'Matrix'],
    ['modules', 'Modules'],
  ];
  if (method.moduleMatrix) views.splice(2, 0, ['module-matrix', `Matrix ${method.moduleMatrix}`]);
  return (
    <div class="toolbar">
      <GraphFacts network={network} />
      <IconButton icon="search" label="Find a node" onClick={findNode} />
      <button
        type="button"
        class={isEditing.value ? 'quiet is-on' : 'quiet'}
        aria-pressed={isEditing.value}
        onClick={isEditing.value ? stopEditing : startEditing}
      >
        Edit
      </button>
      <span class="spacer" />
      {canFold && (
        <button type="button" class="quiet" onClick={() => update({ unfold: !unfold })}>
          {unfold ? 'Fold' : 'Unfold'}
        </button>
      )}
      <TruthMenu network={network} />
      <Tabs label="View" tabs={views} current={view} onChoose={(it) => update({ view: it })} />
    </div>
  );
}
