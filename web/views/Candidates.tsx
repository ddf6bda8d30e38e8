import type { VNode } from 'preact';
import { useContext } from 'preact/hooks';
import type { Context, MethodDescriptor } from '../engine/methods/descriptor.ts';
import type { Verdict } from '../engine/narration/caption.ts';
import { plainText, whole } from '../engine/narration/text.ts';
import type { Candidate } from '../engine/types.ts';
import { Prose } from './Prose.tsx';
import { SpotlightContext } from './spotlight.ts';

export const BRIEF_ROWS = 4;

interface Props {
  method: MethodDescriptor;
  verdict: Verdict;
  context: Context;
  showsAll: boolean;
  /** Lists them by name and without their values, for a vote. */
  isSecret: boolean;
  onTake(candidate: Candidate): void;
}

/** The candidates of one decision as bars, best first. The one taken is always among them. */
export function Candidates({ method, verdict, context, showsAll, isSecret, onTake }: Props): VNode {
  const spotlight = useContext(SpotlightContext);
  const { candidates, candidateCount, bestCount } = verdict.decision;
  const rows = candidates.slice(0, showsAll ? Infinity : BRIEF_ROWS);
  if (!rows.includes(verdict.taken)) rows.splice(-1, 1, verdict.taken);
  if (isSecret) rows.sort((a, b) => a.choice[0] - b.choice[0] || a.choice[1] - b.choice[1]);
  const values = rows.map((it) => it.value);
  const low = Math.min(0, ...values);
  const range = Math.max(0, ...values) - low || 1;
  const percent = (value: number): string => `${(100 * value) / range}%`;

  // Rows have no keys, so that the focus stays in its row from step to step.
  const row = (candidate: Candidate): VNode => {
    const { anchors, value, taken, best, favourite } = candidate;
    const name = method.candidateName(candidate, context, verdict.decision);
    const tag = taken && !favourite ? 'yours' : best && bestCount > 1 ? 'tie' : '';
    // The second click of a double click would land on a candidate of the next step.
    const onClick = (event: MouseEvent): void => void (event.detail < 2 && onTake(candidate));
    return (
      <li
        class={isSecret ? '' : taken ? 'taken' : best ? 'tied' : ''}
        {...spotlight.follows(method.selects(anchors, context))}
      >
        <button
          type="button"
          class="candidate"
          title={`Choose: ${plainText(name)}`}
          onClick={onClick}
        >
          <Prose text={name} inert />
        </button>
        {isSecret ? (
          <span class="hint">?</span>
        ) : (
          <>
            <span class="track">
              <span
                class={value < 0 ? 'bar loss' : 'bar'}
                style={{ left: percent(Math.min(0, value) - low), width: percent(Math.abs(value)) }}
              />
              {low < 0 && <span class="zero" style={{ left: percent(-low) }} />}
            </span>
            <span class="value">
              <Prose text={[verdict.value(candidate)]} />
            </span>
            <span class="tag">{tag}</span>
          </>
        )}
      </li>
    );
  };
  return (
    <ol class="candidates">
      {rows.map(row)}
      {showsAll && candidateCount > rows.length && (
        <li class="more">and {whole(candidateCount - rows.length)} more</li>
      )}
    </ol>
  );
}
