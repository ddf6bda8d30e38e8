import type { VNode } from 'preact';
import { useContext } from 'preact/hooks';
import { clipped } from '../../engine/narration/names.ts';
import type { Selection } from '../../engine/narration/selection.ts';
import { fixed, whole } from '../../engine/narration/text.ts';
import { SpotlightContext } from '../spotlight.ts';
import { cornersOf, styleOf, type Truth } from './truth.ts';

const MAX_LISTED = 24;

/** The shape of each class. Pointing at one lights its nodes. */
export function TruthLegend({
  truth,
  modularity,
}: {
  truth: Truth;
  modularity?: number | null;
}): VNode {
  const spotlight = useContext(SpotlightContext);
  return (
    <ul class="legend" aria-label="Ground truth">
      {truth.names.slice(0, MAX_LISTED).map((name, index) => {
        const nodes = [...truth.classes.keys()].filter((node) => truth.classes[node] === index);
        const selection: Selection = { groups: [{ nodes }], edges: 'inside' };
        const corners = cornersOf(index, [0, 0], 4.2);
        return (
          <li key={name}>
            <button
              type="button"
              title={name}
              aria-pressed={spotlight.isPinned(selection)}
              onClick={() => spotlight.pin(selection)}
              {...spotlight.follows(selection)}
            >
              <svg viewBox="-7 -7 14 14" class={styleOf(index)} aria-hidden="true">
                {corners ? <polygon points={corners.join(' ')} /> : <circle r="4.4" />}
                {styleOf(index) === 'dotted' && <circle r="1.8" class="dot" />}
              </svg>
              {clipped(name || 'none', 22)}
            </button>
          </li>
        );
      })}
      {truth.names.length > MAX_LISTED && (
        <li class="hint">and {whole(truth.names.length - MAX_LISTED)} more</li>
      )}
      {typeof modularity === 'number' && (
        <li class="hint">This split has Q = {fixed(modularity)}</li>
      )}
    </ul>
  );
}
