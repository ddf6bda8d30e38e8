import type { VNode } from 'preact';
import { fixed } from '../../engine/narration/text.ts';
import { openLab, state } from '../../state/store.ts';
import type { LabProps } from '../kit/Lab.tsx';
import { ContingencyTable } from './ContingencyTable.tsx';
import { useComparison } from './comparison.ts';

/** The explorer's step against the ground truth, or without one against another method. */
export function ComparePanel({ recording }: LabProps): VNode {
  const { value, error } = useComparison(recording, ['step', 'truth']);
  const agreement = value?.partitions?.table.agreement ?? value?.covers?.agreement;
  return (
    <div class="compare-panel">
      <p class="row">
        <span class="hint">
          {error ??
            (agreement && (
              <>
                With {value?.looks?.[1].source.title}: ARI{' '}
                <strong>{fixed(agreement.ari, 3)}</strong>, NMI{' '}
                <strong>{fixed(agreement.nmi, 3)}</strong>
              </>
            ))}
        </span>
        <span class="spacer" />
        <button
          type="button"
          class="link small"
          onClick={() => openLab('compare', { a: state.peek().step === 0 ? 'run' : 'step' })}
        >
          Open
        </button>
      </p>
      {value?.partitions && <ContingencyTable {...value.partitions} />}
    </div>
  );
}
