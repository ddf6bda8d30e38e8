import { createContext, type VNode } from 'preact';
import { useContext } from 'preact/hooks';
import { slotColour } from '../draw/palette.ts';
import type { Term, Text } from '../engine/narration/text.ts';
import { SpotlightContext } from './spotlight.ts';

const OPENING = /\($/;
const CLOSING = /^[).,:]+/;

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
  // A line may break beside any button, so a term holds on to the punctuation around it.
  const isTerm = (at: number): boolean => typeof text[at] === 'object' && 'text' in text[at];
  const part = (at: number, pattern: RegExp): string =>
    typeof text[at] === 'string' ? (text[at].match(pattern)?.[0] ?? '') : '';
  const pieces = text.map((piece, at) => {
    if (typeof piece === 'string') {
      return piece
        .replace(isTerm(at - 1) ? CLOSING : '', '')
        .replace(isTerm(at + 1) ? OPENING : '', '');
    }
    if ('text' in piece) {
      return (
        <span class="unbroken">
          {part(at - 1, OPENING)}
          <Word term={piece} inert={inert} />
          {part(at + 1, CLOSING)}
        </span>
      );
    }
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
