import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { SidePanel } from '../controls/SidePanel.tsx';
import { sheetOf } from '../engine/narration/caption.ts';
import { say, type Text } from '../engine/narration/text.ts';
import type { Choice } from '../engine/types.ts';
import { update } from '../state/store.ts';
import { BetweennessView } from '../views/opened/BetweennessView.tsx';
import { ModularityView } from '../views/opened/ModularityView.tsx';
import { SheetView } from '../views/opened/SheetView.tsx';
import { Prose } from '../views/Prose.tsx';
import { type Current, spotlight, take } from './current.ts';

function contentOf(current: Current, open: Choice | 'q'): [title: Text, body: ComponentChildren] {
  const { explanation, context, method, recording, frame } = current;
  const { working, modularity } = explanation ?? {};
  if (open === 'q' && modularity) {
    return [
      ['Modularity, term by term'],
      <ModularityView working={modularity} context={context} labels={recording.network.labels} />,
    ];
  }
  if (open !== 'q' && working?.kind === 'betweenness') {
    const view = (
      <BetweennessView
        working={working}
        context={context}
        onSource={(source) => update({ source })}
      />
    );
    return [say`Betweenness of edge ${context.names.edge(working.anchors)}`, view];
  }
  const { decision } = explanation ?? {};
  const candidate = decision?.candidates.find((it) => String(it.choice) === String(open));
  const sheet = working
    ? sheetOf(method, working, context)
    : decision &&
      candidate &&
      String(explanation?.open) === String(open) &&
      method.openChoice?.(candidate, context, decision, current.sketch);
  if (sheet && open !== 'q') return [sheet.title, <SheetView sheet={sheet} />];
  if (String(explanation?.open) !== String(open)) return [['Working it out…'], null];
  const reason =
    frame.modularity === undefined && open === 'q'
      ? 'Q is undefined on a graph with no edges.'
      : 'That is no candidate at this step.';
  return [['Nothing to open'], <p class="hint">{reason}</p>];
}

/** A number, opened. */
export function OpenedPanel({ current, open }: { current: Current; open: Choice | 'q' }): VNode {
  useLayoutEffect(() => () => spotlight.clear(), []);
  const [title, body] = contentOf(current, open);
  const isTaken = String(current.verdict?.taken.choice) === String(open);
  const footer = open !== 'q' && current.explanation?.working && (
    <button type="button" class="outlined" onClick={() => take(current, open)}>
      {isTaken ? 'Take this step' : 'Take this one instead'}
    </button>
  );
  return (
    <SidePanel
      label="Opened number"
      title={<Prose text={title} />}
      onClose={() => update({ open: undefined, source: undefined })}
      footer={footer}
    >
      {body}
    </SidePanel>
  );
}
