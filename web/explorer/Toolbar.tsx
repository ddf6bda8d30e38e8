import type { VNode } from 'preact';
import { IconButton } from '../controls/Icon.tsx';
import { Menu } from '../controls/Popover.tsx';
import { Tabs } from '../controls/Tabs.tsx';
import { isEditing, startEditing, stopEditing } from '../editor/editor.ts';
import { truthsOf } from '../labs/kit/sources.ts';
import type { Network } from '../session/network.ts';
import type { State } from '../state/state.ts';
import { openLab, state, update } from '../state/store.ts';
import type { Current } from './current.ts';
import { GraphFacts } from './GraphFacts.tsx';
import { findNode } from './keys.ts';

function TruthMenu({ network }: { network: Network }): VNode | null {
  const { truth } = state.value;
  const titles = truthsOf(network);
  if (titles.length === 0) return null;
  const items = [[undefined, 'Hidden'], ...titles].map(([name, title = '']) => ({
    title,
    isCurrent: name === truth,
    choose: () => update({ truth: name }),
  }));
  return (
    <Menu class={truth ? 'quiet whole is-on' : 'quiet whole'} face="Ground truth" items={items} />
  );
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
  const views: [State['view'] | 'paint', string][] = [
    ['graph', 'Graph'],
    ['matrix', 'Matrix'],
    ['modules', 'Modules'],
    ['paint', 'Paint'],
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
      <Tabs
        label="View"
        tabs={views}
        current={view}
        onChoose={(it) => (it === 'paint' ? openLab(it) : update({ view: it }))}
      />
    </div>
  );
}
