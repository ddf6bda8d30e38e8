import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { useTransition } from '../../draw/motion.ts';
import type { Caption } from '../../engine/methods/descriptor.ts';
import { over, symbol } from '../../engine/narration/formula.ts';
import { Names } from '../../engine/narration/names.ts';
import { counted, equals, fixed, say, whole } from '../../engine/narration/text.ts';
import type { Choice, PairCount } from '../../engine/types.ts';
import { Panel } from '../../explorer/Column.tsx';
import type { Network } from '../../session/network.ts';
import { unpainted } from '../../state/painting.ts';
import { changeSettings } from '../../state/store.ts';
import { Prose } from '../../views/Prose.tsx';
import { Plot } from '../../views/plot/Plot.tsx';
import { useJob } from '../kit/job.ts';
import { Lab, type LabProps } from '../kit/Lab.tsx';
import { LabStage, type Look } from '../kit/LabStage.tsx';
import { described, pairSetting, setting } from '../kit/settings.tsx';
import { drawStubs, MAX_DRAWN_STUBS, type Wiring, wiringOf } from './draw-stubs.ts';

const REWIRING_MS = 1_100;
const MAX_PLOTTED = 300;

interface Drawn extends Look {
  pair: Choice;
  count: PairCount;
  wiring: Wiring;
}

/** The two nodes of highest degree. */
function hubsOf({ edges: { degrees } }: Network): Choice {
  const [u = 0, v = 1] = [...degrees.keys()].sort((a, b) => degrees[b] - degrees[a]);
  return u < v ? [u, v] : [v, u];
}

function captionOf({ network, frame, pair, count, wiring }: Drawn): Caption {
  const [u, v] = pair.map((node) => new Names(network.labels, frame).node(node).term);
  const { counts, means, degrees, stubCount, loops, repeats } = count;
  const caveat =
    network.edges.weights.length > 0
      ? ' Weights are left aside.'
      : stubCount > MAX_DRAWN_STUBS
        ? ' Only the pair’s edges are drawn.'
        : '';
  if (wiring.isCut)
    return {
      headline: [
        `Every edge is cut in two: ${whole(stubCount)} stubs, and each node keeps its degree.`,
      ],
      detail: say`${u} has ${degrees[0]} of them and ${v} has ${degrees[1]}. Any stub is as likely to meet any other.${caveat}`,
    };
  if (counts.length === 0)
    return {
      headline: say`In the real graph ${u} and ${v} are ${count.observed ? '' : 'not '}linked. What would chance do?`,
      detail: [`Click two nodes to follow another pair.${caveat}`],
    };
  const side = `${counted(loops, 'self-loop')} and ${counted(repeats, 'repeated edge')}`;
  return {
    headline: say`Draw ${whole(counts.length)} has ${counted(counts.at(-1) ?? 0, 'edge')} between ${u} and ${v}.${counts.length > 1 ? ` The mean so far is ${fixed(means.at(-1) ?? 0, 3)}.` : ''}`,
    detail: [`The degrees are as before. This draw has ${side}, which the model allows.`],
  };
}

function Convergence({ count: { counts, means, expected } }: Drawn): VNode {
  // Evenly spaced on the logarithmic axis.
  const draws = [
    ...new Set(
      Array.from({ length: MAX_PLOTTED }, (_, it) =>
        Math.round(means.length ** (it / (MAX_PLOTTED - 1))),
      ),
    ),
  ].filter((it) => it >= 1 && it <= means.length);
  const top = Math.max(1, 2 * expected.value, ...means.slice(0, 50));
  const marks = draws.map((x) => ({
    x,
    y: means[x - 1],
    about: `Draw ${whole(x)}: ${counted(counts[x - 1], 'edge')}; mean ${fixed(means[x - 1], 3)}`,
  }));
  return (
    <Plot
      name="Mean count"
      x={{ label: 'draws', domain: [1, Math.max(10, means.length)], isLog: true, isWhole: true }}
      y={{ label: 'Mean number of edges between the two', domain: [0, 1.1 * top] }}
      series={[{ kind: 'line', tone: 'accent', marks }]}
      rules={[
        { y: expected.value, label: `expected ${fixed(expected.value, 3)}`, tone: 'contrast' },
      ]}
    />
  );
}

function Expectation({ count: { degrees, stubCount, expected, approximate } }: Drawn): VNode {
  const [product, numbers] = [
    say`${symbol('d', 'u')} · ${symbol('d', 'v')}`,
    `${degrees[0]} · ${degrees[1]}`,
  ];
  return (
    <>
      <div class="block">
        <h3>Each stub meets one of the other 2m − 1, so expect</h3>
        <p class="formula">
          <Prose
            text={say`${over(product, say`2${symbol('m')} − 1`)} = ${over(numbers, String(stubCount - 1))} ${equals(expected)}`}
          />
        </p>
      </div>
      <div class="block">
        <h3>
          Modularity divides by 2m. {approximate.value > 1 && 'It is a count, so it may pass 1.'}
        </h3>
        <p class="formula">
          <Prose
            text={say`${over(product, say`2${symbol('m')}`)} = ${over(numbers, String(stubCount))} ${equals(approximate)}`}
          />
        </p>
      </div>
    </>
  );
}

function StubStage({ network, frame, pair, wiring }: Drawn): VNode {
  const bare = useMemo(
    () => ({ ...network, edges: { ...network.edges, ends: new Uint32Array() } }),
    [network],
  );
  const layers = useMemo(
    () => ({
      subject: { selection: { groups: pair.map((it) => ({ nodes: [it] })) }, ringed: [0, 1] },
    }),
    [String(pair)],
  );
  const motion = useTransition(
    wiring,
    wiring,
    wiring.nodes.length > MAX_DRAWN_STUBS ? 0 : REWIRING_MS,
  );
  const from = motion.from?.nodes === wiring.nodes ? motion.from : wiring;
  const choose = (node: number): boolean => {
    if (!pair.includes(node)) changeSettings({ pair: `${pair[1] + 1}-${node + 1}` });
    return true;
  };
  return (
    <LabStage
      network={bare}
      frame={frame}
      layers={layers}
      label={`${network.title}, with its edges cut into stubs and joined at random`}
      onNode={choose}
      underlay={(surface, projection) => {
        const progress = motion.progress(surface.now);
        drawStubs(surface, projection, from, wiring, progress, pair);
        return progress < 1;
      }}
    />
  );
}

export function ConfigurationLab({ recording: { network } }: LabProps): VNode {
  const [draws, isCut, seed] = [
    setting<number>('draws'),
    setting<boolean>('cut'),
    setting<number>('shuffle'),
  ];
  const hubs = useMemo(() => hubsOf(network), [network]);
  const pair = pairSetting(network.ids.length) ?? hubs;
  const job = useJob(
    network,
    async (api): Promise<Drawn> => ({
      network,
      pair,
      count: await api.countPair(pair, draws, seed),
      frame: await api.paint(unpainted(network.ids.length)),
      wiring: wiringOf(
        network.edges.ends,
        draws > 0 ? await api.stubs(seed, draws - 1) : undefined,
        isCut,
      ),
    }),
    [String(pair), draws, isCut, seed],
  );
  const more = (by: number): void =>
    void (
      described('draws').accepts(draws + by) && changeSettings({ draws: draws + by, cut: false })
    );
  const forward = (): void => (isCut ? more(1) : changeSettings({ cut: true }));
  const back = (): void =>
    changeSettings(isCut || draws === 0 ? { cut: false } : { draws: draws - 1, cut: true });
  const it = job.value;
  const sidebar = (
    <>
      <Panel name="controls" class="row">
        <button type="button" class="primary steady" onClick={forward}>
          {isCut ? 'Join at random' : 'Cut into stubs'}
        </button>
        <button type="button" class="outlined" onClick={() => more(1000 - (draws % 1000))}>
          1,000 draws
        </button>
        <span class="spacer" />
        <button
          type="button"
          class="quiet"
          disabled={draws === 0 && !isCut}
          onClick={() => changeSettings({ draws: 0, cut: false })}
        >
          Start again
        </button>
      </Panel>
      <Panel name="numbers">{it && <Expectation {...it} />}</Panel>
      <Panel name="chart" class="grows">
        {it && <Convergence {...it} />}
      </Panel>
    </>
  );
  return (
    <Lab
      network={network}
      status={[job]}
      caption={it && captionOf(it)}
      sidebar={sidebar}
      shortcuts={[
        {
          keys: ['arrowright', 'pagedown'],
          shown: ['→', 'PageDown'],
          does: 'Cut the edges, or join the stubs',
          act: forward,
        },
        { keys: ['arrowleft', 'pageup'], shown: ['←', 'PageUp'], does: 'Go back', act: back },
      ]}
      data={
        it && draws > 0
          ? {
              title: 'Draws',
              about: 'The pair’s edges in each',
              rows: () => [
                ['draw', 'edges', 'mean'],
                ...it.count.counts.map((count, at) => [at + 1, count, it.count.means[at]]),
              ],
            }
          : undefined
      }
    >
      {it && (
        <div class="pictures">
          <StubStage {...it} />
        </div>
      )}
    </Lab>
  );
}
