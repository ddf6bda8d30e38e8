import type { VNode } from 'preact';
import type { Caption } from '../engine/methods/descriptor.ts';
import { plainText } from '../engine/narration/text.ts';
import { Prose } from './Prose.tsx';

/** In characters. Long names make such a one, and smaller type keeps it off the stage. */
const LONG_HEADLINE = 95;

interface Props {
  caption?: Caption;
  isBusy: boolean;
  /** It says nothing, and keeps its room so that the stage holds still. */
  isUnseen?: boolean;
  /** Said until there is a caption. */
  waiting: string;
}

/** What the picture shows, in one plain sentence and a detail. */
export function Sentence({ caption: given, isBusy, isUnseen, waiting }: Props): VNode {
  const caption = isUnseen ? { headline: [], detail: [] } : given;
  const isLong = caption && plainText(caption.headline).length > LONG_HEADLINE;
  return (
    <div
      class={isLong ? 'sentence long' : 'sentence'}
      aria-live="polite"
      aria-atomic="true"
      aria-busy={isBusy}
    >
      <p class="headline">
        {caption ? (
          <Prose
            text={caption.headline.map((it) =>
              typeof it === 'string' ? it.replaceAll('Q = ', 'Q\u00a0=\u00a0') : it,
            )}
          />
        ) : (
          <span class="hint">{waiting}</span>
        )}
      </p>{' '}
      <p class="detail">{caption && <Prose text={caption.detail} />}</p>
    </div>
  );
}
