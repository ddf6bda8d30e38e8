import { extent, greatest, max } from 'd3-array';
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { generators } from '../../engine/generators.ts';
import type { Caption } from '../../engine/methods/descriptor.ts';
import { type MethodName, methods } from '../../engine/methods/index.ts';
import { counted, fixed, short } from '../../engine/narration/text.ts';
import { MIXINGS, type TrialResult, trialsOf } from '../../engine/trials.ts';
import type { Spread } from '../../engine/types.ts';
import { Panel } from '../../explorer/Column.tsx';
import { readRecipe } from '../../state/recipe.ts';
import { changeSettings } from '../../state/store.ts';
import type { Axis, Series } from '../../views/plot/model.ts';
import { Plot } from '../../views/plot/Plot.tsx';
import { RecipeForm } from '../graphs/RecipeForm.tsx';
import { type Curves, curvesOf, marksOf } from '../kit/curves.ts';
import { useJob, useSeries } from '../kit/job.ts';
import { Findings, Lab, SeriesProgress } from '../kit/Lab.tsx';
import { Control, SettingTabs, setting } from '../kit/settings.tsx';

const ALL = Object.keys(methods) as MethodName[];
const PLANTED = 'planted';
/** Below this agreement a method has lost the groups. */
const CLIFF = 0.5;
const COLUMNS = [
  'mixing',
  'edgeCount',
  'communities',
  'ari',
  'nmi',
  'ami',
  'modularity',
  'plantedModularity',
  'milliseconds',
  'refusal',
] as const;

function captionOf(agreement: Curves, measure: string, results: TrialResult[]): Caption {
  const held = (curve: [number, Spread][]): number =>
    curve.findLastIndex((_, at) => curve.slice(0, at + 1).every(([, it]) => it.mean > CLIFF));
  const [method, curve] =
    greatest(agreement, ([, it]) => held(it) + (it[held(it) + 1]?.[1].mean ?? 0)) ?? [];
  const reach = curve?.[held(curve)]?.[0];
  const equals = [...agreement]
    .filter(([, it]) => curve && held(it) === held(curve))
    .map(([name]) => methods[name as MethodName].title);
  const headline = !method
    ? 'There are no results yet.'
    : reach === undefined
      ? `No method reaches an ${measure} of ${CLIFF} on these graphs.`
      : `${equals.length > 3 ? `${equals.length} methods` : new Intl.ListFormat('en-GB').format(equals)} ${equals.length > 1 ? 'keep' : 'keeps'} ${measure} above ${CLIFF} up to a mixing of ${reach}${agreement.size > equals.length ? ', and no other does' : ''}.`;
  const refused = results.filter((it) => it.refusal);
  return {
    headline: [headline],
    detail: [
      refused.length > 0
        ? `${counted(refused.length, 'run')} left out. ${refused[0].refusal}`
        : 'Where a method’s Q is above that of the planted groups, Q and the truth disagree.',
    ],
  };
}

function MethodChoice({ without }: { without: string[] }): VNode {
  const toggle = (method: string): void =>
    changeSettings({
      without: ALL.filter((it) => without.includes(it) !== (it === method)).join(),
    });
  return (
    <ul class="chips" aria-label="Methods">
      {ALL.map((method) => (
        <li key={method}>
          <button
            type="button"
            aria-pressed={!without.includes(method)}
            onClick={() => toggle(method)}
          >
            {methods[method].title}
          </button>
        </li>
      ))}
    </ul>
  );
}

export function BenchmarkLab(): VNode {
  const [key, seeds, left] = [
    setting<string>('make'),
    setting<number>('runs'),
    setting<string>('without'),
  ];
  const [measure, without, { name, options }] = [
    setting<'ari' | 'nmi' | 'ami'>('measure'),
    left.split(','),
    readRecipe(key),
  ];
  const tasks = useMemo(
    () =>
      trialsOf({
        generator: name,
        options,
        seeds,
        methods: ALL.filter((it) => !without.includes(it)),
      }),
    [key, seeds, left],
  );
  const series = useSeries(undefined, tasks, (api, task) => api.trial(task));
  const { results } = series;
  const summary = useJob(
    undefined,
    async (api) => {
      const of = (value: (it: TrialResult) => number | undefined, line?: string): Promise<Curves> =>
        curvesOf(
          api,
          results.map((it) => ({
            line: line ?? it.method,
            x: it.options.mixing ?? 0,
            y: value(it),
          })),
        );
      const [agreement, scores, planted, times] = await Promise.all([
        of((it) => it[measure]),
        of((it) => it.modularity),
        of((it) => it.plantedModularity, PLANTED),
        of((it) => it.milliseconds),
      ]);
      return { tasks, measure, results, agreement, scores, planted, times };
    },
    [results, measure],
  );
  const it = summary.value?.tasks === tasks ? summary.value : undefined;
  const title = (it?.measure ?? measure).toUpperCase();
  const lines = (
    curves: Curves | undefined,
    text: (mean: number) => string,
    isNamed = false,
  ): Series[] =>
    ALL.map(
      (method, at): Series => ({
        name: methods[method].title,
        isNamedElsewhere: !isNamed,
        kind: 'line',
        tone: at,
        shape: at,
        marks: marksOf(
          curves?.get(method),
          (mixing, spread) =>
            `${methods[method].title} at mixing ${mixing}: ${text(spread.mean)}, over ${counted(spread.count, 'graph')}`,
        ),
      }),
    ).filter((_, at) => !without.includes(ALL[at]));
  const x: Axis = { label: 'mixing', domain: [0, MIXINGS[MIXINGS.length - 1] + 0.03] };
  const [quickest = 0.1, slowest = 10] = extent(it?.results ?? [], (result) => result.milliseconds);
  const planted: Series = {
    name: 'planted',
    kind: 'line',
    tone: 'muted',
    dash: [5, 3],
    marks: marksOf(
      it?.planted.get(PLANTED),
      (mixing, spread) => `Planted groups at mixing ${mixing}: Q = ${fixed(spread.mean, 3)}`,
    ),
  };
  const lowest = Math.min(0, ...planted.marks.map((mark) => mark.y));
  const sidebar = (
    <>
      <Panel name="controls">
        <MethodChoice without={without} />
        <Control name="runs" />
        <SeriesProgress series={series} />
        <p class="hint">
          A line is the mean over the graphs, and its band goes from the lowest to the highest.
        </p>
      </Panel>
      <Panel name="controls" class="grows">
        <div class="scroll form">
          <RecipeForm without={['mixing', 'seed']} />
        </div>
      </Panel>
    </>
  );
  const isTimeAlone = setting('show') === 'time';
  const times = (
    <Plot
      name="Time against mixing"
      x={x}
      y={{ label: 'Time, ms', domain: [0.7 * quickest, 1.4 * slowest], isLog: true }}
      series={lines(it?.times, (mean) => `${short(mean, 2)} ms`, isTimeAlone)}
    />
  );
  const rows = (): (string | number | undefined)[][] => [
    [
      'generator',
      'method',
      'seed',
      'requested_mixing',
      ...COLUMNS.map((column) => column.replace(/[A-Z]/g, '_$&').toLowerCase()),
    ],
    ...results.map((result) => [
      key,
      result.method,
      result.options.seed,
      result.options.mixing,
      ...COLUMNS.map((column) => result[column]),
    ]),
  ];
  return (
    <Lab
      subject={`${generators[name].title} graphs of ${options.nodes ?? generators[name].options[0].initial} nodes`}
      toolbar={<SettingTabs name="measure" />}
      status={[series, summary]}
      caption={it && captionOf(it.agreement, title, it.results)}
      sidebar={sidebar}
      data={{ title: 'Runs', about: 'One row for each method and graph', rows }}
    >
      {isTimeAlone ? (
        <div class="pictures">{times}</div>
      ) : (
        <>
          <div class="pictures">
            <Plot
              name="Agreement against mixing"
              x={x}
              y={{ label: `${title} with the truth`, domain: [-0.05, 1.02] }}
              series={lines(it?.agreement, (mean) => `${title} ${fixed(mean, 3)}`, true)}
            />
          </div>
          <Findings>
            <Plot
              name="Q against mixing"
              x={x}
              y={{
                label: 'Q',
                domain: [
                  lowest,
                  1.08 * (max(it?.results ?? [], (result) => result.modularity) ?? 0.8),
                ],
              }}
              series={[...lines(it?.scores, (mean) => `Q = ${fixed(mean, 3)}`), planted]}
            />
            {times}
          </Findings>
        </>
      )}
    </Lab>
  );
}
