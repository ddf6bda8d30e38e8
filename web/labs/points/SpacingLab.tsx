import { pairs } from 'd3-array';
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Caption } from '../../engine/methods/descriptor.ts';
import { Names, NO_SLOT } from '../../engine/narration/names.ts';
import { say, short, type Text } from '../../engine/narration/text.ts';
import type { Choice, FrameData, SpacingProof } from '../../engine/types.ts';
import { Panel } from '../../explorer/Column.tsx';
import { hidesAnswer } from '../../present/presenting.ts';
import { inputOf } from '../../session/network.ts';
import { paintingOf } from '../../state/painting.ts';
import { state } from '../../state/store.ts';
import { Blocks } from '../../views/opened/SheetView.tsx';
import { useJob } from '../kit/job.ts';
import { Lab, type LabProps } from '../kit/Lab.tsx';
import { LabStage, type Look, Titled } from '../kit/LabStage.tsx';
import { colour, cursor, paintNodes, paintShortcuts, rememberCanvas } from '../paint/brush.ts';
import { Palette } from '../paint/Palette.tsx';
import { DistanceControl } from './DistanceControl.tsx';

interface Contest extends Look {
  /** Once there are two groups. */
  judged?: { proof: SpacingProof; kruskal: FrameData };
}

const CLAIM = [
  {
    heading: ['The spacing of a clustering'],
    formula: ['the least distance between two points in different groups'],
  },
  {
    heading: ['The claim, for any k groups that you paint'],
    formula: ['your spacing ≤ the spacing of Kruskal’s k groups'],
  },
];

function captionOf({ frame, judged }: Contest): Caption {
  if (!judged)
    return {
      headline: ['Paint a rival clustering: click points, or draw a loop around them.'],
      detail: ['What is left unpainted counts as one more group.'],
    };
  const { spacing, rival, crossing } = judged.proof;
  const [yours, best] = [short(rival[1], 4), short(spacing[1], 4)];
  return crossing
    ? {
        headline: [
          `Your ${frame.sizes.length} groups have a spacing of ${yours}, and Kruskal’s have ${best}.`,
        ],
        detail: [
          'The dark path is in Kruskal’s tree, and its orange edge crosses between your groups.',
        ],
      }
    : {
        headline: [
          `These are Kruskal’s own ${frame.sizes.length} groups, with a spacing of ${best}.`,
        ],
        detail: ['Change any point, and see why you cannot do better.'],
      };
}

function stepsOf(
  { network, frame }: Contest,
  { spacing, rival, path, crossing }: SpacingProof,
): { heading: Text; formula: Text }[] {
  const names = new Names(network.labels, frame);
  const length = ([pair, value]: [Choice, number]): Text =>
    say`d(${names.edge(pair)}) = ${short(value, 4)}`;
  const first = {
    heading: ['Kruskal stopped before this pair, which is its spacing'],
    formula: length(spacing),
  };
  if (!crossing) return [first];
  const [from, to] = [path[0], path[path.length - 1]].map((it) => names.node(it).term);
  return [
    first,
    {
      heading: say`Kruskal keeps ${from} and ${to} together, and you part them. So some edge of their tree path crosses your border`,
      formula: length(crossing),
    },
    {
      heading: ['Kruskal took that edge earlier, and your spacing is no more than it'],
      formula: [
        `${short(rival[1], 4)} (yours) ≤ ${short(crossing[1], 4)} ≤ ${short(spacing[1], 4)} (Kruskal’s)`,
      ],
    },
  ];
}

export function SpacingLab({ recording }: LabProps): VNode {
  const { network } = recording;
  const [{ paint, options }, count] = [state.value, network.ids.length];
  const job = useJob(
    network,
    async (api): Promise<Contest> => {
      const painted = paintingOf(paint, count);
      const used = new Set(painted);
      const rest = [...Array(used.size).keys()].find((it) => !used.has(it)) ?? 0;
      if (used.size < 2) return { network, frame: await api.paint(painted) };
      const slots = painted.map((it) => (it === NO_SLOT ? rest : it));
      const proof = await api.spacingProof(slots, options.distance);
      const kruskal = await api.paint(await api.slotsOf(proof.groups, slots));
      return { network, frame: await api.paint(slots), judged: { proof, kruskal } };
    },
    [paint, options.distance],
  );
  const it = job.value;
  const { proof, kruskal } = (!hidesAnswer.value && it?.judged) || {};
  const [ofRival, ofKruskal] = useMemo(
    () => [
      {
        focus: pairs(proof?.path ?? []),
        alarm: proof?.crossing?.[0],
        subject:
          cursor.value === undefined
            ? undefined
            : { selection: { groups: [{ nodes: [cursor.value] }] }, ringed: [0] },
      },
      { lines: proof?.tree, focus: proof && [proof.spacing[0]] },
    ],
    [proof, cursor.value],
  );
  const sidebar = (
    <>
      <Panel name="controls">
        <DistanceControl input={inputOf(network)} />
      </Panel>
      <Panel name="numbers" class="grows">
        <Blocks blocks={it && proof ? stepsOf(it, proof) : CLAIM} />
      </Panel>
    </>
  );
  return (
    <Lab
      network={network}
      status={[job]}
      caption={it && captionOf(it)}
      shortcuts={paintShortcuts(count)}
      sidebar={sidebar}
    >
      {it && (
        <>
          <Palette recording={recording} frame={it.frame} />
          <div class="pictures above">
            <Titled title="Your groups">
              <LabStage
                beforeShift={rememberCanvas}
                name="Rival"
                network={it.network}
                frame={it.frame}
                layers={ofRival}
                brush={{ slot: colour.value, paint: (nodes) => paintNodes(count, nodes) }}
              />
            </Titled>
            <Titled title="Kruskal’s groups">
              {!it.judged && (
                <p class="empty">They appear here once you have painted two groups.</p>
              )}
              {kruskal && (
                <LabStage
                  beforeShift={rememberCanvas}
                  name="Kruskal’s groups"
                  network={it.network}
                  frame={kruskal}
                  layers={ofKruskal}
                />
              )}
            </Titled>
          </div>
        </>
      )}
    </Lab>
  );
}
