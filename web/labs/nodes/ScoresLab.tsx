import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { Field } from '../../controls/Field.tsx';
import { Scroll } from '../../controls/Scroll.tsx';
import type { Caption } from '../../engine/methods/descriptor.ts';
import { counted, fixed, say, short } from '../../engine/narration/text.ts';
import type { SetScores } from '../../engine/types.ts';
import { Panel } from '../../explorer/Column.tsx';
import { hidesAnswer } from '../../present/presenting.ts';
import { unpainted } from '../../state/painting.ts';
import { changeSettings } from '../../state/store.ts';
import { Blocks } from '../../views/opened/SheetView.tsx';
import { useJob } from '../kit/job.ts';
import { Lab, type LabProps } from '../kit/Lab.tsx';
import { LabStage } from '../kit/LabStage.tsx';
import { nodesSetting, setNodes, setting } from '../kit/settings.tsx';
import { SCORES, type ScoreName, workedSetScore } from './set-sheet.ts';

function captionOf(name: ScoreName, isWeighted: boolean, scores?: SetScores): Caption {
  if (!scores)
    return {
      headline: ['Draw a loop around some nodes, or click them.'],
      detail: ['Do the same again to take them out.'],
    };
  const { size, inside, cut, outside } = scores;
  return {
    headline: [
      `For ${counted(size, 'node')}, ${isWeighted ? 'the edges weigh' : 'the edges are'} ${short(inside)} inside, ${short(cut)} across and ${short(outside)} outside.`,
    ],
    detail: say`${SCORES[name].title}: ${SCORES[name].idea} Click or lasso nodes to change the set.`,
  };
}

function ScoreList({ scores, chosen }: { scores: SetScores; chosen: ScoreName }): VNode {
  const list = (isHigh: boolean): VNode => (
    <div>
      <h3>{isHigh ? 'Higher' : 'Lower'} is better</h3>
      <ul class="picks">
        {Object.entries(SCORES)
          .filter(([, it]) => Boolean(it.isHigh) === isHigh)
          .map(([name, { title, field }]) => (
            <li key={name}>
              <button
                type="button"
                class="pick"
                aria-pressed={name === chosen}
                onClick={() => changeSettings({ score: name })}
              >
                <span class="face">{title}</span>
                <strong>
                  {scores[field] === undefined
                    ? '–'
                    : fixed(
                        scores[field],
                        field === 'inside' && Number.isInteger(scores.inside) ? 0 : 3,
                      )}
                </strong>
              </button>
            </li>
          ))}
      </ul>
    </div>
  );
  return (
    <Scroll label="Scores">
      <div class="halves">{[false, true].map(list)}</div>
    </Scroll>
  );
}

export function ScoresLab({ recording: { network } }: LabProps): VNode {
  const [count, name] = [network.ids.length, setting<ScoreName>('score')];
  const members = nodesSetting('set', count);
  const job = useJob(
    network,
    async (api) => {
      const slots = unpainted(count);
      for (const node of members) slots[node] = 0;
      return {
        members,
        frame: await api.paint(slots),
        scores: members.length > 0 ? await api.setScores(members) : undefined,
      };
    },
    [String(members)],
  );
  const it = job.value;
  const layers = useMemo(
    () => ({
      subject: it && {
        selection: { groups: [{ nodes: it.members }], edges: 'leaving' as const },
        ringed: [],
      },
    }),
    [it],
  );
  const toggle = (nodes: number[]): void => {
    const [now, given] = [new Set(members), new Set(nodes)];
    const next = nodes.every((node) => now.has(node))
      ? members.filter((node) => !given.has(node))
      : [...new Set([...members, ...nodes])];
    setNodes(
      'set',
      next.sort((a, b) => a - b),
    );
  };
  const onCommit = (text: string): string | undefined => {
    const known = new Map(
      [network.ids, network.labels].flatMap((names) =>
        names.map((label, node) => [label, node] as const),
      ),
    );
    const typed = text
      .split(/[,;]/)
      .map((part) => part.trim())
      .flatMap((part) => (known.has(part) ? [part] : part.split(/\s+/)))
      .filter(Boolean);
    const odd = typed.find((part) => !known.has(part));
    if (odd !== undefined) return `There is no node “${odd.slice(0, 40)}”.`;
    setNodes(
      'set',
      [...new Set(typed.map((part) => known.get(part) as number))].sort((a, b) => a - b),
    );
    return undefined;
  };
  const scores = hidesAnswer.value ? undefined : it?.scores;
  const sidebar = (
    <>
      <Panel name="controls">
        <div class="setting members">
          <span>Members</span>
          <Field
            type="text"
            aria-label="Members"
            value={members.map((node) => network.labels[node]).join(', ')}
            onCommit={onCommit}
          />
          <button type="button" class="outlined" onClick={() => setNodes('set', [])}>
            Clear
          </button>
        </div>
      </Panel>
      <Panel name="chart">{scores && <ScoreList scores={scores} chosen={name} />}</Panel>
      <Panel name="numbers" class="grows">
        {it && scores && (
          <Blocks blocks={workedSetScore(name, scores, it.members, network.edges)} />
        )}
      </Panel>
    </>
  );
  return (
    <Lab
      network={network}
      status={[job]}
      caption={it && captionOf(name, network.edges.weights.length > 0, it.scores)}
      sidebar={sidebar}
      data={
        scores && {
          title: 'Scores',
          about: 'Of this set',
          rows: () => [
            ['score', 'value'],
            ...Object.entries(SCORES).map(([key, { field }]) => [key, scores[field]]),
          ],
        }
      }
    >
      {it && (
        <div class="pictures">
          <LabStage
            network={network}
            frame={it.frame}
            layers={layers}
            label={`${network.title}, with a set of ${counted(it.members.length, 'node')}`}
            brush={{ slot: 0, paint: toggle }}
          />
        </div>
      )}
    </Lab>
  );
}
