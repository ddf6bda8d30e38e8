import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { Tabs } from '../controls/Tabs.tsx';
import { isEditing } from '../editor/editor.ts';
import { whole } from '../engine/narration/text.ts';
import { report } from '../files/importing.ts';
import { ComparePanel, EditorPanel, NodePanel, OpenedPanel, ReportPanel } from '../later/index.ts';
import { hidesAnswer, shownPanels } from '../present/presenting.ts';
import type { State } from '../state/state.ts';
import { asked, seek, update } from '../state/store.ts';
import { BRIEF_ROWS, Candidates } from '../views/Candidates.tsx';
import { Communities } from '../views/Communities.tsx';
import { Dendrogram } from '../views/Dendrogram.tsx';
import { Prose } from '../views/Prose.tsx';
import { Pseudocode } from '../views/Pseudocode.tsx';
import { Column, Panel } from './Column.tsx';
import { type Current, take } from './current.ts';
import { jump, motionDuration } from './player.ts';

const PANEL_TITLES: [State['panel'], string][] = [
  ['dendrogram', 'Dendrogram'],
  ['communities', 'Communities'],
  ['compare', 'Compare'],
];

/** Takes back the latest override, and returns to where it was made. */
function UndoChoice(): VNode | null {
  const { overrides } = asked;
  const last = overrides.at(-1);
  if (!last) return null;
  return (
    <button
      type="button"
      class="link small contrast"
      onClick={() => seek(last.step, { overrides: overrides.slice(0, -1) })}
    >
      Undo your choice<span class="unseen"> at step {whole(last.step)}</span>
    </button>
  );
}

function NoCandidates({
  current: { isPending, explanation, frame, context },
}: {
  current: Current;
}): VNode {
  const { answerStep } = context.outline;
  if (isPending) return <p class="empty">Working out the candidates…</p>;
  if (explanation?.decision) return <p class="empty">This step has nothing to choose.</p>;
  return (
    <p class="empty">
      The run is over.
      {answerStep !== frame.step && (
        <button type="button" class="link" onClick={() => jump(answerStep)}>
          Go to the best cut
        </button>
      )}
    </p>
  );
}

/** What takes the place of the usual panels, if anything. */
function coverOf(current: Current): VNode | undefined {
  const { open, node } = asked;
  if (report.value) return <ReportPanel report={report.value} />;
  if (open) return <OpenedPanel current={current} open={open} />;
  if (isEditing.value) return <EditorPanel network={current.recording.network} />;
  return node === undefined ? undefined : <NodePanel current={current} />;
}

export function Sidebar({ current }: { current: Current }): VNode {
  const { method, context, verdict, explanation, frame, recording, isPending } = current;
  const { panel, start } = asked;
  const { labels } = recording.network;
  const [showsAll, setShowsAll] = useState(false);
  const count = verdict?.decision.candidateCount ?? 0;
  const { ends } = context;
  const leaves = useMemo(
    () =>
      frame.links
        ? Array.from(
            frame.links.membership,
            (_, it) => `${labels[ends[2 * it]]}–${labels[ends[2 * it + 1]]}`,
          )
        : labels,
    [recording.key, labels],
  );
  const cover = coverOf(current);
  const duration = motionDuration.value;
  return (
    <Column label="Reasons" cover={cover}>
      <Panel name="algorithm">
        <header class="row">
          <h2>Algorithm</h2>
          <span class="spacer" />
          {start && (
            <button
              type="button"
              class="link small contrast"
              onClick={() => seek(0, { start: undefined, overrides: [] })}
            >
              Start without the painting
            </button>
          )}
        </header>
        <Pseudocode
          lines={method.pseudocode(context.options)}
          path={isPending || hidesAnswer.value ? [] : method.lines(explanation?.decision, context)}
          moment={frame.step}
          duration={0.6 * duration}
        />
      </Panel>
      <Panel name="candidates" class={showsAll && count > BRIEF_ROWS ? 'choices long' : 'choices'}>
        <header>
          <h2 class="question">
            {verdict && !hidesAnswer.value ? (
              <Prose text={method.question(verdict.decision, context)} inert />
            ) : (
              'Candidates'
            )}
          </h2>
          <span class="spacer" />
          <UndoChoice />
          {count > BRIEF_ROWS && (
            <button type="button" class="link small" onClick={() => setShowsAll(!showsAll)}>
              {showsAll ? 'Show fewer' : `Show all ${whole(count)}`}
            </button>
          )}
        </header>
        {verdict ? (
          <>
            <Candidates
              method={method}
              verdict={verdict}
              context={context}
              showsAll={showsAll}
              isSecret={hidesAnswer.value}
              onTake={(it) => take(current, it.choice)}
            />
            {!shownPanels.value && !hidesAnswer.value && <p class="hint">{method.hint}</p>}
          </>
        ) : (
          <NoCandidates current={current} />
        )}
      </Panel>
      <Panel name="tree" class="hierarchy">
        <Tabs
          label="Panel"
          tabs={PANEL_TITLES}
          current={panel}
          onChoose={(it) => update({ panel: it })}
        />
        {panel === 'dendrogram' ? (
          <Dendrogram
            key={`${recording.network.key} ${recording.spec.method}`}
            measure={method.measure?.leads ? method.measure.name : undefined}
            outline={context.outline}
            frame={frame.links ? { ...frame, ...frame.links } : frame}
            labels={leaves}
            isComplete={recording.trace.complete}
            hidesFuture={asked.hide.includes('future')}
            duration={duration}
            onSeek={jump}
          />
        ) : panel === 'compare' ? (
          <ComparePanel recording={recording} />
        ) : (
          <Communities frame={frame} labels={labels} />
        )}
      </Panel>
    </Column>
  );
}
