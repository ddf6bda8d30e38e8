import { extent, maxIndex } from 'd3-array';
import type { VNode } from 'preact';
import { useContext, useMemo } from 'preact/hooks';
import type { Caption } from '../../engine/methods/descriptor.ts';
import { over } from '../../engine/narration/formula.ts';
import { clipped, Names } from '../../engine/narration/names.ts';
import type { Selection } from '../../engine/narration/selection.ts';
import { capitalised, counted, fixed, say, short, whole } from '../../engine/narration/text.ts';
import type { RolesData } from '../../engine/types.ts';
import { Panel } from '../../explorer/Column.tsx';
import { state, update } from '../../state/store.ts';
import type { Mark, Region } from '../../views/plot/model.ts';
import { Plot } from '../../views/plot/Plot.tsx';
import { light, SpotlightContext } from '../../views/spotlight.ts';
import { byNode, Lab, type LabProps } from '../kit/Lab.tsx';
import { LabStage, type Look } from '../kit/LabStage.tsx';
import { SourceMenu } from '../kit/SourceMenu.tsx';
import { setting } from '../kit/settings.tsx';
import { useSourced } from '../kit/sourced.ts';

const ROLES = [
  'ultra-peripheral',
  'peripheral',
  'connector',
  'kinless',
  'provincial hub',
  'connector hub',
  'kinless hub',
];
const FIRST_HUB = 5;
/** More dots than this only cover each other. Hubs are always drawn. */
const MAX_DOTS = 5_000;

type Cast = Look & RolesData;

function inspect(node: number): boolean {
  update({ node: node === state.peek().node ? undefined : node });
  return true;
}

function captionOf(cast: Cast, node?: number): Caption {
  const { network, frame, roles, z, participation, inside, means, deviations } = cast;
  if (node === undefined) {
    if (z.length === 0) return { headline: ['This graph has no nodes.'], detail: [] };
    const top = maxIndex(z);
    const hubs = roles.filter((it) => it >= FIRST_HUB).length;
    return {
      headline: say`${capitalised(new Names(network.labels, frame).node(top).full)} stands out most in its module, with z = ${fixed(z[top], 2)}. ${hubs > 0 ? counted(hubs, 'hub reaches', 'hubs reach') : 'A hub would reach'} ${String(cast.bounds[0])}.`,
      detail: [
        'z is a node’s standing inside its module; P is how evenly its edges spread over all. Click a node.',
      ],
    };
  }
  const standing =
    deviations[node] > 0
      ? say`z = ${over(`${short(inside[node], 3)} − ${short(means[node], 3)}`, short(deviations[node], 3))} = ${fixed(z[node], 2)}`
      : ['z = 0'];
  return {
    headline: say`${capitalised(new Names(network.labels, frame).node(node).full)} is R${roles[node]}, ${ROLES[roles[node] - 1]}: ${standing} and P = ${fixed(participation[node], 3)}.`,
    detail: [
      `Of its degree of ${short(network.edges.degrees[node], 4)}, ${short(inside[node], 4)} stays inside its module, where the mean is ${short(means[node], 3)}.`,
    ],
  };
}

function Plane({ cast, picked }: { cast: Cast; picked?: number }): VNode {
  const {
    network,
    frame,
    z,
    participation,
    roles,
    bounds: [hub, ofOthers, ofHubs],
  } = cast;
  const selection = useContext(SpotlightContext).current.value;
  const [low = 0, high = 0] = extent(z);
  const domain: [number, number] = [Math.min(-1.5, low - 0.7), Math.max(hub + 1.2, high + 0.6)];
  const band = (edges: number[], y: [number, number], first: number): Region[] =>
    [0, ...edges].map((left, at) => ({ x: [left, edges[at] ?? 1], y, label: `R${first + at}` }));
  const marks = useMemo(() => {
    const lit = selection && light(selection, frame).marks;
    const stride = Math.ceil(z.length / MAX_DOTS);
    return [...z.keys()]
      .filter((node) => node % stride === 0 || roles[node] >= FIRST_HUB || node === picked)
      .map(
        (node): Mark => ({
          x: participation[node],
          y: z[node],
          tone: frame.slots[frame.membership[node]],
          radius: z.length > 300 ? 2.6 : 4.6,
          label:
            node === picked || (z.length <= 500 && roles[node] >= FIRST_HUB)
              ? clipped(network.labels[node], 16)
              : undefined,
          about: `${clipped(network.labels[node], 40)}: z = ${fixed(z[node], 2)}, P = ${fixed(participation[node], 3)}, R${roles[node]}`,
          isDimmed: lit && !lit[node],
          isPicked: node === picked,
          selects: { groups: [{ nodes: [node] }], edges: 'touching' },
          pick: () => inspect(node),
        }),
      );
  }, [cast, selection, picked]);
  return (
    <Plot
      name="z–P plane"
      x={{ label: 'participation coefficient P', domain: [-0.03, 1] }}
      y={{ label: 'Degree within the module, z', domain }}
      regions={[
        ...band(ofOthers, [domain[0], hub], 1),
        ...band(ofHubs, [hub, domain[1]], FIRST_HUB),
      ]}
      series={[{ kind: 'dots', tone: 'accent', marks }]}
    />
  );
}

function RoleList({ cast: { roles } }: { cast: Cast }): VNode {
  const spotlight = useContext(SpotlightContext);
  const members = useMemo(
    () => ROLES.map((_, at) => [...roles.keys()].filter((node) => roles[node] === at + 1)),
    [roles],
  );
  return (
    <ul class="picks roles" aria-label="Roles">
      {members.map((nodes, at) => {
        const selection: Selection = { groups: [{ nodes }] };
        return (
          <li key={at}>
            <button
              type="button"
              class="pick"
              disabled={nodes.length === 0}
              aria-pressed={nodes.length > 0 && spotlight.isPinned(selection)}
              onClick={() => spotlight.pin(selection)}
              {...spotlight.follows(nodes.length > 0 ? selection : undefined)}
            >
              <strong>R{at + 1}</strong>
              <span class="face">{ROLES[at]}</span>
              {whole(nodes.length)}
            </button>
          </li>
        );
      })}
    </ul>
  );
}

export function RolesLab({ recording }: LabProps): VNode {
  const job = useSourced(recording, setting('of'), (api, { source }) => api.roles(source.slots));
  const [cast, { node }] = [job.value, state.value];
  const picked = typeof node === 'number' && cast && node < cast.z.length ? node : undefined;
  const layers = useMemo(
    () =>
      picked === undefined
        ? {}
        : {
            subject: {
              selection: { groups: [{ nodes: [picked] }], edges: 'touching' as const },
              ringed: [0],
            },
          },
    [picked],
  );
  const sidebar = (
    <>
      <Panel name="controls">
        <div class="setting">
          <span>Modules</span>
          <SourceMenu name="of" recording={recording} />
        </div>
      </Panel>
      <Panel name="chart" class="grows">
        {cast && <Plane cast={cast} picked={picked} />}
      </Panel>
      <Panel name="numbers">{cast && <RoleList cast={cast} />}</Panel>
    </>
  );
  const data = cast && {
    title: 'Roles',
    about: 'z, P and role, in node order',
    rows: () =>
      byNode(cast.network, ['z', 'participation', 'role'], (at) => [
        cast.z[at],
        cast.participation[at],
        cast.roles[at],
      ]),
  };
  return (
    <Lab
      network={recording.network}
      status={[job]}
      caption={cast && captionOf(cast, picked)}
      sidebar={sidebar}
      data={data}
    >
      {cast && (
        <div class="pictures">
          <LabStage
            network={cast.network}
            frame={cast.frame}
            layers={layers}
            centreOn={picked}
            onNode={inspect}
          />
        </div>
      )}
    </Lab>
  );
}
