import type { VNode } from 'preact';
import { useContext, useLayoutEffect, useRef } from 'preact/hooks';
import type { Context, MethodDescriptor } from '../engine/methods/descriptor.ts';
import type { Verdict } from '../engine/narration/caption.ts';
import { plainText, whole } from '../engine/narration/text.ts';
import type { Candidate } from '../engine/types.ts';
import { Prose } from './Prose.tsx';
import { SpotlightContext } from './spotlight.ts';

const SCALED_ROWS = 4;

interface Props {
  method: MethodDescriptor;
  verdict: Verdict;
  context: Context;
  onTake(candidate: Candidate): void;
}

/** The candidates of one decision as bars, best first. */
export function Candidates({ method, verdict, context, onTake }: Props): VNode {
  const spotlight = useContext(SpotlightContext);
  const list = useRef<HTMLOListElement>(null);
  const { candidates, candidateCount, bestCount } = verdict.decision;
  // Far-off losers would flatten the bars that are in view, so theirs are cut short instead.
  const values = candidates
    .slice(0, Math.max(SCALED_ROWS, candidates.indexOf(verdict.taken) + 1))
    .map((it) => it.value);
  const low = Math.min(0, ...values);
  const range = Math.max(0, ...values) - low || 1;
  const drawn = (value: number): number => Math.max(low, value);
  const percent = (value: number): string => `${(100 * value) / range}%`;

  const takenRank = candidates.indexOf(verdict.taken);
  useLayoutEffect(() => {
    const element = list.current as HTMLElement;
    const row = element.children[takenRank] as HTMLElement;
    element.scrollTop = row.offsetTop + row.offsetHeight - element.clientHeight;
  }, [context.frame.step, takenRank]);

  return (
    <ol class="candidates" ref={list}>
      {candidates.map((candidate) => {
        const { choice, anchors, value, taken, best, favourite } = candidate;
        const name = method.candidateName(candidate, context);
        const tag = taken && !favourite ? 'yours' : best && bestCount > 1 ? 'tie' : '';
        return (
          <li
            key={choice.join()}
            class={taken ? 'taken' : best ? 'tied' : ''}
            {...spotlight.follows(method.selects(anchors))}
          >
            <button
              type="button"
              class="candidate"
              title={`Choose: ${plainText(name)}`}
              onClick={() => onTake(candidate)}
            >
              <Prose text={name} inert />
            </button>
            <span class="track">
              <span
                class="bar"
                style={{
                  left: percent(Math.min(0, drawn(value)) - low),
                  width: percent(Math.abs(drawn(value))),
                }}
              />
            </span>
            <span class="value">
              <Prose text={[verdict.value(candidate)]} />
            </span>
            <span class="tag">{tag}</span>
          </li>
        );
      })}
      {candidateCount > candidates.length && (
        <li class="more">and {whole(candidateCount - candidates.length)} more</li>
      )}
    </ol>
  );
}
