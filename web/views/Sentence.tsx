import type { VNode } from 'preact';
import type { Caption } from '../engine/methods/descriptor.ts';
import { Prose } from './Prose.tsx';

interface Props {
  caption?: Caption;
  isBusy: boolean;
  /** Said until there is a caption. */
  waiting: string;
}

/** What the picture shows, in one plain sentence and a detail. */
export function Sentence({ caption, isBusy, waiting }: Props): VNode {
  return (
    <div class="sentence" aria-live="polite" aria-atomic="true" aria-busy={isBusy}>
      <p class="headline">
        {caption ? <Prose text={caption.headline} /> : <span class="hint">{waiting}</span>}
      </p>{' '}
      <p class="detail">{caption && <Prose text={caption.detail} />}</p>
    </div>
  );
}
