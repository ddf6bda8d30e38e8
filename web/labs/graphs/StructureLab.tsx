import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { Panel } from '../../explorer/Column.tsx';
import { unpainted } from '../../state/painting.ts';
import { state, update } from '../../state/store.ts';
import { useJob } from '../kit/job.ts';
import { Figures, Lab, type LabProps } from '../kit/Lab.tsx';
import { LabStage } from '../kit/LabStage.tsx';
import { SettingTabs, setting } from '../kit/settings.tsx';
import { cliques, clustering, components, cores, paths } from './structure-views.tsx';

const VIEWS = { components, cliques, cores, clustering, paths };

export function StructureLab({ recording: { network } }: LabProps): VNode {
  const wanted = setting<keyof typeof VIEWS>('show');
  const job = useJob(
    network,
    async (api) => {
      const facts = await api.structure(wanted);
      const slots =
        wanted === 'components'
          ? await api.slotsOf(facts as Uint32Array)
          : unpainted(network.ids.length);
      return { measure: wanted, facts, look: { network, frame: await api.paint(slots) } };
    },
    [wanted],
  );
  const { settings, node } = state.value;
  const it = job.value;
  const shown = useMemo(
    () => it && VIEWS[it.measure](it.look, it.facts as never),
    [it, settings, node],
  );
  const layers = useMemo(() => ({ ...shown?.layers, isAccented: true }), [shown]);
  const choose = (clicked: number): boolean => {
    update({ node: clicked === node ? undefined : clicked });
    return true;
  };
  const sidebar = shown && (
    <>
      <Panel name="numbers">
        <Figures figures={shown.figures} />
        {shown.controls}
      </Panel>
      <Panel name="chart" class="grows">
        {shown.body}
      </Panel>
    </>
  );
  return (
    <Lab
      network={network}
      toolbar={<SettingTabs name="show" />}
      status={[job]}
      caption={shown?.caption}
      sidebar={sidebar}
    >
      {it && (
        <div class="pictures">
          <LabStage
            {...it.look}
            key={it.measure}
            layers={layers}
            centreOn={shown?.centreOn}
            onNode={it.measure === 'clustering' ? choose : undefined}
          />
        </div>
      )}
    </Lab>
  );
}
