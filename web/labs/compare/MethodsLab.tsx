import { batch } from '@preact/signals';
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { type MethodName, methods } from '../../engine/methods/index.ts';
import { fixed, short, whole } from '../../engine/narration/text.ts';
import type { FrameData } from '../../engine/types.ts';
import { Panel } from '../../explorer/Column.tsx';
import { Cancelled } from '../../session/engine-worker.ts';
import { messageOf } from '../../state/notice.ts';
import { chooseMethod, openLab, seek, state } from '../../state/store.ts';
import { SquareView } from '../../views/SquareView.tsx';
import { useJob, useSeries } from '../kit/job.ts';
import { Lab, type LabProps, SeriesProgress } from '../kit/Lab.tsx';
import { LabStage, Titled } from '../kit/LabStage.tsx';
import { truthsOf } from '../kit/sources.ts';

const ALL = Object.keys(methods) as MethodName[];
/** A dozen pictures of more edges than this take too long to draw. */
const MAX_DRAWN_EDGES = 30_000;

interface Entrant {
  method: MethodName;
  frame?: FrameData;
  milliseconds?: number;
  refusal?: string;
}

function explore(method: MethodName): void {
  batch(() => {
    chooseMethod(method);
    openLab(undefined);
    seek('best');
  });
}

function groupCount(frame: FrameData): number {
  return (frame.links ?? frame).sizes.filter((size) => size > 1).length;
}

function timeText(milliseconds = 0): string {
  return milliseconds < 1_000
    ? `${short(milliseconds, 2)} ms`
    : `${short(milliseconds / 1_000, 2)} s`;
}

export function MethodsLab({ recording: { network } }: LabProps): VNode {
  const { resolution } = state.value.options;
  const tasks = useMemo(
    () => ALL.toSorted((a, b) => Number(methods[a].isSlow ?? 0) - Number(methods[b].isSlow ?? 0)),
    [resolution],
  );
  const series = useSeries(network, tasks, (api, method) =>
    api.timedAnswer({ method, options: { resolution } }).then(
      (it): Entrant => ({ method, ...it }),
      (error: unknown) => {
        if (error instanceof Cancelled) throw error;
        return { method, refusal: messageOf(error) } as Entrant;
      },
    ),
  );
  const entrants = useMemo(
    () => ALL.map((method) => series.results.find((it) => it.method === method) ?? { method }),
    [series.results],
  );
  const [truthName] =
    truthsOf(network).find(([name]) => name === state.value.truth) ?? truthsOf(network)[0] ?? [];
  const truth = network.attributes.find((it) => it.name === truthName);
  const job = useJob(
    undefined,
    async (api) => {
      const done = entrants.flatMap(({ method, frame }) =>
        frame ? [{ method, name: methods[method].title, labels: frame.membership }] : [],
      );
      const sides = [
        ...(truth
          ? [{ method: undefined, name: 'Truth', labels: await api.slotsOf(truth.values) }]
          : []),
        ...done,
      ];
      const slots = await Promise.all(done.map((it) => api.slotsOf(it.labels, sides[0].labels)));
      return {
        sides,
        values: await api.agreements(sides.map((it) => it.labels)),
        slots: new Map(done.map((it, at) => [it.method, slots[at]])),
      };
    },
    [entrants, truth],
  );
  const { sides = [], values = [], slots } = job.value ?? {};
  // Groups that match take the same colour in every picture.
  const frames = useMemo(
    () =>
      entrants.map(({ method, frame }) => {
        const colours = slots?.get(method);
        return frame && colours && !frame.links
          ? {
              ...frame,
              level: undefined,
              removed: new Uint8Array(),
              slots: frame.anchors.map((node, at) =>
                frame.sizes[at] > 1 ? colours[node] : frame.slots[at],
              ),
            }
          : frame?.links && frame;
      }),
    [entrants, slots],
  );
  const ariOf = (method: MethodName): number | undefined =>
    truth ? values[sides.findIndex((it) => it.method === method)] : undefined;
  const scored = entrants.filter((it) => it.frame?.modularity !== undefined);
  const leader = (score: (it: Entrant) => number): string => {
    const top = Math.max(...scored.map(score));
    const names = scored
      .filter((it) => score(it) >= top - 1e-9)
      .map((it) => methods[it.method].title);
    return `${names.length > 2 ? `${names[0]} and ${names.length - 1} more` : names.join(' and ')} (${fixed(top, 3)})`;
  };
  const caption = {
    headline: [
      scored.length > 0
        ? `The highest Q is from ${leader((it) => it.frame?.modularity ?? 0)}.`
        : series.isBusy
          ? 'Running…'
          : 'Without edges, no method has a Q.',
    ],
    detail: [
      `${truth && scored.length > 0 ? `Nearest to the truth by ARI: ${leader((it) => ariOf(it.method) ?? 0)}. ` : ''}k leaves out what stands alone. Click a name to step through it.`,
    ],
  };
  const rows = (): (string | number | undefined)[][] => [
    ['method', 'communities', 'modularity', 'milliseconds', 'ari'],
    ...entrants.map(({ method, frame, milliseconds }) => [
      method,
      frame && groupCount(frame),
      frame?.modularity,
      milliseconds,
      ariOf(method),
    ]),
  ];
  const sidebar = (
    <>
      {series.share < 1 && (
        <Panel name="controls">
          <SeriesProgress series={series} />
        </Panel>
      )}
      <Panel name="numbers">
        <table class="table readings tight">
          <thead>
            <tr>
              {['Method', 'k', 'Q', 'Time', ...(truth ? ['ARI'] : [])].map((it) => (
                <th scope="col" key={it}>
                  {it}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {entrants.map(({ method, frame, milliseconds }, at) => (
              <tr key={method}>
                <th scope="row">
                  {at + 1}. {methods[method].title}
                </th>
                <td>{frame ? whole(groupCount(frame)) : '–'}</td>
                <td>{frame?.modularity === undefined ? '–' : fixed(frame.modularity, 3)}</td>
                <td>{frame ? timeText(milliseconds) : '–'}</td>
                {truth && (
                  <td>{ariOf(method) === undefined ? '–' : fixed(ariOf(method) ?? 0, 2)}</td>
                )}
              </tr>
            ))}
          </tbody>
        </table>
      </Panel>
      <Panel name="chart" class="grows">
        {sides.length > 1 && (
          <SquareView
            name="Agreement"
            title="ARI between each two"
            headings={sides.map(({ method }) => ({
              text: method ? String(ALL.indexOf(method) + 1) : 'T',
            }))}
            values={values}
            decimals={2}
            selects={() => ({ groups: [] })}
            onPick={(place) => {
              const [a, b] = place.map((it) => sides[it].method ?? `truth:${truthName}`);
              openLab('compare', { a, b });
            }}
          />
        )}
      </Panel>
    </>
  );
  return (
    <Lab
      network={network}
      status={[series]}
      caption={caption}
      sidebar={sidebar}
      data={{ title: 'Methods', about: 'One row for each', rows }}
    >
      <div class="pictures thumbnails">
        {entrants.map(({ method, refusal }, at) => (
          <Titled
            key={method}
            title={
              <button type="button" onClick={() => explore(method)}>
                {methods[method].title}
              </button>
            }
          >
            {frames[at] && network.edges.ends.length / 2 <= MAX_DRAWN_EDGES ? (
              <LabStage
                name={methods[method].title}
                network={network}
                frame={frames[at]}
                duration={0}
              />
            ) : (
              <p class="empty" title={refusal}>
                {refusal ?? (frames[at] ? 'Too large for a small picture.' : '')}
              </p>
            )}
          </Titled>
        ))}
      </div>
    </Lab>
  );
}
