import type { VNode } from 'preact';
import type { Caption } from '../engine/methods/descriptor.ts';
import { Prose } from './Prose.tsx';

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
  return (
    <div class="sentence" aria-live="polite" aria-atomic="true" aria-busy={isBusy}>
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
