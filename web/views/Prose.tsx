import { createContext, type VNode } from 'preact';
import { useContext } from 'preact/hooks';
import { slotColour } from '../draw/palette.ts';
import type { Term, Text } from '../engine/narration/text.ts';
import { SpotlightContext } from './spotlight.ts';

/** What happens when a number is clicked. */
export const OpenContext = createContext<(target: NonNullable<Term['opens']>) => void>(() => {});

function Word({ term, inert }: { term: Term; inert?: boolean }): VNode {
  const spotlight = useContext(SpotlightContext);
  const open = useContext(OpenContext);
  const { text, style, subscript, slot, selects, opens } = term;
  const content = (
    <>
      {slot === undefined ? (
        text
      ) : (
        <span class="letter" style={{ '--colour': slotColour(slot) }}>
          {text}
        </span>
      )}
      {subscript && <sub>{subscript}</sub>}
    </>
  );
  if (opens && !inert) {
    return (
      <button type="button" class="term opens" onClick={() => open(opens)}>
        {content}
      </button>
    );
  }
  if (!selects || inert) return <span class={style}>{content}</span>;
  return (
    <button
      type="button"
      class={`term ${style ?? 'amount'}`}
      aria-pressed={spotlight.isPinned(selects)}
      onClick={() => spotlight.pin(selects)}
      {...spotlight.follows(selects)}
    >
      {content}
    </button>
  );
}

/** A sentence or formula whose terms light up and whose numbers open, unless it is `inert`. */
export function Prose({ text, inert }: { text: Text; inert?: boolean }): VNode {
  const pieces = text.map((piece) => {
    if (typeof piece === 'string') return piece;
    if ('text' in piece) return <Word term={piece} inert={inert} />;
    return (
      <span class="fraction">
        <span>
          <Prose text={piece.over} inert={inert} />
        </span>
        <span class="unseen">/</span>
        <span>
          <Prose text={piece.under} inert={inert} />
        </span>
      </span>
    );
  });
  return <>{pieces}</>;
}
