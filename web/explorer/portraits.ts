// The explorer's views as pictures, whether or not they are on the screen.

import { clipped } from '../engine/narration/names.ts';
import { communities, fixed, short, whole } from '../engine/narration/text.ts';
import { exhibitNamed } from '../files/Offers.tsx';
import { pause } from '../session/pause.ts';
import type { State } from '../state/state.ts';
import { state, update } from '../state/store.ts';
import { curveName, measureAt } from '../views/Curve.tsx';
import { type Current, current } from './current.ts';
import { hidesDecision } from './layers.ts';

const [POLL_MS, PATIENCE_MS] = [20, 30_000];

/** What shows each view, by its name. */
export function viewsOf({
  method: { moduleMatrix, sketch: own },
  sketch,
  recording,
  context: { points },
}: Current): Record<string, Partial<State>> {
  const sketched = sketch?.embedding.length
    ? 'Embedding'
    : sketch?.spectrum.length
      ? 'Spectrum'
      : (sketch?.square || sketch?.codes?.walk.length || sketch?.spread.length) && own?.name;
  return {
    Graph: {},
    ...(!points && { Matrix: { view: 'matrix' }, Modules: { view: 'modules' } }),
    ...(moduleMatrix && { [`Matrix ${moduleMatrix}`]: { view: 'module-matrix' } }),
    ...(sketched && { [sketched]: { view: 'sketch' } }),
    Dendrogram: { panel: 'dendrogram' },
    Communities: { panel: 'communities' },
    [curveName(recording.outline)]: {},
  };
}

/** Shows a view for as long as `use` takes, behind the dialog that asked for it. */
export async function withView<T>(
  change: Partial<State>,
  name: string,
  use: () => Promise<T>,
): Promise<T> {
  const { view, panel } = state.peek();
  const now = current.peek();
  hidesDecision.value = now?.frame.step === now?.recording.outline.answerStep;
  update(change);
  try {
    await pause(POLL_MS);
    for (let waited = 0; !exhibitNamed(name) && waited < PATIENCE_MS; waited += POLL_MS)
      await pause(POLL_MS);
    return await use();
  } finally {
    hidesDecision.value = false;
    update({ view, panel });
  }
}

export function captionOfPicture({
  recording: { network, spec, outline },
  method,
  frame,
  context,
}: Current): string {
  const { resolution, overrides } = spec.options;
  return [
    clipped(network.title.replace(/(\.[a-z]{2,7})+$/, ''), 40),
    method.title + (overrides?.length ? ', overruled' : ''),
    `step ${whole(frame.step)} of ${whole(outline.stepCount)}`,
    method.tally?.(context) ?? communities(frame.sizes.length),
    method.measure?.leads &&
      `${method.measure.name.toLowerCase()} ${fixed(measureAt(outline, frame.step))}`,
    frame.modularity !== undefined &&
      `Q = ${fixed(frame.modularity)}${resolution === undefined ? '' : ` at γ = ${short(resolution)}`}`,
  ]
    .filter(Boolean)
    .join(' · ');
}
