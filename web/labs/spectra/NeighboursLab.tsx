import { batch } from '@preact/signals';
import { max } from 'd3-array';
import type { VNode } from 'preact';
import { counted, fixed, short } from '../../engine/narration/text.ts';
import type { Laplacian } from '../../engine/types.ts';
import { Panel } from '../../explorer/Column.tsx';
import { usualNeighbours } from '../../state/graph-key.ts';
import { unpainted } from '../../state/painting.ts';
import { chooseMethod, openLab, seek } from '../../state/store.ts';
import { Spectrum } from '../../views/Spectrum.tsx';
import { useJob } from '../kit/job.ts';
import { Lab, type LabProps } from '../kit/Lab.tsx';
import { LabStage } from '../kit/LabStage.tsx';
import { Control, SettingTabs, setting } from '../kit/settings.tsx';
import { truthsOf } from '../kit/sources.ts';

const EIGENVALUES = 13;
const MAX_CLASSES = 12;
/** σ starts at this share of the points' reach. */
const FIRST_SIGMA = 0.05;

export function NeighboursLab({ recording: { network: points } }: LabProps): VNode {
  const [kind, form, asked, isColoured] = [
    setting<string>('kind'),
    setting<Laplacian>('form'),
    setting<number | undefined>('groups'),
    setting('colour') === 'spectral',
  ];
  const { columns = [], values = new Float64Array() } = points.edges.points ?? {};
  const count = points.ids.length;
  const reach = useJob(
    points,
    async (api) =>
      max(columns.length > 0 && count > 0 ? await api.distancesTo(0, values) : values) || 1,
    [],
  ).value;
  const usual = reach && Number((FIRST_SIGMA * reach).toPrecision(1));
  const [sigma, neighbours] = [
    setting<number | undefined>('sigma') ?? usual,
    Math.min(setting<number | undefined>('neighbours') ?? usualNeighbours(count), count - 1),
  ];
  const change = kind === 'gaussian' ? sigma && `sigma:${sigma}` : `neighbours:${neighbours}`;
  const truth = points.attributes.find((it) => it.name === truthsOf(points)[0]?.[0]);
  const classCount = truth && Math.min(MAX_CLASSES, new Set(truth.values).size);
  const k = asked ?? classCount;
  const job = useJob(
    undefined,
    change
      ? async (api) => {
          if (!points.edges.points || count < 2)
            throw new Error(
              'This lab is for two points or more. Choose some from the menu above, or open a table of your own.',
            );
          const network = { ...(await api.shaped(points, [change])), key: points.key };
          const { edges } = network;
          const found =
            isColoured && edges.ends.length > 0
              ? await api.answer({ method: 'spectral', options: { k, laplacian: form } }, edges)
              : undefined;
          const slots = found
            ? await api.slotsOf(found.membership, truth && (await api.slotsOf(truth.values)))
            : unpainted(count);
          return {
            network,
            frame: await api.paint(slots, undefined, edges),
            groups: found?.sizes.length,
            components: new Set(await api.componentsOf(edges)).size,
            values: (await api.spectrum(form, Math.max(EIGENVALUES, (k ?? 0) + 1), edges)).values,
            ari: found && truth && (await api.compare(truth.values, found.membership)).ari,
          };
        }
      : undefined,
    [points, change, form, k, isColoured],
  );
  const it = job.value;
  const explore = (): void => {
    batch(() => {
      chooseMethod('spectral');
      seek(0, {
        graph: `${points.key}~${change}`,
        options: { ...(k && { k }), ...(form !== 'random-walk' && { laplacian: form }) },
        overrides: [],
      });
      openLab(undefined);
    });
  };
  const caption = it && {
    headline: [
      `${kind === 'gaussian' ? `At σ = ${short(sigma ?? 0)}` : `With ${counted(neighbours, 'neighbour')}`}, the graph has ${counted(it.components, 'component')}${it.groups ? `, and spectral clustering makes ${counted(it.groups, 'group')}` : ''}.`,
    ],
    detail: [
      `${it.ari === undefined ? '' : `Their ARI with the known classes is ${fixed(it.ari, 3)}. `}${kind === 'gaussian' ? 'Every pair is linked, and the weight fades with distance.' : 'Two points are linked if either is among the other’s nearest.'}`,
    ],
  };
  const sidebar = (
    <>
      <Panel name="controls">
        <Control name="kind" />
        {kind === 'gaussian' && usual ? (
          <Control
            name="sigma"
            initial={usual}
            slider={
              [usual / 10, 6 * usual, usual / 10].map((end) => Number(end.toPrecision(2))) as [
                number,
                number,
                number,
              ]
            }
          />
        ) : (
          <Control name="neighbours" initial={usualNeighbours(count)} />
        )}
        <Control name="groups" initial={classCount} />
        <Control name="form" />
      </Panel>
      <Panel name="chart" class="grows">
        {it && <Spectrum values={it.values} marked={it.groups} />}
      </Panel>
      <Panel name="controls" class="row">
        <button
          type="button"
          class="primary"
          disabled={!it || Boolean(job.error)}
          onClick={explore}
        >
          Explore this graph
        </button>
        <span class="hint">Any method then runs on it.</span>
      </Panel>
    </>
  );
  return (
    <Lab
      network={it?.network ?? points}
      toolbar={<SettingTabs name="colour" />}
      status={[job]}
      caption={caption}
      sidebar={sidebar}
    >
      {it && (
        <div class="pictures">
          <LabStage network={it.network} frame={it.frame} />
        </div>
      )}
    </Lab>
  );
}
