import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Caption } from '../../engine/methods/descriptor.ts';
import { methods } from '../../engine/methods/index.ts';
import { over } from '../../engine/narration/formula.ts';
import { counted, fixed, say, whole } from '../../engine/narration/text.ts';
import type { Standing } from '../../engine/types.ts';
import { Panel } from '../../explorer/Column.tsx';
import { changeSettings, state } from '../../state/store.ts';
import { Prose } from '../../views/Prose.tsx';
import { histogram } from '../../views/plot/histogram.ts';
import { roomFor } from '../../views/plot/model.ts';
import { Plot } from '../../views/plot/Plot.tsx';
import { batches } from '../kit/batches.ts';
import { useJob, useSeries } from '../kit/job.ts';
import { Figures, Findings, Lab, type LabProps, SeriesProgress } from '../kit/Lab.tsx';
import { LabStage, type Look, Titled } from '../kit/LabStage.tsx';
import { Control, setting } from '../kit/settings.tsx';

/** A p up to this is taken as clear. */
const CLEAR = 0.01;
/** A larger rewiring takes too long to lay out, and shows nothing. */
const MAX_SHOWN_NODES = 6_000;

function captionOf({ observed, chance, z, p, asHigh }: Standing): Caption {
  const [q, mean] = [fixed(observed), fixed(chance.mean)];
  const reached = `${asHigh === 0 ? 'None' : whole(asHigh)} of ${counted(chance.count, 'rewiring')} scored as much.`;
  if (z === undefined)
    return {
      headline: [`Every rewiring so far scores ${mean}, and the graph scores ${q}.`],
      detail: ['Without any spread there is no z-score. The degrees may leave no choice.'],
    };
  const isEnough = CLEAR * (chance.count + 1) >= 1;
  const verdict =
    p <= CLEAR
      ? `With p ≤ ${CLEAR}, the degrees alone do not explain these modules.`
      : !isEnough
        ? `It takes ${1 / CLEAR - 1} rewirings to show p ≤ ${CLEAR}.`
        : asHigh === chance.count
          ? 'This graph is less modular than its degrees would make it.'
          : `With p above ${CLEAR}, the degrees alone could explain this Q.`;
  return {
    headline: [
      `Q = ${q} is ${fixed(Math.abs(z), 1)} standard deviations ${z < 0 ? 'below' : 'above'} the ${mean} that chance gives.`,
    ],
    detail: [`${reached} ${verdict}`],
  };
}

export function SignificanceLab({ recording: { network } }: LabProps): VNode {
  const { method, options } = state.value;
  const [count, draw, seed] = ['draws', 'draw', 'shuffle'].map((it) => setting<number>(it));
  const spec = useMemo(() => ({ method, options }), [method, JSON.stringify(options)]);
  const tasks = useMemo(
    () => batches(0, count, network, methods[method].isSlow),
    [network, spec, count, seed],
  );
  const series = useSeries(network, tasks, async (api, draws) =>
    (await api.rewiredScores(spec, seed, draws)).map((q, at) => ({ q, draw: draws[at] + 1 })),
  );
  const scores = useMemo(() => series.results.flat(), [series.results]);
  const real = useJob(
    network,
    async (api): Promise<Look> => ({ network, frame: await api.answer(spec) }),
    [spec],
  );
  const sample = useJob(
    network,
    async (api): Promise<(Look & { draw: number }) | undefined> => {
      if (network.ids.length > MAX_SHOWN_NODES) return undefined;
      const rewired = { ...network, key: '', ...(await api.rewired(seed, draw - 1)) };
      return { draw, network: rewired, frame: await api.answer(spec, rewired.edges) };
    },
    [spec, seed, draw],
  );
  const observed = real.isBusy ? undefined : real.value?.frame.modularity;
  const summary = useJob(
    undefined,
    observed === undefined
      ? undefined
      : async (api) => ({
          tasks,
          scores,
          standing: await api.standing(
            observed,
            scores.map((it) => it.q),
          ),
        }),
    [observed, scores],
  );
  const { standing, scores: shown = [] } = summary.value?.tasks === tasks ? summary.value : {};

  const values = shown.map((it) => it.q);
  const domain = roomFor([...values, standing?.observed ?? 0], 0.08);
  const bars = histogram(values, domain, 'Rewirings', (indices, span) => ({
    about: `${counted(indices.length, 'rewiring')} with Q ${span}. Click to see one.`,
    isPicked: indices.some((it) => shown[it].draw === draw),
    pick: () => changeSettings({ draw: shown[indices[0]].draw }),
  }));
  const sidebar = (
    <>
      <Panel name="controls">
        <p class="hint">
          Two edges swap ends, again and again, unless that makes a loop or a repeat. Every degree
          stays. Then {methods[method].title} runs on the result.
        </p>
        <Control name="draws" />
        <Control name="shuffle" />
        <SeriesProgress series={series} />
      </Panel>
      {standing && (
        <Panel name="numbers">
          <Figures
            figures={[
              ['This graph', fixed(standing.observed)],
              ['Chance’s mean', fixed(standing.chance.mean)],
              ['Its deviation', fixed(standing.chance.deviation)],
            ]}
          />
          {standing.z !== undefined && (
            <p class="formula">
              <Prose
                text={say`z = ${over(`${fixed(standing.observed)} − ${fixed(standing.chance.mean)}`, fixed(standing.chance.deviation))} = ${fixed(standing.z, 2)}`}
              />
            </p>
          )}
          <p class="formula">
            <Prose
              text={say`p = ${over(`${standing.asHigh} + 1`, `${standing.chance.count} + 1`)} ≈ ${fixed(standing.p)}`}
            />
          </p>
          <p class="hint">
            p counts the rewirings that score as much, and the graph itself as one more.
            {network.edges.weights.length > 0 && ' Weights stay on their edges.'}
          </p>
        </Panel>
      )}
    </>
  );
  const scoreOf = ({ frame }: Look): string => `Q = ${fixed(frame.modularity ?? 0)}`;
  return (
    <Lab
      network={network}
      status={[series, real, summary]}
      caption={standing && captionOf(standing)}
      sidebar={sidebar}
      data={{
        title: 'Rewirings',
        about: 'Q of each',
        rows: () => [['draw', 'modularity'], ...scores.map((it) => [it.draw, it.q])],
      }}
    >
      <div class="pictures">
        {real.value && (
          <Titled title={`The graph: ${scoreOf(real.value)}`}>
            <LabStage {...real.value} />
          </Titled>
        )}
        {sample.value && (
          <Titled title={`Rewiring ${whole(sample.value.draw)}: ${scoreOf(sample.value)}`}>
            <LabStage {...sample.value} name="Rewiring" />
          </Titled>
        )}
      </div>
      <Findings>
        {standing && (
          <Plot
            name="Q of the rewirings"
            x={{ label: 'Q', domain }}
            y={bars.y}
            series={[{ kind: 'bars', tone: 'faint', marks: bars.marks }]}
            rules={[{ x: standing.observed, label: 'this graph', tone: 'accent' }]}
          />
        )}
      </Findings>
    </Lab>
  );
}
