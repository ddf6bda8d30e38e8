import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Caption } from '../../engine/methods/descriptor.ts';
import { counted, whole } from '../../engine/narration/text.ts';
import { Panel } from '../../explorer/Column.tsx';
import { Communities } from '../../views/Communities.tsx';
import { Lab, type LabProps } from '../kit/Lab.tsx';
import { LabStage } from '../kit/LabStage.tsx';
import { SourceMenu } from '../kit/SourceMenu.tsx';
import { SettingTabs, setting } from '../kit/settings.tsx';
import { overlapTags, useSourced } from '../kit/sourced.ts';
import { type Notation, type NotationName, NotationView, notationOf } from './Notation.tsx';

function captionOf(
  { labels, groupCount }: Notation,
  kind: NotationName,
  overlaps: boolean,
): Caption {
  const [n, k] = [whole(labels.length), whole(groupCount)];
  const [headline, apart, overlapping] = {
    vector: [
      `A vector of ${n} labels gives each node’s group.`,
      'The labels are only names: swap two, and the partition is the same.',
      'These groups overlap, so one label a node is not enough.',
    ],
    sets: [
      `${counted(groupCount, 'set')} list the members of each group.`,
      'In a partition no two sets share a node, and together they hold all.',
      'These sets share nodes, so they are a cover and no partition.',
    ],
    u: [
      `The membership matrix U has ${n} rows, one a node, and ${k} columns, one a group.`,
      'Each row holds a single 1. Allow more, and groups can overlap.',
      'A row with several 1s is a node in several groups.',
    ],
    uut: [
      `UUᵀ is ${n} × ${n}, and counts the groups that each two nodes share.`,
      'Its entries are the δ of the modularity formula: 1 if together, else 0.',
      'Where groups overlap, two nodes can share more than one.',
    ],
    utu: [
      `UᵀU is ${k} × ${k}, and counts the nodes that each two groups share.`,
      'The sizes of the groups stand on the diagonal, and all else is 0.',
      'The sizes stand on the diagonal, and the overlaps off it.',
    ],
  }[kind];
  return { headline: [headline], detail: [overlaps ? overlapping : apart] };
}

export function NotationLab({ recording }: LabProps): VNode {
  const job = useSourced(recording, setting('of'), async (api, look) => ({
    notation: await notationOf(api, look, look.source),
  }));
  const [it, kind] = [job.value, setting<NotationName>('show')];
  const layers = useMemo(() => ({ nodeTags: it && overlapTags(it.source) }), [it]);
  const sidebar = (
    <>
      <Panel name="controls">
        <div class="setting">
          <span>Partition</span>
          <SourceMenu name="of" recording={recording} />
        </div>
      </Panel>
      <Panel name="numbers" class="grows">
        {it?.source.cover ? (
          <NotationView notation={it.notation} kind={kind === 'sets' ? 'vector' : 'sets'} />
        ) : (
          it && <Communities frame={it.frame} labels={it.network.labels} />
        )}
      </Panel>
    </>
  );
  return (
    <Lab
      network={recording.network}
      toolbar={<SettingTabs name="show" />}
      status={[job]}
      caption={it && captionOf(it.notation, kind, it.source.cover !== undefined)}
      sidebar={sidebar}
    >
      {it && (
        <div class="pictures">
          <LabStage network={it.network} frame={it.frame} layers={layers} />
          <div class="column">
            <NotationView notation={it.notation} kind={kind} />
          </div>
        </div>
      )}
    </Lab>
  );
}
