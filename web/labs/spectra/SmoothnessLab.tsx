import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { SettingField } from '../../controls/SettingField.tsx';
import { clamp } from '../../draw/motion.ts';
import type { Caption } from '../../engine/methods/descriptor.ts';
import { clipped } from '../../engine/narration/names.ts';
import { short } from '../../engine/narration/text.ts';
import { between } from '../../engine/options.ts';
import type { Energy } from '../../engine/types.ts';
import { Panel } from '../../explorer/Column.tsx';
import { unpainted } from '../../state/painting.ts';
import type { Placement } from '../../state/state.ts';
import { changeSettings } from '../../state/store.ts';
import type { Bounds } from '../../views/stage/camera.ts';
import { useJob } from '../kit/job.ts';
import { Figures, Lab, type LabProps, Readings } from '../kit/Lab.tsx';
import { LabStage } from '../kit/LabStage.tsx';
import { setting } from '../kit/settings.tsx';
import { drawLevels } from './levels.ts';

const MAX_NODES = 120;
const MAX_TAGGED_EDGES = 30;
const SIDEWAYS = 2;

function captionOf(values: number[], { total, cut }: Energy): Caption {
  if (values.every((it) => Math.abs(it) === 1) && total > 0)
    return {
      headline: [
        `With every value at ±1, xᵀLx = ${short(total)}: four times the cut of ${short(cut)}.`,
      ],
      detail: ['An edge across adds (1 − (−1))² = 4, and any other adds 0.'],
    };
  return {
    headline: [
      `xᵀLx = ${short(total, 4)}: each edge adds the square of the difference between its ends.`,
    ],
    detail: [
      total === 0
        ? 'No edge has a difference, so this is an eigenvector for 0. Drag a node in the lower picture up or down.'
        : 'Drag a node in the lower picture up or down.',
    ],
  };
}

export function SmoothnessLab({ recording: { network } }: LabProps): VNode {
  const count = network.ids.length;
  const valuesIn = (text: unknown): number[] => {
    const typed = String(text ?? '').split(',');
    return network.ids.slice(0, MAX_NODES).map((_, node) => Number(typed[node]) || 0);
  };
  const text = setting<string>('x');
  const job = useJob(
    network,
    async (api) => {
      if (count > MAX_NODES) throw new Error(`This lab takes graphs of up to ${MAX_NODES} nodes.`);
      const values = valuesIn(text);
      return { values, energy: await api.energy(values), frame: await api.paint(unpainted(count)) };
    },
    [text],
  );
  const fiedler = useJob(
    network,
    count > MAX_NODES ? undefined : async (api) => (await api.spectrum('plain', 2)).vectors[1],
    [],
  ).value;
  const set = (values: ArrayLike<number>): void =>
    changeSettings({ x: Array.from(values, (it) => Number(clamp(it, -1, 1).toFixed(2))).join() });
  const it = job.value;
  const height = Math.max(1.4, count / 3.2);
  const bounds = useMemo((): Bounds => [-1, -height, SIDEWAYS * (count - 1), height], [count]);
  const { layers, levels } = useMemo(() => {
    const terms = it?.energy.terms ?? [];
    const edgeTags = new Map(
      terms.length > MAX_TAGGED_EDGES
        ? []
        : terms.map((term, edge) => [edge, short(Number(term.toPrecision(3)))]),
    );
    return {
      layers: { tints: it?.values, edgeValues: terms, edgeTags },
      levels: Float64Array.from(
        it?.values.flatMap((value, node) => [SIDEWAYS * node, -height * value]) ?? [],
      ),
    };
  }, [it]);
  const drag = ([[node, , down]]: Placement[]): void => {
    const values = valuesIn(setting('x'));
    set(values.with(node, values[node] - down / height));
  };
  const { ends } = network.edges;
  const sidebar = it && (
    <>
      <Panel name="controls">
        <div class="row">
          <button
            type="button"
            class="primary"
            onClick={() => set(it.values.map((value) => (value > 0 ? 1 : -1)))}
          >
            Snap to ±1
          </button>
          <button
            type="button"
            class="outlined"
            disabled={!fiedler}
            onClick={() =>
              fiedler && set(fiedler.map((entry) => entry / Math.max(...fiedler.map(Math.abs))))
            }
          >
            The Fiedler vector
          </button>
          <button type="button" class="quiet" onClick={() => set(it.values.map(() => 0))}>
            All 0
          </button>
        </div>
        <div class="scroll form brief">
          {it.values.map((value, node) => (
            <SettingField
              key={node}
              setting={{
                name: 'x',
                label: `Value of ${clipped(network.labels[node], 12)}`,
                slider: [-1, 1, 0.05],
                ...between(-1, 1),
              }}
              value={value}
              onChange={(next) => set(it.values.with(node, Number(next ?? 0)))}
            />
          ))}
        </div>
      </Panel>
      <Panel name="numbers">
        <Figures
          figures={[
            ['xᵀLx', short(it.energy.total, 4)],
            ['Σx', short(Number(it.energy.sum.toFixed(6)), 3)],
            ['Σx²', short(it.energy.squares, 3)],
            ['Cut at 0', short(it.energy.cut)],
          ]}
        />
      </Panel>
      <Panel name="chart" class="grows">
        <div class="scroll">
          <Readings
            rows={[
              ['Edge', 'Difference', 'Term'],
              ...it.energy.terms.slice(0, 200).map((term, edge) => {
                const [u, v] = [ends[2 * edge], ends[2 * edge + 1]];
                const subtracted =
                  it.values[v] < 0 ? `(${short(it.values[v])})` : short(it.values[v]);
                return [
                  [u, v].map((node) => clipped(network.labels[node], 12)).join('–'),
                  `${short(it.values[u])} − ${subtracted}`,
                  short(Number(term.toPrecision(4))),
                ];
              }),
            ]}
          />
        </div>
      </Panel>
    </>
  );
  return (
    <Lab
      network={network}
      status={[job]}
      caption={it && captionOf(it.values, it.energy)}
      sidebar={sidebar}
    >
      {it && (
        <div class="pictures above">
          <LabStage network={network} frame={it.frame} layers={layers} />
          <LabStage
            name="Values"
            label="The nodes, each as high as its value"
            network={network}
            frame={it.frame}
            layers={{ ...layers, edgeTags: undefined }}
            positions={levels}
            bounds={bounds}
            onShift={drag}
            underlay={(surface, _, camera) => drawLevels(surface, camera, bounds)}
          />
        </div>
      )}
    </Lab>
  );
}
