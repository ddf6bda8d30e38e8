import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { NO_SLOT } from '../engine/narration/names.ts';
import { counted } from '../engine/narration/text.ts';
import type { Sketch } from '../engine/types.ts';
import { LabStage, Titled } from '../labs/kit/LabStage.tsx';
import { update } from '../state/store.ts';
import { Prose } from '../views/Prose.tsx';
import type { Layers } from '../views/stage/scene.ts';
import type { Current } from './current.ts';
import { halosOf } from './layers.ts';

/** A larger graph gets one picture in place of several. */
const MAX_REPEATED_EDGES = 4_000;

/** A walk from one node, after more and more steps. */
export function SpreadView({
  current: {
    frame,
    recording: { network },
    context,
  },
  spread,
}: {
  current: Current;
  spread: Sketch['spread'];
}): VNode {
  const [[[source]], last] = [spread[0], spread.length - 1];
  const steps =
    network.edges.ends.length / 2 > MAX_REPEATED_EDGES
      ? [last]
      : [...new Set([1, 2, Math.ceil(0.7 * last), last].filter((it) => it <= last))].sort(
          (a, b) => a - b,
        );
  // Without the communities' colours, the halos stand out.
  const plain = useMemo(
    () => ({ ...frame, step: 0, modularity: undefined, slots: frame.slots.map(() => NO_SLOT) }),
    [network],
  );
  const layers = useMemo(
    () =>
      spread.map(
        (it): Layers => ({
          nodeValues: halosOf(it, network.ids.length),
          haloSize: 7,
          subject: { selection: { groups: [{ nodes: [source] }] }, ringed: [0] },
        }),
      ),
    [spread],
  );
  const choose = (node: number): boolean => {
    update({ source: node });
    return true;
  };
  return (
    <div class="column spread">
      <p class="hint">
        Where a walk from <Prose text={context.names.node(source).full} /> may be. Click any node.
      </p>
      <div class={steps.length > 1 ? 'quarters' : 'column'}>
        {steps.map((step) => (
          <Titled key={step} title={`After ${counted(step, 'step')}`}>
            <LabStage
              name={step === last ? 'Walk' : `Walk of ${step}`}
              label={`A walk after ${counted(step, 'step')}`}
              network={network}
              frame={plain}
              layers={layers[step]}
              onNode={choose}
            />
          </Titled>
        ))}
      </div>
    </div>
  );
}
