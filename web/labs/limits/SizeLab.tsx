import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { generators } from '../../engine/generators.ts';
import { clipped } from '../../engine/narration/names.ts';
import { fixed, short, whole } from '../../engine/narration/text.ts';
import type { Trial } from '../../engine/trials.ts';
import { Panel } from '../../explorer/Column.tsx';
import { changeSettings } from '../../state/store.ts';
import type { Series } from '../../views/plot/model.ts';
import { Plot } from '../../views/plot/Plot.tsx';
import { curvesOf, marksOf } from '../kit/curves.ts';
import { useJob, useSeries } from '../kit/job.ts';
import { Lab, type LabProps, Readings, SeriesProgress } from '../kit/Lab.tsx';
import { Control, setting } from '../kit/settings.tsx';

const SIZES = [34, 50, 100, 200, 500, 1000, 2000, 5000];
const SEEDS = 10;
const MODELS = ['erdos-renyi', 'watts-strogatz'] as const;
const RULE_OF_THUMB = 0.3;

export function SizeLab({ recording: { network } }: LabProps): VNode {
  const degree = setting<number>('degree');
  const tasks = useMemo(
    () =>
      Array.from({ length: SEEDS }, (_, seed) =>
        SIZES.flatMap((nodes) =>
          MODELS.map(
            (generator): Trial => ({
              generator,
              options: { nodes, degree, seed: seed + 1 },
              method: 'louvain',
            }),
          ),
        ),
      ).flat(),
    [degree],
  );
  const series = useSeries(undefined, tasks, (api, task) => api.trial(task));
  const { results } = series;
  const summary = useJob(
    undefined,
    async (api) => ({
      degree,
      curves: await curvesOf(
        api,
        results.map((it) => ({ line: it.generator, x: it.options.nodes ?? 0, y: it.modularity })),
      ),
    }),
    [results],
  );
  const own = useJob(
    network,
    async (api) => ({
      network,
      q: (await api.answer({ method: 'louvain', options: {} })).modularity,
    }),
    [],
  );
  const curves = summary.value?.degree === degree ? summary.value.curves : undefined;

  const lines = MODELS.map(
    (model, at): Series => ({
      name: generators[model].title,
      kind: 'line',
      tone: at,
      shape: at,
      marks: marksOf(
        curves?.get(model),
        (nodes, it) =>
          `${generators[model].title}, ${whole(nodes)} nodes: Q = ${fixed(it.mean, 3)} ± ${fixed(it.deviation, 3)}`,
      ),
    }),
  );
  const { network: shown = network, q } = own.value ?? {};
  const [nodes, ownDegree] = [shown.ids.length, shown.edges.ends.length / shown.ids.length];
  const mine =
    q === undefined
      ? []
      : [
          {
            x: nodes,
            y: q,
            radius: 5.5,
            label: clipped(shown.title),
            about: `${clipped(shown.title)}: Q = ${fixed(q, 3)} at a mean degree of ${short(ownDegree, 3)}`,
          },
        ];
  const [largest, random] = curves?.get(MODELS[0])?.at(-1) ?? [];
  const caption = random && {
    headline: [
      `A random graph of ${whole(largest ?? 0)} nodes and mean degree ${degree} scores Q = ${fixed(random.mean, 2)}.`,
    ],
    detail: [
      random.mean > RULE_OF_THUMB
        ? 'It has no modules, and yet it passes “Q > 0.3”. Compare a graph with its rewirings instead.'
        : 'Denser graphs score less by chance. No one threshold suits all graphs.',
    ],
  };
  const nearest = Math.min(30, Math.max(2, 2 * Math.round(ownDegree / 2)));
  const sidebar = (
    <>
      <Panel name="controls">
        <p class="hint">
          Louvain runs on {SEEDS} graphs of each kind and size. None has planted groups. A line is
          their mean, and its band goes from the lowest to the highest.
        </p>
        <Control name="degree" />
        <SeriesProgress series={series} />
      </Panel>
      <Panel name="controls">
        <p>
          {clipped(shown.title, 40)} has a mean degree of {short(ownDegree, 3)}.
        </p>
        {nearest !== degree && (
          <div class="row">
            <button
              type="button"
              class="outlined"
              onClick={() => changeSettings({ degree: nearest })}
            >
              Compare at degree {nearest}
            </button>
          </div>
        )}
      </Panel>
      <Panel name="numbers">
        <Readings
          rows={[
            ['Nodes', ...lines.map((it) => it.name ?? '')],
            ...SIZES.map((size) => [
              whole(size),
              ...lines.map(({ marks }) =>
                marks
                  .filter((it) => it.x === size)
                  .map((it) => fixed(it.y, 3))
                  .join(),
              ),
            ]),
          ]}
        />
      </Panel>
    </>
  );
  return (
    <Lab
      network={network}
      status={[series, summary, own]}
      caption={caption}
      sidebar={sidebar}
      data={{
        title: 'Runs',
        about: 'Q of each graph',
        rows: () => [
          ['generator', 'nodes', 'degree', 'seed', 'modularity'],
          ...results.map((it) => [
            it.generator,
            it.options.nodes,
            degree,
            it.options.seed,
            it.modularity,
          ]),
        ],
      }}
    >
      <div class="pictures">
        <Plot
          name="Q against size"
          x={{
            label: 'nodes',
            domain: [Math.min(28, 0.8 * Math.max(1, nodes)), Math.max(6000, 1.3 * nodes)],
            isLog: true,
          }}
          y={{ label: 'Louvain’s Q', domain: [0, 1] }}
          series={[...lines, { kind: 'dots', tone: 'ink', shape: 3, marks: mine }]}
          rules={[{ y: RULE_OF_THUMB, label: '“Q > 0.3”', tone: 'muted' }]}
        />
      </div>
    </Lab>
  );
}
