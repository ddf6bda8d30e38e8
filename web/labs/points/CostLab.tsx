import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { fixed, whole } from '../../engine/narration/text.ts';
import type { Linkage } from '../../engine/types.ts';
import { Panel } from '../../explorer/Column.tsx';
import type { Series } from '../../views/plot/model.ts';
import { Plot } from '../../views/plot/Plot.tsx';
import { useSeries } from '../kit/job.ts';
import { Lab, Readings } from '../kit/Lab.tsx';
import { SettingTabs, setting } from '../kit/settings.tsx';

const SIZES = [16, 32, 64, 128, 256, 512, 1024, 2048];

export function CostLab(): VNode {
  const rule = setting<Linkage>('rule');
  const tasks = useMemo(() => [...SIZES], [rule]);
  const series = useSeries(undefined, tasks, async (api, count) => ({
    count,
    ...(await api.linkageCost(count, rule)),
  }));
  const { results } = series;
  const line = (key: 'naive' | 'own', name: string): Pick<Series, 'name' | 'kind' | 'marks'> => ({
    name,
    kind: 'line',
    marks: results.map((it) => ({
      x: it.count,
      y: it[key],
      about: `${whole(it.count)} points, ${name}: ${whole(it[key])}`,
    })),
  });
  const [before, last] = series.isBusy ? [] : results.slice(-2);
  const caption = last && {
    headline: [
      `Twice the points take ${fixed(last.naive / before.naive, 1)} times the comparisons naively, and ${fixed(last.own / before.own, 1)} times with care.`,
    ],
    detail: [
      'Searching every pair before every merge is cubic. Remembering each row’s nearest makes it about quadratic.',
    ],
  };
  const sidebar = (
    <>
      <Panel name="controls">
        <p class="hint">
          Each count is of the distances that are looked at, on points that are spread evenly at
          random.
        </p>
      </Panel>
      <Panel name="numbers">
        <Readings
          rows={[
            ['Points', 'Naive', 'With care'],
            ...results.map((it) => [it.count, it.naive, it.own].map(whole)),
          ]}
        />
      </Panel>
    </>
  );
  return (
    <Lab
      subject="Random points in a square"
      toolbar={<SettingTabs name="rule" />}
      status={[series]}
      caption={caption}
      sidebar={sidebar}
      data={{
        title: 'Counts',
        about: 'For each number of points',
        rows: () => [
          ['points', 'naive', 'own'],
          ...results.map((it) => [it.count, it.naive, it.own]),
        ],
      }}
    >
      <div class="pictures">
        <Plot
          name="Comparisons against size"
          x={{ label: 'points', domain: [13, 2500], isLog: true }}
          y={{ label: 'Comparisons', domain: [100, 3e9], isLog: true }}
          series={[
            { ...line('naive', 'naive'), tone: 'contrast', shape: 1 },
            { ...line('own', 'with care'), tone: 'accent' },
          ]}
        />
      </div>
    </Lab>
  );
}
