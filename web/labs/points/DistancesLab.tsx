import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Caption } from '../../engine/methods/descriptor.ts';
import { DISTANCE } from '../../engine/methods/distances.ts';
import { clipped } from '../../engine/narration/names.ts';
import { counted, short } from '../../engine/narration/text.ts';
import type { Choice, Detour, Distance } from '../../engine/types.ts';
import { Panel } from '../../explorer/Column.tsx';
import { inputOf, type Network } from '../../session/network.ts';
import { unpainted } from '../../state/painting.ts';
import { state, update } from '../../state/store.ts';
import { roomFor } from '../../views/plot/model.ts';
import { Plot } from '../../views/plot/Plot.tsx';
import { SquareView } from '../../views/SquareView.tsx';
import { type Api, useJob } from '../kit/job.ts';
import { Lab, type LabProps } from '../kit/Lab.tsx';
import { LabStage, type Look } from '../kit/LabStage.tsx';
import { Lines, listsIn } from '../kit/Lines.tsx';
import { Control, SettingTabs, setting } from '../kit/settings.tsx';
import { DistanceControl } from './DistanceControl.tsx';
import { drawNeighbourhood, neighbourhoodOf, type Outline } from './neighbourhood.ts';

const [MAX_SIDE, MAX_PROFILES] = [60, 12];

const NEIGHBOURHOODS: Partial<Record<Distance, string>> = {
  euclidean: 'A straight line measures it, so a neighbourhood is a disc.',
  manhattan: 'It adds the steps along each axis, so a neighbourhood is a diamond.',
  cosine: 'Only the direction from the origin counts, so a neighbourhood is a wedge.',
  correlation:
    'Only the pattern of high and low counts. With two coordinates, there are just two patterns.',
  kl: 'Only the proportions count, so a neighbourhood is a wedge.',
};

interface Measured {
  labels: string[];
  distance: Distance;
  matrix?: Float64Array;
  detour?: Detour;
  profiles?: number[][];
  around?: Look & { item: number; near: number[]; radius: number; outline: Outline };
}

async function ofProfiles(api: Api, text: string, distance: Distance): Promise<Measured> {
  const profiles = listsIn(text).map((row) => row.map((it) => Number(it.replace('−', '-'))));
  if (profiles.length > MAX_PROFILES)
    throw new Error(`Type up to ${MAX_PROFILES} profiles. Open a larger table as a file.`);
  const edges = await api.profiles(profiles);
  const labels = profiles.map((_, at) => String.fromCharCode(97 + at));
  return {
    labels,
    distance,
    profiles,
    matrix: await api.distances(distance, edges),
    detour: await api.detour(distance, edges),
  };
}

async function ofPoints(
  api: Api,
  network: Network,
  item: number,
  count: number,
  given?: Distance,
): Promise<Measured> {
  const { labels, edges } = network;
  if (!edges.points)
    throw new Error('This lab is for points. Choose some from the menu above, or type profiles.');
  const { columns, values } = edges.points;
  const distance = given ?? 'euclidean';
  const detour = await api.detour(given);
  const gaps =
    columns.length > 0
      ? await api.distancesTo(item, values, distance)
      : values.subarray(item * labels.length, (item + 1) * labels.length);
  const others = [...gaps.keys()].filter((it) => it !== item).sort((a, b) => gaps[a] - gaps[b]);
  const radius = gaps[others[Math.min(count, others.length) - 1]] ?? 0;
  const near = others.filter((it) => gaps[it] <= radius * (1 + 1e-9));
  const [frame, outline] = [
    await api.paint(unpainted(labels.length)),
    await neighbourhoodOf(api, network, item, radius, distance),
  ];
  return {
    labels,
    distance,
    detour,
    matrix: labels.length <= MAX_SIDE ? await api.distances(given) : undefined,
    around: { network, frame, item, near, radius, outline },
  };
}

function triangleOf({ labels, detour }: Measured): string {
  if (!detour)
    return `No three${labels.length > 400 ? ' of the first 400' : ''} break the triangle inequality.`;
  const [[a, b, c], [there, on]] = [detour.items.map((it) => clipped(labels[it])), detour.legs];
  return `From ${a} to ${c} it is shorter by way of ${b}: ${short(there, 3)} + ${short(on, 3)} < ${short(detour.direct, 3)}.`;
}

function captionOf(it: Measured): Caption {
  const name = DISTANCE.choices?.find(({ value }) => value === it.distance)?.label;
  if (!it.around)
    return {
      headline: [triangleOf(it)],
      detail: [
        it.detour
          ? `So ${name} is no true distance, although it is often used as one.`
          : 'A true distance never has a shortcut by way of a third item.',
      ],
    };
  const { item, near, radius, network } = it.around;
  return {
    headline: [
      `${counted(near.length, 'point is', 'points are')} within ${short(radius, 3)} of point ${clipped(it.labels[item])}.`,
    ],
    detail: [
      network.plane
        ? (NEIGHBOURHOODS[it.distance] ?? '')
        : 'The picture is a projection, so points that look near may not be.',
    ],
  };
}

function Around({
  around,
  detour,
}: Required<Pick<Measured, 'around'>> & Pick<Measured, 'detour'>): VNode {
  const { network, frame, item, near, outline } = around;
  const layers = useMemo(() => {
    const [a, b, c] = detour?.items ?? [];
    const tints = new Float64Array(network.ids.length);
    for (const it of [item, ...near]) tints[it] = 1;
    const triangle = detour && {
      focus: [
        [a, b],
        [b, c],
      ] as Choice[],
      alarm: [a, c] as Choice,
    };
    return {
      tints,
      subject: { selection: { groups: [{ nodes: [item] }] }, ringed: [0] },
      ...triangle,
    };
  }, [around]);
  const choose = (node: number): boolean => {
    update({ node });
    return true;
  };
  return (
    <LabStage
      {...{ network, frame, layers }}
      onNode={choose}
      underlay={(surface, _, camera) => {
        drawNeighbourhood(surface, camera, outline);
        return false;
      }}
    />
  );
}

export function DistancesLab({ recording: { network } }: LabProps): VNode {
  const [isTyped, text, count] = [
    setting('input') === 'profiles',
    setting<string>('profiles'),
    setting<number>('nearest'),
  ];
  const { node, options } = state.value;
  const item = typeof node === 'number' && node < network.ids.length ? node : 0;
  const job = useJob(
    network,
    (api) =>
      isTyped
        ? ofProfiles(api, text, options.distance ?? 'euclidean')
        : ofPoints(api, network, item, count, options.distance),
    [isTyped && text, item, count, options.distance],
  );
  const it = job.value;
  const sidebar = (
    <>
      <Panel name="controls">
        <DistanceControl input={isTyped ? 'points' : inputOf(network)} />
        {isTyped ? (
          <Lines name="profiles" />
        ) : (
          <>
            <Control name="nearest" />
            <p class="hint">Click a point to see its neighbourhood.</p>
          </>
        )}
      </Panel>
      {it?.around && (
        <Panel name="numbers">
          <p>{triangleOf(it)}</p>
        </Panel>
      )}
      {it?.matrix && (
        <Panel name="chart" class="grows">
          <SquareView
            name="Distances"
            title="The distances"
            areDistances
            headings={it.labels.map((label) => ({ text: label }))}
            values={it.matrix}
            selects={(nodes) => ({ groups: it.around ? [{ nodes }] : [] })}
          />
        </Panel>
      )}
    </>
  );
  return (
    <Lab
      network={isTyped ? undefined : network}
      subject="Your own numbers"
      toolbar={<SettingTabs name="input" />}
      status={[job]}
      caption={it && captionOf(it)}
      sidebar={sidebar}
    >
      <div class="pictures">
        {it?.around && <Around around={it.around} detour={it.detour} />}
        {it?.profiles && (
          <Plot
            name="Profiles"
            x={{ label: 'column', domain: [0.8, it.profiles[0].length + 0.2], isWhole: true }}
            y={{ label: 'Value', domain: roomFor(it.profiles.flat(), 0.1) }}
            series={it.profiles.map((row, at) => ({
              name: it.labels[at],
              kind: 'line',
              tone: at,
              shape: at,
              marks: row.map((y, x) => ({
                x: x + 1,
                y,
                about: `${it.labels[at]}, column ${x + 1}: ${short(y)}`,
              })),
            }))}
          />
        )}
      </div>
    </Lab>
  );
}
