import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { counted, fixed, whole } from '../../engine/narration/text.ts';
import { Panel } from '../../explorer/Column.tsx';
import type { Series } from '../../views/plot/model.ts';
import { Plot } from '../../views/plot/Plot.tsx';
import { marksOf } from '../kit/curves.ts';
import { useSeries } from '../kit/job.ts';
import { Lab, Readings, SeriesProgress } from '../kit/Lab.tsx';
import { Control, setting } from '../kit/settings.tsx';

const KS = [2, 3, 5, 10, 20, 30, 40, 50, 60, 70, 80, 90, 100];
const DRAWS = 200;
const MEASURES = [
  ['rand', 'Rand'],
  ['nmi', 'NMI'],
  ['ami', 'AMI'],
  ['ari', 'ARI'],
] as const;
const [FEW, MANY] = [2, 50];

export function ChanceLab(): VNode {
  const [items, classes] = [setting<number>('items'), setting<number>('classes')];
  // With one class, or one item in each, the adjusted measures are 0/0.
  const error =
    classes < 2 || 2 * classes > items
      ? `Chance needs at least 2 classes, with at least 2 items in each. This is ${counted(items, 'item')} in ${counted(classes, 'class', 'classes')}.`
      : undefined;
  const tasks = useMemo(() => (error ? [] : [...KS]), [items, classes]);
  const series = useSeries(undefined, tasks, async (api, k) => ({
    k,
    ...(await api.randomLabels(
      Uint32Array.from({ length: items }, (_, it) => it % classes),
      k,
      { draws: DRAWS },
    )),
  }));
  const { results } = series;
  const lines = MEASURES.map(
    ([measure, name], at): Series => ({
      name,
      kind: 'line',
      tone: at,
      shape: at,
      marks: marksOf(
        results.map((it) => [it.k, it[measure]]),
        (k, it) =>
          `${name} with ${k} random labels: ${fixed(it.mean, 3)} ± ${fixed(it.deviation, 3)}`,
      ),
    }),
  );
  const [few, many] = [FEW, MANY].map((k) => results.find((it) => it.k === k));
  const caption = few &&
    many && {
      headline: [
        `Random labels score an NMI of ${fixed(few.nmi.mean, 3)} with k = ${FEW}, and ${fixed(many.nmi.mean, 3)} with k = ${MANY}.`,
      ],
      detail: [
        `ARI and AMI subtract what chance gives, and stay near 0: ${fixed(many.ari.mean, 3)} and ${fixed(many.ami.mean, 3)} at k = ${MANY}.`,
      ],
    };
  const sidebar = (
    <>
      <Panel name="controls">
        <p class="hint">
          Every item gets one of k labels at random, {DRAWS} times over, and is compared with its
          true class. A line is the mean, and its band goes from the lowest to the highest.
        </p>
        <Control name="items" />
        <Control name="classes" />
        <SeriesProgress series={series} />
      </Panel>
      <Panel name="numbers">
        <Readings
          rows={[
            ['k', ...MEASURES.map(([, name]) => name)],
            ...results.map((it) => [
              String(it.k),
              ...MEASURES.map(([measure]) => fixed(it[measure].mean, 3)),
            ]),
          ]}
        />
      </Panel>
    </>
  );
  return (
    <Lab
      subject={
        error
          ? undefined
          : `${whole(items)} items in ${whole(classes)} ${items % classes === 0 ? 'equal' : 'nearly equal'} classes`
      }
      status={[series, { isBusy: false, error }]}
      caption={caption}
      sidebar={sidebar}
      data={{
        title: 'Means',
        about: 'Each measure at each k',
        rows: () => [
          ['k', ...MEASURES.map(([it]) => it)],
          ...results.map((it) => [it.k, ...MEASURES.map(([measure]) => it[measure].mean)]),
        ],
      }}
    >
      <div class="pictures">
        <Plot
          name="Agreement by chance"
          x={{ label: 'random labels, k', domain: [0, 102] }}
          y={{ label: 'Agreement with the truth', domain: [-0.1, 1] }}
          series={lines}
        />
      </div>
    </Lab>
  );
}
