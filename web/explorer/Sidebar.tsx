import type { VNode } from 'preact';
import { Tabs } from '../controls/Tabs.tsx';
import { counted, whole } from '../engine/narration/text.ts';
import type { State } from '../state/state.ts';
import { seek, state, update } from '../state/store.ts';
import { Candidates } from '../views/Candidates.tsx';
import { Communities } from '../views/Communities.tsx';
import { Dendrogram } from '../views/Dendrogram.tsx';
import { Prose } from '../views/Prose.tsx';
import { Pseudocode } from '../views/Pseudocode.tsx';
import { type Current, take } from './current.ts';
import { OpenedPanel } from './OpenedPanel.tsx';
import { jump, motionDuration } from './player.ts';

const PANEL_TITLES: [State['panel'], string][] = [
  ['dendrogram', 'Dendrogram'],
  ['communities', 'Communities'],
];

/** Takes back the latest override, and returns to where it was made. */
function UndoChoice(): VNode | null {
  const { overrides } = state.value;
  const last = overrides.at(-1);
  if (!last) return null;
  const which =
    overrides.length > 1 ? `the last of ${counted(overrides.length, 'choice')}` : 'your choice';
  return (
    <button
      type="button"
      class="link contrast"
      onClick={() => seek(last.step, { overrides: overrides.slice(0, -1) })}
    >
      Undo {which} (step {whole(last.step)})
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

export function Sidebar({ current }: { current: Current }): VNode {
  const { method, context, verdict, explanation, frame, recording, isPending } = current;
  const { open, panel } = state.value;
  const { labels } = recording.network;
  const duration = motionDuration.value;
  return (
    <aside class="sidebar" aria-label="Reasons">
      <div class="panels" inert={open !== undefined}>
        <section>
          <h2>Algorithm</h2>
          <Pseudocode
            lines={method.pseudocode(context.options)}
            path={isPending ? [] : method.lines(explanation?.decision, context)}
            moment={frame.step}
            duration={0.6 * duration}
          />
        </section>
        <section class="choices">
          <header>
            <h2>
              {verdict ? (
                <Prose text={method.question(verdict.decision, context)} inert />
              ) : (
                'Candidates'
              )}
            </h2>
            <UndoChoice />
          </header>
          {verdict ? (
            <>
              <Candidates
                method={method}
                verdict={verdict}
                context={context}
                onTake={(it) => take(current, it.choice)}
              />
              <p class="hint">{method.hint}</p>
            </>
          ) : (
            <NoCandidates current={current} />
          )}
        </section>
        <section class="hierarchy">
          <Tabs
            label="Panel"
            tabs={PANEL_TITLES}
            current={panel}
            onChoose={(it) => update({ panel: it })}
          />
          {panel === 'dendrogram' ? (
            <Dendrogram
              key={recording.key}
              outline={context.outline}
              frame={frame}
              labels={labels}
              isComplete={recording.trace.complete}
              duration={duration}
              onSeek={jump}
            />
          ) : (
            <Communities frame={frame} labels={labels} />
          )}
        </section>
      </div>
      {open && <OpenedPanel current={current} open={open} />}
    </aside>
  );
}
