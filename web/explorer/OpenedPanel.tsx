import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { IconButton } from '../controls/Icon.tsx';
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
  const sheet = open !== 'q' && working?.kind === 'gain' && method.openGain?.(working, context);
  if (sheet) return [sheet.title, <SheetView sheet={sheet} />];
  if (String(explanation?.open) !== String(open)) return [['Working it out…'], null];
  const reason =
    frame.modularity === undefined
      ? 'Q is undefined on a graph with no edges.'
      : 'That is no candidate at this step.';
  return [['Nothing to open'], <p class="hint">{reason}</p>];
}

/** A number, opened. It takes the place of the side panels, so that the stage stays in view. */
export function OpenedPanel({ current, open }: { current: Current; open: Choice | 'q' }): VNode {
  const panel = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    const opener = document.activeElement as HTMLElement | null;
    panel.current?.focus({ preventScroll: true });
    panel.current?.scrollIntoView({ block: 'nearest' });
    return () => {
      spotlight.clear();
      // The side panels take input again only after this render.
      if (panel.current?.contains(document.activeElement))
        setTimeout(() => opener?.focus({ preventScroll: true }));
    };
  }, []);
  const [title, body] = contentOf(current, open);
  const isTaken = String(current.verdict?.taken.choice) === String(open);
  return (
    <section class="opened" aria-label="Opened number" tabIndex={-1} ref={panel}>
      <header>
        <h2>
          <Prose text={title} />
        </h2>
        <IconButton
          icon="close"
          label="Close"
          onClick={() => update({ open: undefined, source: undefined })}
        />
      </header>
      {body}
      {open !== 'q' && current.explanation?.working && (
        <footer>
          <button type="button" class="outlined" onClick={() => take(current, open)}>
            {isTaken ? 'Take this step' : 'Take this one instead'}
          </button>
        </footer>
      )}
    </section>
  );
}
