import { batch } from '@preact/signals';
import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { Tabs } from '../../controls/Tabs.tsx';
import type { Caption } from '../../engine/methods/descriptor.ts';
import { amount, over, resolutionFactor } from '../../engine/narration/formula.ts';
import { Names, NO_SLOT } from '../../engine/narration/names.ts';
import { communities, counted, fixed, say, short, signed } from '../../engine/narration/text.ts';
import type { FoldData, ModularityWorking } from '../../engine/types.ts';
import { Panel } from '../../explorer/Column.tsx';
import { paintingOf } from '../../state/painting.ts';
import { chooseMethod, openLab, seek, state } from '../../state/store.ts';
import { Communities } from '../../views/Communities.tsx';
import { TermTable } from '../../views/opened/ModularityView.tsx';
import { useJob } from '../kit/job.ts';
import { Figures, Lab, type LabProps } from '../kit/Lab.tsx';
import { LabStage, type Look } from '../kit/LabStage.tsx';
import { pairSetting, SettingTabs, setting } from '../kit/settings.tsx';
import {
  NOTATIONS,
  type Notation,
  type NotationName,
  NotationView,
  notationOf,
} from '../modularity/Notation.tsx';
import { colour, cursor, paintNodes, paintShortcuts, rememberCanvas } from './brush.ts';
import { type Target, useOptimum } from './optimum.ts';
import { Palette } from './Palette.tsx';
import { MAX_ROWS, SurplusMatrix } from './SurplusMatrix.tsx';

interface Painted extends Look {
  working?: ModularityWorking;
  modules?: FoldData;
  surplus?: Float64Array;
  notation?: Notation;
}

function pairCaption({ network, frame, surplus }: Painted): Caption | undefined {
  const pair =
    surplus && network.ids.length <= MAX_ROWS ? pairSetting(network.ids.length) : undefined;
  if (!pair || !surplus) return undefined;
  const { degrees, totalWeight, ends, weights } = network.edges;
  const [u, v] = pair.map((node) => new Names(network.labels, frame).node(node).term);
  const [du, dv] = pair.map((node) =>
    amount(degrees[node], { groups: [{ nodes: [node] }], edges: 'touching' }),
  );
  const at = ends.findIndex(
    (end, index) =>
      index % 2 === 0 && end === Math.min(...pair) && ends[index + 1] === Math.max(...pair),
  );
  const observed = at < 0 ? 0 : (weights[at / 2] ?? 1) * (pair[0] === pair[1] ? 2 : 1);
  const isTogether = frame.membership[pair[0]] === frame.membership[pair[1]];
  const entry = signed(surplus[pair[0] * network.ids.length + pair[1]], 3);
  return {
    headline: say`Between ${u} and ${v}, observed less expected is ${short(observed)} − ${over(say`${resolutionFactor(state.value.options)[1]}${du} · ${dv}`, short(2 * totalWeight))} = ${entry}.`,
    detail: [
      isTogether
        ? 'They are together, so this counts towards Q.'
        : 'They are apart, so this does not count.',
      ' Q is the sum inside the blocks, divided by 2m.',
    ],
  };
}

function captionOf(painted: Painted, { best }: Target): Caption {
  const { frame, working, network } = painted;
  if (!working) return { headline: ['This graph has no edges, so Q is undefined.'], detail: [] };
  const alone = frame.membership.filter((it) => frame.slots[it] === NO_SLOT).length;
  const [inside, expected, q] = [
    working.total.observed,
    working.total.expected,
    working.total.difference,
  ].map((it) => it.value);
  const node = cursor.value;
  const hint =
    node === undefined
      ? alone > 0 &&
        `${counted(alone, 'node is', 'nodes are')} unpainted. Such a node is a community of its own.`
      : `At ${network.labels[node]}: press 1 to 9 to paint it, or 0 to erase it.`;
  if (alone === frame.membership.length)
    return {
      headline: ['Choose a colour, then click nodes or draw a loop around them.'],
      detail: [
        node === undefined
          ? matchMedia('(hover: none)').matches
            ? ''
            : 'By keyboard: J goes to a node. Then 1 paints it A, 2 paints it B, and each goes on.'
          : String(hint),
      ],
    };
  const share = `${fixed(100 * inside, 1)}% of the ${network.edges.weights.length > 0 ? 'weight' : 'edges'}`;
  if (setting('score') === 'inside')
    return {
      headline: [`Your painting keeps ${share} inside its colours.`],
      detail: [
        hint ||
          (frame.sizes.length === 1
            ? 'One colour scores perfectly, and says nothing.'
            : 'Can you get more inside?'),
      ],
    };
  const gap = best ? best.modularity - q : Number.NaN;
  const verdict = !best
    ? ''
    : gap > 1e-9
      ? `That is ${fixed(gap)} short of the ${best.isProved ? 'optimum' : 'best found'}.`
      : best.isProved
        ? 'That is the optimum: no partition scores more.'
        : gap < -1e-9
          ? 'That beats the best that the search found.'
          : 'That equals the best found.';
  return (
    pairCaption(painted) ?? {
      headline: [
        `${share} ${network.edges.weights.length > 0 ? 'is' : 'are'} inside, and ${state.value.options.resolution === undefined ? 'chance would give' : 'γ times what chance would give is'} ${fixed(100 * expected, 1)}%: Q = ${fixed(q)}.`,
      ],
      detail: [hint || verdict],
    }
  );
}

function ScoreToBeat({
  target: { best, isProving, stop },
  score,
}: {
  target: Target;
  score: number;
}): VNode {
  const high = Math.max(0.05, best?.modularity ?? 1, score);
  const status = best?.isProved
    ? 'proved'
    : best?.bound === undefined
      ? 'not proved'
      : `none is above ${fixed(best.bound)}`;
  return (
    <div class="target">
      <progress
        max={high}
        value={Math.max(0, score)}
        aria-label="Your Q against the score to beat"
      />
      <p class="row" role="status">
        {best ? (
          <span>
            {best.isProved ? 'The optimum' : 'Best found'}:{' '}
            <strong>{fixed(best.modularity, 6)}</strong>{' '}
            <span class="hint">
              {isProving ? `proving… ${best.bound === undefined ? '' : status}` : status}
            </span>
          </span>
        ) : (
          <span class="hint">Searching for the score to beat…</span>
        )}
        <span class="spacer" />
        {isProving && (
          <button type="button" class="link small" onClick={stop}>
            Stop
          </button>
        )}
      </p>
    </div>
  );
}

function startLouvain(): void {
  batch(() => {
    chooseMethod('louvain');
    seek(0, { start: state.peek().paint, overrides: [], view: 'graph' });
    openLab(undefined);
  });
}

export function PaintLab({ recording }: LabProps): VNode {
  const { network } = recording;
  const { paint, options } = state.value;
  const { resolution } = options;
  const [show, count] = [setting<string>('show'), network.ids.length];
  const [kind, setKind] = useState<NotationName>('vector');
  const job = useJob(
    network,
    async (api): Promise<Painted> => {
      const slots = paintingOf(paint, count);
      const [frame, working] = await Promise.all([
        api.paint(slots, resolution),
        api.working(slots, resolution),
      ]);
      const hasMatrix =
        show === 'matrix' && working && Math.min(count, frame.sizes.length) <= MAX_ROWS;
      return {
        network,
        frame,
        working,
        modules: show === 'modules' ? await api.modulesOf(slots) : undefined,
        surplus: hasMatrix
          ? await api.surplus(resolution, count > MAX_ROWS ? slots : undefined)
          : undefined,
        notation: show === 'notation' ? await notationOf(api, { network, frame }) : undefined,
      };
    },
    [paint, resolution, show],
  );
  const target = useOptimum(network, resolution);
  const painted = job.value;
  const pair = painted?.surplus && pairSetting(count);
  const layers = useMemo(() => {
    const nodes = cursor.value === undefined ? pair : [cursor.value];
    return nodes
      ? {
          subject: {
            selection: { groups: nodes.map((it) => ({ nodes: [it] })), edges: 'between' as const },
            ringed: [0, 1],
          },
        }
      : {};
  }, [cursor.value, String(pair)]);
  const total = painted?.working?.total;
  const isPlain = setting('score') === 'inside';
  const look = painted && { network: painted.network, frame: painted.frame };

  const sidebar = painted && total && (
    <>
      <Panel name="numbers">
        <div class="switch">
          <SettingTabs name="score" />
        </div>
        <Figures
          figures={[
            ['Share inside', fixed(total.observed.value)],
            ...(isPlain
              ? []
              : ([
                  ['− by chance', fixed(total.expected.value)],
                  [
                    resolution === undefined ? '= Q' : `= Q at γ = ${short(resolution)}`,
                    fixed(total.difference.value),
                  ],
                ] as [string, string][])),
          ]}
        />
        {!isPlain && <ScoreToBeat target={target} score={total.difference.value} />}
      </Panel>
      <Panel name="chart" class="grows">
        {isPlain || !painted.working ? (
          <Communities frame={painted.frame} labels={painted.network.labels} />
        ) : (
          <TermTable
            working={painted.working}
            context={{
              frame: painted.frame,
              options,
              totalWeight: painted.network.edges.totalWeight,
            }}
            labels={painted.network.labels}
          />
        )}
      </Panel>
      <Panel name="controls" class="row">
        <button type="button" class="outlined" disabled={!paint} onClick={startLouvain}>
          Start Louvain from here
        </button>
        <button
          type="button"
          class="outlined"
          disabled={!paint}
          onClick={() => openLab('compare', { a: 'painting' })}
        >
          Compare
        </button>
        <span class="spacer" />
        <span class="hint">{communities(painted.frame.sizes.length)}</span>
      </Panel>
    </>
  );
  return (
    <Lab
      network={network}
      toolbar={<SettingTabs name="show" />}
      status={[job]}
      caption={painted && captionOf(painted, target)}
      shortcuts={paintShortcuts(count)}
      sidebar={sidebar}
    >
      {painted && look && (
        <>
          <Palette recording={recording} frame={painted.frame} />
          <div class="pictures">
            <LabStage
              beforeShift={rememberCanvas}
              {...look}
              key={show === 'graph'}
              layers={layers}
              centreOn={cursor.value}
              brush={{
                slot: colour.value,
                paint: (nodes) => painted.network === network && paintNodes(count, nodes),
              }}
            />
            {painted.surplus && (
              <SurplusMatrix
                {...look}
                entries={painted.surplus}
                gamma={resolution === undefined ? '' : 'γ·'}
              />
            )}
            {show === 'matrix' && !painted.surplus && !job.isBusy && (
              <p class="empty">
                The matrix shows up to {MAX_ROWS} nodes or communities.
                <br />
                Paint the graph in fewer, or fill it with a method’s answer.
              </p>
            )}
            {painted.modules && (
              <LabStage
                beforeShift={rememberCanvas}
                {...look}
                name="Modules"
                fold={painted.modules}
                label="The graph of modules, with one node for each colour"
              />
            )}
            {painted.notation && (
              <div class="column">
                <div class="switch">
                  <Tabs label="Notation" tabs={NOTATIONS} current={kind} onChoose={setKind} />
                </div>
                <NotationView notation={painted.notation} kind={kind} />
              </div>
            )}
          </div>
        </>
      )}
    </Lab>
  );
}
