import { batch } from '@preact/signals';
import { groups } from 'd3-array';
import type { VNode } from 'preact';
import { useContext, useMemo, useState } from 'preact/hooks';
import type { Caption } from '../../engine/methods/descriptor.ts';
import { clipped } from '../../engine/narration/names.ts';
import { communities, counted, fixed, whole } from '../../engine/narration/text.ts';
import { SEED } from '../../engine/options.ts';
import type { LandscapeData } from '../../engine/types.ts';
import { Panel } from '../../explorer/Column.tsx';
import { togglePlay } from '../../explorer/player.ts';
import type { Network } from '../../session/network.ts';
import {
  changeSettings,
  chooseMethod,
  openLab,
  setOption,
  state,
  update,
} from '../../state/store.ts';
import { histogram } from '../../views/plot/histogram.ts';
import { type Mark, roomFor } from '../../views/plot/model.ts';
import { Plot } from '../../views/plot/Plot.tsx';
import { SpotlightContext } from '../../views/spotlight.ts';
import { batches } from '../kit/batches.ts';
import { useJob, useSeries } from '../kit/job.ts';
import { Findings, Lab, type LabProps, SeriesProgress } from '../kit/Lab.tsx';
import { LabStage } from '../kit/LabStage.tsx';
import { Control, setting } from '../kit/settings.tsx';

/** All the partitions are kept, so a large graph gets fewer seeds. */
const MAX_LABELS = 10_000_000;
const MAX_NAMED_NODES = 12;

interface Run {
  seed: number;
  membership: Uint32Array;
  modularity: number;
}

/** The runs, the best first, with how they differ. */
interface Survey extends LandscapeData {
  network: Network;
  runs: Run[];
}

function replay(seed: number): void {
  batch(() => {
    chooseMethod('louvain');
    setOption(SEED, seed, 0);
    update({ start: undefined, by: 'move', view: 'graph' });
    openLab(undefined);
  });
  togglePlay();
}

function captionOf({ runs, kinds }: Survey, shown: Run & { count: number; ari: number }): Caption {
  const [best, worst] = [runs[0], runs[runs.length - 1]];
  const different = new Set(kinds).size;
  const headline =
    different === 1
      ? `All ${counted(runs.length, 'seed')} give the same partition, with Q = ${fixed(best.modularity)}.`
      : `${counted(runs.length, 'seed')} give ${whole(different)} different partitions, with Q from ${fixed(worst.modularity)} to ${fixed(best.modularity)}.`;
  const facts = `Seed ${shown.seed} is shown: ${communities(shown.count)}, Q = ${fixed(shown.modularity)}`;
  return {
    headline: [headline],
    detail: [
      shown.seed === best.seed
        ? `${facts}${different > 1 ? ', the best. A halo marks a node that other runs put elsewhere' : ''}.`
        : `${facts}, and ARI ${fixed(shown.ari, 3)} with the best.`,
    ],
  };
}

function PartitionMap({
  survey: { runs, kinds, map },
  seed,
  onPoint,
}: {
  survey: Survey;
  seed: number;
  onPoint(seed?: number): void;
}): VNode {
  const mapped = groups([...runs.keys()], (at) => kinds[at]).filter(
    ([kind]) => 2 * kind < map.length,
  );
  const marks = mapped.map(
    ([kind, all]): Mark => ({
      x: map[2 * kind],
      y: map[2 * kind + 1],
      radius: 3 + 13 * Math.sqrt(all.length / runs.length),
      tone: kind === 0 ? 'contrast' : 'accent',
      label: kind === 0 ? 'best' : undefined,
      about: `Q = ${fixed(runs[all[0]].modularity)}, from ${counted(all.length, 'seed')}`,
      isPicked: all.some((at) => runs[at].seed === seed),
      pick: () => changeSettings({ pick: runs[all[0]].seed }),
    }),
  );
  const [x, y] = (['x', 'y'] as const).map((axis) =>
    roomFor(
      marks.map((it) => it[axis]),
      0.12,
    ),
  );
  return (
    <Plot
      name="Map of the partitions"
      isSquare
      x={{ label: '', domain: x, isBare: true }}
      y={{
        label: `${mapped.length < new Set(kinds).size ? `The best ${mapped.length}` : 'The'} partitions: near is alike, large is frequent`,
        domain: y,
        isBare: true,
      }}
      series={[{ kind: 'dots', tone: 'accent', marks }]}
      onPoint={(mark) => onPoint(mark && runs[mapped[marks.indexOf(mark)][1][0]].seed)}
    />
  );
}

function Unstable({ survey: { network, instability } }: { survey: Survey }): VNode {
  const spotlight = useContext(SpotlightContext);
  const nodes = useMemo(
    () =>
      [...instability.keys()]
        .filter((it) => instability[it] > 0)
        .sort((a, b) => instability[b] - instability[a]),
    [instability],
  );
  return (
    <>
      <h3>
        {nodes.length === 0
          ? 'No node is unstable'
          : 'Unstable nodes, and how often they leave the best partition’s group'}
      </h3>
      <ul class="chips brief">
        {nodes.slice(0, MAX_NAMED_NODES).map((node) => {
          const selection = { groups: [{ nodes: [node] }], edges: 'touching' as const };
          return (
            <li key={node}>
              <button
                type="button"
                aria-pressed={spotlight.isPinned(selection)}
                onClick={() => spotlight.pin(selection)}
                {...spotlight.follows(selection)}
              >
                <strong>{clipped(network.labels[node], 14)}</strong> ·{' '}
                <span class="hint">{Math.ceil(100 * instability[node] - 1e-9)}%</span>
              </button>
            </li>
          );
        })}
      </ul>
    </>
  );
}

export function SeedsLab({ recording: { network } }: LabProps): VNode {
  const { resolution, sweeps } = state.value.options;
  const count = Math.min(
    setting<number>('runs'),
    Math.max(2, Math.floor(MAX_LABELS / network.ids.length)),
  );
  const tasks = useMemo(() => batches(1, count, network), [network, count, resolution, sweeps]);
  const series = useSeries(network, tasks, (api, seeds) =>
    api.seeded({ method: 'louvain', options: { resolution, sweeps } }, seeds),
  );
  const runs = useMemo(
    () =>
      series.results
        .flat()
        .sort((a, b) =>
          Math.abs(a.modularity - b.modularity) > 1e-9
            ? b.modularity - a.modularity
            : a.seed - b.seed,
        ),
    [series.results],
  );
  const surveyed = useJob(
    undefined,
    series.isBusy
      ? undefined
      : async (api): Promise<Survey> => ({
          network,
          runs,
          ...(await api.landscape(runs.map((it) => it.membership))),
        }),
    [runs],
  );
  const survey = surveyed.value?.runs === runs && runs.length > 0 ? surveyed.value : undefined;

  const [pointed, setPointed] = useState<number>();
  const seed = pointed ?? setting<number | undefined>('pick');
  const [best, run] = [runs[0], runs.find((it) => it.seed === seed) ?? runs[0]] as (
    | Run
    | undefined
  )[];
  const staged = useJob(
    network,
    best &&
      run &&
      (async (api) => {
        const frame = await api.paint(
          await api.slotsOf(run.membership, await api.slotsOf(best.membership)),
          resolution,
        );
        return {
          ...run,
          network,
          frame,
          count: frame.sizes.length,
          ari: (await api.compare(best.membership, run.membership)).ari,
        };
      }),
    [best, run],
  );
  const shown = staged.value;
  const layers = useMemo(
    () => ({
      nodeValues:
        survey?.network === shown?.network && shown?.seed === best?.seed
          ? survey?.instability
          : undefined,
    }),
    [survey, shown],
  );

  const values = runs.map((it) => it.modularity);
  const domain = roomFor(values);
  const firsts: number[] = [];
  const bars = histogram(values, domain, 'Seeds', (indices, span) => {
    const first = runs[indices[0]];
    firsts.push(first.seed);
    return {
      about: `${counted(indices.length, 'seed')} with Q ${span}. Click to replay seed ${first.seed}.`,
      isPicked: indices.some((at) => runs[at] === run),
      pick: () => replay(first.seed),
    };
  });
  const sidebar = (
    <>
      <Panel name="controls">
        <Control name="runs" />
        <SeriesProgress series={series} />
      </Panel>
      <Panel name="chart" class="grows">
        {survey && run && <PartitionMap survey={survey} seed={run.seed} onPoint={setPointed} />}
      </Panel>
      {survey && (
        <Panel name="numbers">
          <Unstable survey={survey} />
        </Panel>
      )}
      {best && run && (
        <Panel name="controls" class="row">
          <button type="button" class="outlined" onClick={() => replay(run.seed)}>
            Replay seed {run.seed}
          </button>
          <button
            type="button"
            class="outlined"
            disabled={survey?.kinds.every((it) => it === 0)}
            onClick={() =>
              openLab('compare', {
                a: `louvain:${best.seed}`,
                b: `louvain:${(run === best ? runs[runs.length - 1] : run).seed}`,
              })
            }
          >
            Compare with the {run === best ? 'worst' : 'best'}
          </button>
        </Panel>
      )}
    </>
  );
  return (
    <Lab
      network={network}
      status={[series, { ...surveyed, isStale: false }, staged]}
      caption={survey && shown && captionOf(survey, shown)}
      sidebar={sidebar}
      data={{
        title: 'Runs',
        about: 'Q of each seed',
        rows: () => [['seed', 'modularity'], ...runs.map((it) => [it.seed, it.modularity])],
      }}
    >
      <div class="pictures">
        {shown && <LabStage network={shown.network} frame={shown.frame} layers={layers} />}
      </div>
      <Findings>
        <Plot
          name="Q of the seeds"
          x={{ label: 'Louvain’s Q', domain }}
          y={bars.y}
          series={[{ kind: 'bars', tone: 'accent', marks: bars.marks }]}
          onPoint={(mark) => setPointed(mark && firsts[bars.marks.indexOf(mark)])}
        />
      </Findings>
    </Lab>
  );
}
