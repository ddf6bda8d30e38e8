import { max, maxIndex, range } from 'd3-array';
import type { VNode } from 'preact';
import { useContext, useMemo, useRef } from 'preact/hooks';
import { Scroll } from '../../controls/Scroll.tsx';
import { CENTRALITIES } from '../../engine/centrality.ts';
import type { Caption } from '../../engine/methods/descriptor.ts';
import { clipped, Names } from '../../engine/narration/names.ts';
import {
  capitalised,
  counted,
  decimalsFor,
  fixed,
  say,
  short,
  whole,
} from '../../engine/narration/text.ts';
import type { Centrality, CentralityData } from '../../engine/types.ts';
import { Panel } from '../../explorer/Column.tsx';
import { hidesAnswer, shownPanels } from '../../present/presenting.ts';
import type { Network } from '../../session/network.ts';
import { unpainted } from '../../state/painting.ts';
import { changeSettings, state, update } from '../../state/store.ts';
import { Blocks } from '../../views/opened/SheetView.tsx';
import { SpotlightContext } from '../../views/spotlight.ts';
import { useJob } from '../kit/job.ts';
import { byNode, Findings, Lab, type LabProps } from '../kit/Lab.tsx';
import { LabStage, type Look } from '../kit/LabStage.tsx';
import { Control, SettingMenu, setting } from '../kit/settings.tsx';
import { MEANINGS, workedScore } from './centrality-sheet.ts';

const MAX_ROWS = 100;
/** Nodes × edges. Above it, the table leaves out what searches from every node. */
const MAX_TABLED_WORK = 4e7;
const MAX_ASKED_TWICE = 1_000;
const BY_PATHS = ['closeness', 'harmonic', 'betweenness'];
const OF_ARCS = ['in-degree', 'out-degree', 'hub'];

interface Ranking extends Look, CentralityData {
  measure: Centrality;
  /** The node whose score is opened. */
  node?: number;
}
type Columns = Map<Centrality, Float64Array>;

function choose(measure: Centrality): void {
  changeSettings({ measure, alpha: undefined, round: undefined });
}

function inspect(node: number): boolean {
  update({ node: node === state.peek().node ? undefined : node });
  return true;
}

function captionOf(
  { network, frame, measure, values, rounds, isSettled, eigenvalue }: Ranking,
  round?: number,
): Caption {
  const [top, { idea }] = [maxIndex(values), MEANINGS[measure]];
  if (top < 0) return { headline: ['This graph has no nodes.'], detail: [] };
  if (rounds === 0) return { headline: ['Every node starts with the same score.'], detail: [idea] };
  if (values[top] === 0)
    return {
      headline: ['Every score is 0.'],
      detail: [
        eigenvalue === 0
          ? 'A score is only handed on, and without a cycle it drains away. Katz’s measure mends that.'
          : idea,
      ],
    };
  const ties = values.filter((it) => it >= values[top] * (1 - 1e-9)).length - 1;
  const when = isSettled ? '' : ` after ${counted(rounds ?? 0, 'round')}`;
  const ending =
    rounds === undefined
      ? ''
      : isSettled
        ? ` It settles in ${counted(rounds, 'round')}.`
        : round === undefined
          ? ' It has not settled, so the scores are rough.'
          : '';
  return {
    headline: say`${capitalised(new Names(network.labels, frame).node(top).full)} leads${when}, with ${short(values[top], 4)}${ties > 0 ? `, level with ${whole(ties)} more` : ''}.`,
    detail: [idea + ending],
  };
}

function useColumns(network: Network): Columns | undefined {
  const { arcs, ends, nodeCount } = network.edges;
  const isTabled = (it: Centrality): boolean =>
    (arcs.length > 0 ? it !== 'degree' : !OF_ARCS.includes(it)) &&
    (!BY_PATHS.includes(it) || (nodeCount * ends.length) / 2 <= MAX_TABLED_WORK);
  const measures = (Object.keys(CENTRALITIES) as Centrality[]).filter(isTabled);
  return useJob(
    network,
    async (api) => {
      const columns: Columns = new Map();
      // One that is refused says why when it is chosen.
      for (const it of measures)
        await api.centrality(it, {}).then(
          ({ values }) => columns.set(it, values),
          () => undefined,
        );
      return columns;
    },
    [],
  ).value;
}

function Table({
  ranking: { network, measure, values, node },
  columns,
}: {
  ranking: Ranking;
  columns: Columns;
}): VNode {
  const spotlight = useContext(SpotlightContext);
  const order = useMemo(
    () =>
      range(values.length)
        .sort((a, b) => values[b] - values[a])
        .slice(0, MAX_ROWS),
    [values],
  );
  const formats = useMemo(
    () =>
      [...columns.values()].map((column) => {
        const top = max(column) ?? 0;
        const decimals = column.every(Number.isInteger)
          ? 0
          : top >= 100
            ? 1
            : decimalsFor(top / 10, 2);
        return (at: number): VNode => (
          <td class={top > 0 && column[at] >= top * (1 - 1e-9) ? 'top' : ''}>
            {fixed(column[at], decimals)}
          </td>
        );
      }),
    [columns],
  );
  return (
    <Scroll label="Scores">
      <table class="table ranking">
        <thead>
          <tr>
            <th scope="col">Node</th>
            {[...columns.keys()].map((it) => (
              <th scope="col" key={it} aria-sort={it === measure ? 'descending' : undefined}>
                <button
                  type="button"
                  title={`Sort by ${CENTRALITIES[it]}`}
                  onClick={() => choose(it)}
                >
                  {CENTRALITIES[it]
                    .replace(/^HITS (.)/, (_, first) => first.toUpperCase())
                    .replace('-degree', '')}
                </button>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {order.map((at) => (
            <tr
              key={at}
              class={at === node ? 'lit' : ''}
              {...spotlight.follows({ groups: [{ nodes: [at] }], edges: 'touching' })}
            >
              <th scope="row">
                <button type="button" onClick={() => inspect(at)}>
                  {clipped(network.labels[at], 14)}
                </button>
              </th>
              {formats.map((cell) => cell(at))}
            </tr>
          ))}
        </tbody>
      </table>
    </Scroll>
  );
}

export function CentralityLab({ recording: { network } }: LabProps): VNode {
  const [measure, round] = [setting<Centrality>('measure'), setting<number | undefined>('round')];
  const alpha = ['katz', 'pagerank'].includes(measure)
    ? setting<number | undefined>('alpha')
    : undefined;
  const count = network.ids.length;
  const picked = [state.value.node].find(
    (it): it is number => typeof it === 'number' && it < count,
  );
  const job = useJob(
    network,
    async (api): Promise<Ranking> => {
      const ask = (node?: number): Promise<CentralityData> =>
        api.centrality(measure, { alpha, rounds: round, node });
      const found = await ask(picked);
      // Without a choice the leader is opened, unless asking again would be slow.
      const node =
        picked ?? (count > 0 && count <= MAX_ASKED_TWICE ? maxIndex(found.values) : undefined);
      return {
        ...(node === picked ? found : await ask(node)),
        network,
        measure,
        node,
        frame: await api.paint(unpainted(count)),
      };
    },
    [measure, alpha, round, picked],
  );
  const [it, tabled, isHidden] = [job.value, useColumns(network), hidesAnswer.value];
  const columns = useMemo(
    (): Columns => new Map([...(tabled ?? []), ...(it ? [[it.measure, it.values] as const] : [])]),
    [tabled, it],
  );
  const layers = useMemo(() => {
    // Katz gives every node 1, which would make them all look alike.
    const floor = it?.measure === 'katz' ? 1 : 0;
    const top = (max(it?.values ?? []) ?? 0) - floor || 1;
    const sources =
      it?.opened?.terms.flatMap(([nodes]) => nodes).filter((node) => node !== it.node) ?? [];
    const groups = [
      picked === undefined ? [] : [picked],
      BY_PATHS.includes(it?.measure ?? '') ? [] : sources,
    ].map((nodes) => ({ nodes }));
    return isHidden
      ? {}
      : {
          sizes: it?.values.map((value) => (value - floor) / top),
          subject: { selection: { groups, edges: 'between' as const }, ringed: [0] },
        };
  }, [it, isHidden]);

  const step = (by: number): void =>
    changeSettings({ round: Math.max(0, (round ?? (by > 0 ? -1 : (it?.rounds ?? 0))) + by) });
  // A refused α must not take the bound away with it.
  const eigenvalue = useRef(1);
  if (it?.measure === 'katz') eigenvalue.current = Math.max(1, it.eigenvalue ?? 1);
  const sidebar = (
    <>
      <Panel name="controls">
        <SettingMenu name="measure" onChoose={(name) => choose(name as Centrality)} />
        {it?.rounds !== undefined && <Control name="round" />}
        {['katz', 'pagerank'].includes(measure) && (
          <Control
            name="alpha"
            initial={it?.alpha && Number(it.alpha.toPrecision(3))}
            slider={[
              0,
              measure === 'katz' ? Number((0.95 / eigenvalue.current).toPrecision(2)) : 0.99,
              0.001,
            ]}
          />
        )}
      </Panel>
      <Panel name="numbers" class="grows">
        {it && (
          <Blocks
            blocks={[
              { heading: [CENTRALITIES[it.measure]], formula: MEANINGS[it.measure].formula },
              ...(isHidden
                ? []
                : workedScore(it.measure, it, it.node ?? 0, new Names(network.labels, it.frame))),
            ]}
          >
            <p class="hint">
              A node’s area shows its score{it.measure === 'katz' ? ' above 1' : ''}. Click one to
              work it out.
            </p>
          </Blocks>
        )}
      </Panel>
    </>
  );
  return (
    <Lab
      network={network}
      status={[job]}
      caption={it && captionOf(it, round)}
      sidebar={sidebar}
      shortcuts={
        it?.rounds === undefined
          ? []
          : [
              {
                keys: ['arrowleft', 'arrowright'],
                shown: ['←', '→'],
                does: 'Go round by round',
                act: (key) => step(key === 'arrowleft' ? -1 : 1),
              },
            ]
      }
      data={{
        title: 'Centralities',
        about: 'In node order',
        rows: () =>
          byNode(network, [...columns.keys()], (at) =>
            [...columns.values()].map((column) => column[at]),
          ),
      }}
    >
      {it && (
        <>
          <div class="pictures tall">
            <LabStage
              network={network}
              frame={it.frame}
              layers={layers}
              label={`${network.title}, with the nodes sized by their scores`}
              onNode={inspect}
            />
          </div>
          {(shownPanels.value?.includes('chart') ?? true) && (
            <Findings>
              <Table ranking={it} columns={columns} />
            </Findings>
          )}
        </>
      )}
    </Lab>
  );
}
