import type { VNode } from 'preact';
import type { RingLimit } from '../../engine/experiments.ts';
import type { Caption } from '../../engine/methods/descriptor.ts';
import { amount, over, resolutionFactor, symbol } from '../../engine/narration/formula.ts';
import { equals, fixed, say, short, whole } from '../../engine/narration/text.ts';
import { Panel } from '../../explorer/Column.tsx';
import { writeRecipe } from '../../state/recipe.ts';
import { changeSettings, state } from '../../state/store.ts';
import { Prose } from '../../views/Prose.tsx';
import { roomFor, type Series } from '../../views/plot/model.ts';
import { Plot } from '../../views/plot/Plot.tsx';
import { useJob } from '../kit/job.ts';
import { Lab } from '../kit/Lab.tsx';
import { LabStage, type Look } from '../kit/LabStage.tsx';
import { Control, described, ResolutionControl, setting } from '../kit/settings.tsx';

const [FIRST_PLOTTED, PLOTTED] = [4, 29];

interface Ring extends Look {
  limit: RingLimit;
  cliques: number;
  size: number;
  resolution?: number;
}

/** 1 if joining two cliques raises Q, 0 in a tie. */
function verdictOf({ merge }: RingLimit): number {
  return Math.sign(merge.balance.difference.value);
}

function captionOf({ limit, cliques, resolution }: Ring): Caption {
  const [single, paired] = [fixed(limit.single), fixed(limit.paired)];
  return [
    {
      headline: [
        `With ${cliques} cliques, Q keeps each clique apart: ${single}, against ${paired} in pairs.`,
      ],
      detail: ['Add cliques, or edges far away. The cliques themselves will not change.'],
    },
    {
      headline: [`With ${cliques} cliques it is a tie: Q = ${single} apart and in pairs.`],
      detail: ['Q now expects exactly the one edge that joins two neighbours.'],
    },
    {
      headline: [`With ${cliques} cliques, Q prefers pairs: ${paired}, against ${single} apart.`],
      detail: [
        `${resolution === undefined ? 'In a graph this large' : `At this size and γ = ${short(resolution)}`}, even one edge between two cliques is more than Q expects.`,
      ],
    },
  ][verdictOf(limit) + 1];
}

function Inequality({ limit, size, resolution }: Ring): VNode {
  const [gamma, gammaValue] = resolutionFactor({ resolution });
  const [a, b] = limit.merge.bond.volumes.map((volume, clique) =>
    amount(volume, {
      groups: [{ nodes: Array.from({ length: size }, (_, it) => clique * size + it) }],
      edges: 'touching',
    }),
  );
  const [m, edges] = [symbol('m'), limit.edgeCount];
  const product = say`${gammaValue}${a} · ${b}`;
  return (
    <div class="block">
      <h3>
        <Prose
          text={say`Joining two neighbours pays if ${gamma}${symbol('vol', '1')} · ${symbol('vol', '2')} < 2${m}`}
        />
      </h3>
      <p class="formula">
        <Prose
          text={say`${product} = ${short((resolution ?? 1) * Number(a.text) * Number(b.text))}  ${{ text: ['>', '=', '<'][verdictOf(limit) + 1], style: 'name' }}  ${whole(2 * edges)}`}
        />
      </p>
      <p class="formula">
        <Prose
          text={say`ΔQ = ${over('1', String(edges))} − ${over(product, `2 · ${edges}²`)} ${equals(limit.merge.balance.difference)}`}
        />
      </p>
    </div>
  );
}

export function ResolutionLab(): VNode {
  const [cliques, size, distant] = ['cliques', 'size', 'distant'].map((it) => setting<number>(it));
  const { resolution } = state.value.options;
  const job = useJob(
    undefined,
    async (api): Promise<Ring> => {
      const options = { cliques, size, distant };
      const [[limit], { network, planted }] = await Promise.all([
        api.ringLimits([options], resolution),
        api.generateNetwork(writeRecipe({ name: 'ring-of-cliques', options })),
      ]);
      const frame = await api.paint(
        verdictOf(limit) > 0 ? planted.second : planted.truth,
        resolution,
        network.edges,
      );
      return { network, frame, limit, cliques, size, resolution };
    },
    [cliques, size, distant, resolution],
  );
  // Rings of an even length, which pairs fill.
  const stride = 2 * Math.ceil(cliques / 60);
  const curve = useJob(
    undefined,
    async (api) => {
      const counts = Array.from({ length: PLOTTED + 1 }, (_, it) => FIRST_PLOTTED + stride * it);
      return {
        counts,
        limits: await api.ringLimits(
          counts.map((it) => ({ cliques: it, size, distant })),
          resolution,
        ),
      };
    },
    [size, distant, resolution, stride],
  );
  const { counts = [], limits = [] } = curve.value ?? {};
  const line = (
    name: string,
    key: 'single' | 'paired',
  ): Pick<Series, 'name' | 'kind' | 'marks'> => ({
    name,
    kind: 'line',
    marks: limits.map((it, at) => ({
      x: counts[at],
      y: it[key],
      about: `${counts[at]} cliques ${name}: Q = ${fixed(it[key])}`,
      pick: () => changeSettings({ cliques: counts[at] }),
    })),
  });
  const grow = (by: number): void =>
    void (described('cliques').accepts(cliques + by) && changeSettings({ cliques: cliques + by }));
  const it = job.value;
  const sidebar = (
    <>
      <Panel name="controls">
        <Control name="cliques" />
        <Control name="size" />
        <Control name="distant" />
        <ResolutionControl />
      </Panel>
      <Panel name="numbers">{it && <Inequality {...it} />}</Panel>
      <Panel name="chart" class="grows">
        <Plot
          name="Q against the ring’s length"
          x={{ label: 'cliques', domain: [3, counts.at(-1) ?? 60] }}
          y={{
            label: 'Q',
            domain: roomFor(limits.flatMap((limit) => [limit.single, limit.paired])),
          }}
          series={[
            { ...line('apart', 'single'), tone: 'accent' },
            { ...line('in pairs', 'paired'), tone: 'contrast', dash: [5, 3] },
          ]}
          rules={[{ x: cliques, label: '', tone: 'ink' }]}
        />
      </Panel>
    </>
  );
  return (
    <Lab
      network={it?.network}
      status={[job, curve]}
      caption={it && captionOf(it)}
      sidebar={sidebar}
      shortcuts={[
        {
          keys: ['arrowright', 'pagedown'],
          shown: ['→', 'PageDown'],
          does: 'Add a clique',
          act: () => grow(1),
        },
        {
          keys: ['arrowleft', 'pageup'],
          shown: ['←', 'PageUp'],
          does: 'Take one away',
          act: () => grow(-1),
        },
      ]}
    >
      {it && (
        <div class="pictures">
          <LabStage network={it.network} frame={it.frame} />
        </div>
      )}
    </Lab>
  );
}
