import type { VNode } from 'preact';
import { linkage } from '../../engine/methods/linkage.ts';
import { counted, whole } from '../../engine/narration/text.ts';
import type { FrameData, Linkage, OutlineData } from '../../engine/types.ts';
import { Panel } from '../../explorer/Column.tsx';
import { inputOf } from '../../session/network.ts';
import { messageOf } from '../../state/notice.ts';
import { changeSettings, state } from '../../state/store.ts';
import { Dendrogram } from '../../views/Dendrogram.tsx';
import { useJob } from '../kit/job.ts';
import { Lab, type LabProps } from '../kit/Lab.tsx';
import { LabStage, MOTION_MS, Titled } from '../kit/LabStage.tsx';
import { Control, setting } from '../kit/settings.tsx';
import { DistanceControl } from './DistanceControl.tsx';

const RULES = linkage.options[0].choices ?? [];

interface Tree {
  title: string;
  cut?: { outline: OutlineData; frame: FrameData };
  refusal?: string;
}

function sizesOf({ sizes }: FrameData): string {
  const sorted = [...sizes].sort((a, b) => b - a);
  return sorted.slice(0, 4).map(whole).join(' + ') + (sorted.length > 4 ? ' + …' : '');
}

export function LinkagesLab({ recording: { network } }: LabProps): VNode {
  const [k, { distance }] = [setting<number>('groups'), state.value.options];
  const job = useJob(
    network,
    async (api) => {
      const tree = ({ value, label: title }: (typeof RULES)[0]): Promise<Tree> =>
        api.cut({ method: 'linkage', options: { linkage: value as Linkage, distance } }, k).then(
          (cut) => ({ title, cut }),
          (error: unknown) => ({ title, refusal: messageOf(error) }),
        );
      const trees = await Promise.all(RULES.map(tree));
      const memberships = trees.flatMap((it) => (it.cut ? [it.cut.frame.membership] : []));
      return {
        network,
        trees,
        kinds: memberships.length > 0 ? new Set((await api.landscape(memberships)).kinds).size : 0,
      };
    },
    [k, distance],
  );
  const it = job.value;
  const count = it?.trees[0].cut?.frame.sizes.length ?? 0;
  const caption = it && {
    headline: [
      it.kinds > 1
        ? `Cut into ${counted(count, 'group')}, the linkages give ${it.kinds} different answers.`
        : it.kinds === 1
          ? `Cut into ${counted(count, 'group')}, the linkages all agree.`
          : '',
    ],
    detail: [
      'Single linkage follows chains, and complete linkage makes compact groups. Drag a cut in any tree.',
    ],
  };
  const sidebar = (
    <>
      <Panel name="controls">
        <Control name="groups" />
        <DistanceControl input={inputOf(network)} />
      </Panel>
      <Panel name="chart" class="grows quarters">
        {it?.trees.map(({ title, cut }) => (
          <Titled key={title} title={title}>
            {cut && (
              <Dendrogram
                {...cut}
                name={`${title} tree`}
                labels={it.network.labels}
                isComplete
                duration={MOTION_MS}
                onSeek={(step) =>
                  changeSettings({ groups: cut.outline.dendrogram.cutCounts[step] })
                }
              />
            )}
          </Titled>
        ))}
      </Panel>
    </>
  );
  return (
    <Lab network={network} status={[job]} caption={caption} sidebar={sidebar}>
      <div class="pictures quarters">
        {it?.trees.map(({ title, cut, refusal }) => (
          <Titled
            key={title}
            title={
              <>
                {title}
                <span class="hint">{cut && sizesOf(cut.frame)}</span>
              </>
            }
          >
            {cut ? (
              <LabStage name={title} network={it.network} frame={cut.frame} />
            ) : (
              <p class="empty">{refusal}</p>
            )}
          </Titled>
        ))}
      </div>
    </Lab>
  );
}
