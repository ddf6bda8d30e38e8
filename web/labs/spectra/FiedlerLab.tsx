import { extent, max, minIndex } from 'd3-array';
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { mix, useSlide } from '../../draw/motion.ts';
import { line } from '../../draw/painter.ts';
import type { Caption } from '../../engine/methods/descriptor.ts';
import { short, whole } from '../../engine/narration/text.ts';
import type { Laplacian, SweepData } from '../../engine/types.ts';
import { Panel } from '../../explorer/Column.tsx';
import { usePositions } from '../../explorer/positions.ts';
import { unpainted } from '../../state/painting.ts';
import { changeSettings } from '../../state/store.ts';
import { itemsOf } from '../../views/items.ts';
import { Matrix } from '../../views/Matrix.tsx';
import type { Series } from '../../views/plot/model.ts';
import { Plot } from '../../views/plot/Plot.tsx';
import { boundsOf } from '../../views/stage/camera.ts';
import { useJob } from '../kit/job.ts';
import { byNode, Figures, Lab, type LabProps } from '../kit/Lab.tsx';
import { LabStage } from '../kit/LabStage.tsx';
import { Control, SettingMenu, SettingTabs, setting } from '../kit/settings.tsx';

const SLIDE_MS = 1_200;
const MAX_PLOTTED = 400;
const CURVES = [
  ['cuts', 'cut'],
  ['ratioCuts', 'ratio cut'],
  ['normalisedCuts', 'normalised cut'],
] as const;

/** How many nodes, from the highest value down, a rule puts on the first side. */
function sideOf(rule: string, vector: Float64Array, sweep: SweepData): number | undefined {
  const curve = CURVES.find(([, name]) => name.startsWith(rule));
  if (curve) return minIndex(sweep[curve[0]]) + 1;
  return { sign: vector.filter((it) => it > 0).length, median: Math.floor(vector.length / 2) }[
    rule
  ];
}

export function FiedlerLab({ recording: { network } }: LabProps): VNode {
  const [rank, form, show, rule] = [
    setting<number>('vector'),
    setting<Laplacian>('form'),
    setting<string>('show'),
    setting<string>('split'),
  ];
  const count = network.ids.length;
  const solved = useJob(
    network,
    async (api) => {
      if (network.edges.points)
        throw new Error(
          'These points have no edges. Link them in the lab “Points to a graph” first.',
        );
      if (rank > count || count < 2)
        throw new Error(
          `This graph has ${whole(count)} nodes, and so no eigenvector ${Math.max(2, rank)}.`,
        );
      const { values, vectors } = await api.spectrum(form, rank);
      return {
        rank,
        value: values[rank - 1],
        vector: vectors[rank - 1],
        sweep: await api.sweepCuts(vectors[rank - 1]),
      };
    },
    [rank, form],
  );
  const given = solved.value;
  const chosen =
    setting<number | undefined>('side') ?? (given && sideOf(rule, given.vector, given.sweep));
  const side = chosen && Math.max(1, Math.min(count - 1, chosen));
  const job = useJob(
    network,
    given &&
      (async (api) => {
        const slots = side ? new Uint32Array(count).fill(1) : unpainted(count);
        for (const node of given.sweep.order.subarray(0, side ?? 0)) slots[node] = 0;
        return { ...given, side, frame: await api.paint(slots) };
      }),
    [given, side],
  );
  const it = job.value;

  const laidOut = usePositions(network);
  const [left, , right] = useMemo(() => boundsOf(network.positions), [network]);
  const [low = 0, high = 0] = extent(it?.vector ?? []);
  const across = (value: number): number =>
    mix(left, right, high > low ? (value - low) / (high - low) : 0.5);
  const share = useSlide(show === 'line' ? 1 : 0, SLIDE_MS);
  const positions = useMemo(
    () =>
      laidOut.map((place, at) =>
        at % 2 === 0 && it ? mix(place, across(it.vector[at / 2]), share) : place,
      ),
    [laidOut, it?.vector, share],
  );
  const layers = useMemo(() => ({ tints: it?.side ? undefined : it?.vector }), [it]);
  const items = useMemo(() => it && itemsOf(network, it.frame), [it]);

  const scoreOf = (key: (typeof CURVES)[number][0]): string =>
    it?.side ? short(it.sweep[key][it.side - 1], 4) : '–';
  const stride = Math.ceil(count / MAX_PLOTTED);
  const series = CURVES.map(([key, name], at): Series => {
    const values = it?.sweep[key] ?? [];
    const top = max(values) || 1;
    const marks = [...values.keys()]
      .filter((size) => size % stride === 0)
      .map((size) => ({
        x: size + 1,
        y: values[size] / top,
        about: `${whole(size + 1)} on one side: ${name} ${short(values[size], 4)}`,
        pick: () => changeSettings({ side: size + 1 }),
      }));
    return {
      name: name.split(' ')[0],
      kind: 'line',
      tone: at + 2,
      dash: [undefined, [6, 3], [2, 2]][at],
      marks,
    };
  });
  const name = it?.rank === 2 ? 'The Fiedler vector' : `Eigenvector ${it?.rank}`;
  const caption: Caption | undefined = it && {
    headline: [
      it.side
        ? `The threshold parts ${whole(it.side)} nodes from ${whole(count - it.side)}, and cuts ${scoreOf('cuts')}.`
        : `${name} has the eigenvalue ${short(it.value, 6)}.`,
    ],
    detail: [
      it.side
        ? 'The plain cut is least for a tiny side. The other two divide it by the sides’ sizes, or by their degrees.'
        : `Blue is positive and orange negative.${it.value === 0 ? ' With an eigenvalue of 0, it only marks a component.' : ' Linked nodes get similar values.'}`,
    ],
  };
  const move = (by: number): void =>
    changeSettings({ side: Math.max(1, Math.min(count - 1, (side ?? 0) + by)) });
  const sidebar = (
    <>
      <Panel name="controls">
        <Control name="vector" slider={[1, Math.min(12, count), 1]} />
        <Control name="form" />
        <SettingMenu name="split" resets="side" />
        <Control name="side" slider={[1, Math.max(1, count - 1), 1]} initial={side} />
      </Panel>
      <Panel name="numbers">
        <Figures
          figures={[
            ['Cut', scoreOf('cuts')],
            ['Ratio cut', scoreOf('ratioCuts')],
            ['Normalised', scoreOf('normalisedCuts')],
          ]}
        />
      </Panel>
      <Panel name="chart" class="grows">
        <Plot
          name="Cuts of the sweep"
          x={{ label: 'nodes above the threshold', domain: [0, count], isWhole: true }}
          y={{ label: 'Scaled', domain: [0, 1.05] }}
          series={series}
          rules={it?.side ? [{ x: it.side, label: '', tone: 'ink' }] : []}
        />
      </Panel>
    </>
  );
  return (
    <Lab
      network={network}
      toolbar={<SettingTabs name="show" />}
      status={solved.error ? [solved] : [solved, job]}
      caption={caption}
      sidebar={sidebar}
      shortcuts={[
        {
          keys: ['arrowleft', 'arrowright'],
          shown: ['←', '→'],
          does: 'Move the threshold',
          act: (key) => move(key === 'arrowleft' ? 1 : -1),
        },
      ]}
      data={
        it && {
          title: 'Eigenvector',
          about: 'In node order',
          rows: () => byNode(network, ['value'], (at) => [it.vector[at]]),
        }
      }
    >
      {it && items && (
        <div class="pictures">
          <LabStage
            key={show === 'matrix'}
            {...{ network, positions, layers }}
            frame={it.frame}
            underlay={({ painter, colours, height }, _, camera) => {
              const value = it.side
                ? (it.vector[it.sweep.order[it.side - 1]] + it.vector[it.sweep.order[it.side]]) / 2
                : 0;
              const [x] = camera.place([across(value), 0]);
              line(painter, [x, 8], [x, height - 20], {
                stroke: colours.ink,
                width: 1.4,
                dash: [5, 4],
                alpha: share,
              });
              painter.text(short(value, 2), x, height - 10, {
                fill: colours.muted,
                size: 12,
                align: 'center',
                alpha: share,
              });
              return false;
            }}
          />
          {show === 'matrix' && (
            <Matrix
              items={items}
              frame={it.frame}
              sorted={it.sweep.order}
              name="Matrix"
              title="Adjacency matrix, in the vector’s order"
              duration={SLIDE_MS}
            />
          )}
        </div>
      )}
    </Lab>
  );
}
