import type { VNode } from 'preact';
import { clipped, NO_SLOT } from '../engine/narration/names.ts';
import { short } from '../engine/narration/text.ts';
import type { Choice, Sketch } from '../engine/types.ts';
import { hidesAnswer } from '../present/presenting.ts';
import { update } from '../state/store.ts';
import type { Place } from '../views/Grid.tsx';
import { type Mark, roomFor } from '../views/plot/model.ts';
import { Plot } from '../views/plot/Plot.tsx';
import { Spectrum } from '../views/Spectrum.tsx';
import { SquareView } from '../views/SquareView.tsx';
import { CodesView } from './CodesView.tsx';
import type { Current } from './current.ts';
import { SpreadView } from './SpreadView.tsx';

/** More dots than this only cover each other. */
const MAX_DOTS = 5_000;

function Embedding({
  current: { frame, recording },
  sketch: { embedding, centres, used = 0 },
}: {
  current: Current;
  sketch: Sketch;
}): VNode {
  const slotOf = (node: number): number => frame.slots[frame.membership[node]];
  const stride = Math.ceil(embedding.length / MAX_DOTS);
  const dots = [...embedding.keys()]
    .filter((node) => node % stride === 0)
    .map((node): Mark => {
      const [x, y] = embedding[node];
      return {
        x,
        y,
        tone: slotOf(node),
        radius: embedding.length > 300 ? 2.6 : 4.6,
        about: `${clipped(recording.network.labels[node], 40)}: ${short(x, 3)}, ${short(y, 3)}`,
        selects: { groups: [{ nodes: [node] }], edges: 'touching' },
      };
    });
  const marks = centres.map(
    ([[x, y]]): Mark => ({ x, y, radius: 9, about: `A centre: ${short(x, 3)}, ${short(y, 3)}` }),
  );
  const [across, down] = used > 2 ? [2, 3] : [used, 1];
  return (
    <Plot
      name="Embedding"
      x={{ label: `eigenvector ${across}`, domain: roomFor(embedding.map((it) => it[0])) }}
      y={{
        label: `Eigenvector ${down}${used > 3 ? `, of ${used}` : ''}`,
        domain: roomFor(embedding.map((it) => it[1])),
      }}
      series={[
        { kind: 'dots', tone: 'accent', marks: dots },
        {
          name: marks.length > 0 ? 'centre' : undefined,
          kind: 'dots',
          tone: 'ink',
          shape: 3,
          isHollow: true,
          marks,
        },
      ]}
    />
  );
}

/** The method's own picture of this step. */
export function SketchView({ current }: { current: Current }): VNode {
  const { method, verdict, frame, context, sketch, explanation } = current;
  const taken = hidesAnswer.value
    ? undefined
    : ((Array.isArray(explanation?.open) ? explanation.open : undefined) ?? verdict?.taken.choice);
  if (sketch?.codes) return <CodesView current={current} codes={sketch.codes} />;
  if (sketch?.spread.length) return <SpreadView current={current} spread={sketch.spread} />;
  if (sketch?.embedding.length) return <Embedding current={current} sketch={sketch} />;
  if (sketch?.spectrum.length)
    return <Spectrum values={sketch.spectrum} marked={sketch.used ?? (taken && taken[0] + 1)} />;
  if (!sketch?.square)
    return (
      <p class="empty">
        {sketch
          ? `${method.sketch?.square}: too large to show here. It appears up to 160 rows.`
          : ''}
      </p>
    );
  const { items, values } = sketch.square;
  const headings = items.map((node) => {
    const slot = frame.slots[frame.membership[node]];
    return {
      text: context.names.community(node).term.text,
      slot: slot === NO_SLOT ? undefined : slot,
    };
  });
  const pairAt = (place: Place): Choice =>
    place.map((it) => items[it]).sort((a, b) => a - b) as Choice;
  return (
    <SquareView
      name={method.sketch?.name ?? ''}
      title={method.sketch?.square ?? ''}
      {...{ headings, values }}
      areDistances={method.takesPoints}
      picked={
        taken?.every((it) => items.includes(it))
          ? (taken.map((it) => items.indexOf(it)) as Place)
          : undefined
      }
      selects={(place) => ({
        groups: pairAt(place).map((community) => ({ community })),
        edges: 'between',
      })}
      onPick={
        method.takesPoints
          ? (place) => place[0] !== place[1] && update({ open: pairAt(place) })
          : undefined
      }
    />
  );
}
