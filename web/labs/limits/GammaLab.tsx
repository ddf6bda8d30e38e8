import { max } from 'd3-array';
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { methods } from '../../engine/methods/index.ts';
import { communities, fixed, short } from '../../engine/narration/text.ts';
import { Panel } from '../../explorer/Column.tsx';
import { state } from '../../state/store.ts';
import { type Axis, type Mark, roomFor } from '../../views/plot/model.ts';
import { Plot } from '../../views/plot/Plot.tsx';
import { useSeries } from '../kit/job.ts';
import { Lab, type LabProps, SeriesProgress } from '../kit/Lab.tsx';
import { LabStage } from '../kit/LabStage.tsx';
import { ResolutionControl, setResolution } from '../kit/settings.tsx';
import { useSourced } from '../kit/sourced.ts';
import { truthsOf } from '../kit/sources.ts';

/** From 0.1 to 10, evenly on a logarithmic axis. */
const RESOLUTIONS = Array.from({ length: 41 }, (_, it) =>
  Number((10 ** (it / 20 - 1)).toPrecision(2)),
);

export function GammaLab({ recording }: LabProps): VNode {
  const { network } = recording;
  const {
    method,
    options: { resolution = 1, ...options },
    truth: wanted,
  } = state.value;
  const truth = network.attributes.find((it) => it.name === (wanted ?? truthsOf(network)[0]?.[0]));
  const tasks = useMemo(() => [...RESOLUTIONS], [method, JSON.stringify(options), truth]);
  const series = useSeries(network, tasks, async (api, gamma) => {
    const { membership, ...point } = await api.sweep({ method, options }, gamma);
    return { ...point, ari: truth && (await api.compare(truth.values, membership)).ari };
  });
  const job = useSourced(recording, 'run', async () => ({ resolution }));
  const [it, points] = [job.value, series.results];

  const marks = (
    value: (point: (typeof points)[0]) => number,
    text: (y: number) => string,
  ): Mark[] =>
    points.map((point) => ({
      x: point.resolution,
      y: value(point),
      about: `γ = ${point.resolution}: ${text(value(point))}`,
      pick: () => setResolution(point.resolution),
    }));
  const x: Axis = { label: 'resolution γ', domain: [0.1, 10], isLog: true };
  const rules =
    resolution >= 0.1 && resolution <= 10
      ? [{ x: resolution, label: '', tone: 'ink' as const }]
      : [];
  const move = (by: number): void =>
    setResolution(
      (by > 0
        ? RESOLUTIONS.find((gamma) => gamma > resolution)
        : RESOLUTIONS.findLast((gamma) => gamma < resolution)) ?? resolution,
    );
  const sidebar = (
    <>
      <Panel name="controls">
        <ResolutionControl />
        <SeriesProgress series={series} />
      </Panel>
      <Panel name="chart" class="grows">
        <Plot
          name="Communities against γ"
          x={x}
          y={{
            label: 'Communities',
            domain: [1, 1.2 * (max(points, (point) => point.communities) ?? 10)],
            isLog: true,
            isWhole: true,
          }}
          series={[
            {
              kind: 'line',
              tone: 'accent',
              marks: marks((point) => point.communities, communities),
            },
          ]}
          rules={rules}
        />
      </Panel>
      <Panel name="numbers" class="grows">
        <Plot
          name="Scores against γ"
          x={x}
          y={{
            label: 'Each answer’s score',
            domain: roomFor([
              0,
              0.1,
              ...points.flatMap((point) => [point.modularity, point.ari ?? 0]),
            ]),
          }}
          series={[
            {
              name: 'plain Q',
              kind: 'line',
              tone: 'accent',
              marks: marks(
                (point) => point.modularity,
                (y) => `plain Q = ${fixed(y)}`,
              ),
            },
            ...(truth
              ? [
                  {
                    name: 'ARI with the truth',
                    kind: 'line' as const,
                    tone: 'contrast' as const,
                    dash: [5, 3],
                    marks: marks(
                      (point) => point.ari ?? 0,
                      (y) => `ARI ${fixed(y, 3)}`,
                    ),
                  },
                ]
              : []),
          ]}
          rules={rules}
        />
      </Panel>
    </>
  );
  const caption = it && {
    headline: [
      `At γ = ${short(it.resolution)}, ${methods[method].title} finds ${communities(it.frame.sizes.length)}.`,
    ],
    detail: [
      'γ weighs what chance expects. A long flat stretch of the count, above 1, hints at a scale of the graph’s own.',
    ],
  };
  return (
    <Lab
      network={network}
      status={[series, job]}
      caption={caption}
      sidebar={sidebar}
      shortcuts={[
        {
          keys: ['arrowright', 'pagedown'],
          shown: ['→', 'PageDown'],
          does: 'Raise γ',
          act: () => move(1),
        },
        {
          keys: ['arrowleft', 'pageup'],
          shown: ['←', 'PageUp'],
          does: 'Lower γ',
          act: () => move(-1),
        },
      ]}
      data={{
        title: 'Sweep',
        about: 'The answer at each γ',
        rows: () => [
          ['resolution', 'communities', 'score', 'modularity', 'ari'],
          ...points.map((point) => [
            point.resolution,
            point.communities,
            point.score,
            point.modularity,
            point.ari,
          ]),
        ],
      }}
    >
      {it && (
        <div class="pictures">
          <LabStage network={it.network} frame={it.frame} />
        </div>
      )}
    </Lab>
  );
}
