import type { VNode } from 'preact';
import { IconButton } from '../controls/Icon.tsx';
import { Menu } from '../controls/Popover.tsx';
import { Tabs } from '../controls/Tabs.tsx';
import { isEditing, startEditing, stopEditing } from '../editor/editor.ts';
import { truthsOf } from '../labs/kit/sources.ts';
import { inputOf, type Network } from '../session/network.ts';
import { splitKey, unconnected } from '../state/graph-key.ts';
import type { State } from '../state/state.ts';
import { asked, chooseMethod, openLab, seek, state, update } from '../state/store.ts';
import { AnatomyMenu } from './AnatomyMenu.tsx';
import type { Current } from './current.ts';
import { GraphFacts } from './GraphFacts.tsx';
import { enterLab } from './GraphMenus.tsx';
import { findNode } from './keys.ts';

function TruthMenu({ network }: { network: Network }): VNode | null {
  const { truth } = asked;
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
  const { view, unfold, graph } = asked;
  const input = inputOf(network);
  const views: [State['view'] | 'paint', string][] =
    input === 'graph'
      ? [
          ['graph', 'Graph'],
          ['matrix', 'Matrix'],
          ['modules', 'Modules'],
          ['paint', 'Paint'],
        ]
      : [['graph', 'Points']];
  if (method.sketch) views.splice(1, 0, ['sketch', method.sketch.name]);
  const [base, ...changes] = splitKey(graph);
  const isStandard = changes.includes('standard');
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
      {input === 'points' && (
        <button
          type="button"
          class={isStandard ? 'quiet whole is-on' : 'quiet whole'}
          aria-pressed={isStandard}
          title="Give every column mean 0 and deviation 1"
          onClick={() =>
            seek(state.peek().step === 0 ? 0 : 'best', {
              graph: isStandard ? base : `${base}~standard`,
              overrides: [],
              moved: [],
            })
          }
        >
          Standardise
        </button>
      )}
      {(input !== 'graph' || unconnected(graph) !== graph) && (
        <button
          type="button"
          class="quiet whole"
          title="Link the points into a graph"
          onClick={() => enterLab('neighbours')}
        >
          Connect
        </button>
      )}
      {unconnected(graph) !== graph && (
        <button
          type="button"
          class="quiet whole"
          title="Back to the points, without edges"
          onClick={() => {
            chooseMethod('linkage');
            seek(0, { graph: unconnected(graph), overrides: [], options: {} });
          }}
        >
          Points
        </button>
      )}
      <span class="spacer" />
      {canFold && (
        <button type="button" class="quiet" onClick={() => update({ unfold: !unfold })}>
          {unfold ? 'Fold' : 'Unfold'}
        </button>
      )}
      <AnatomyMenu network={network} />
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
