import { max } from 'd3-array';
import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { LAPLACIANS } from '../../engine/methods/spectral.ts';
import { counted, short, whole } from '../../engine/narration/text.ts';
import type { Choice, Laplacian } from '../../engine/types.ts';
import { Panel } from '../../explorer/Column.tsx';
import { changeSettings } from '../../state/store.ts';
import { Blocks } from '../../views/opened/SheetView.tsx';
import { Spectrum } from '../../views/Spectrum.tsx';
import { SquareView } from '../../views/SquareView.tsx';
import { useJob } from '../kit/job.ts';
import { Lab, type LabProps } from '../kit/Lab.tsx';
import { LabStage } from '../kit/LabStage.tsx';
import { Control, SettingTabs, setting } from '../kit/settings.tsx';

const MAX_SIDE = 160;
const TITLES = { a: 'A: the weight of each edge', d: 'D: the degrees, on the diagonal' };

export function LaplacianLab({ recording: { network: given } }: LabProps): VNode {
  const [text, form, show] = [
    setting<string>('toggled'),
    setting<Laplacian>('form'),
    setting<'l' | 'a' | 'd'>('show'),
  ];
  const count = given.ids.length;
  const job = useJob(
    given,
    async (api) => {
      const pairs = text.split(',').map(
        (it) =>
          it
            .split('-')
            .map((end) => Number(end) - 1)
            .sort((a, b) => a - b) as Choice,
      );
      const edges = await api.toggled(pairs.filter(([u, v]) => u >= 0 && u !== v && v < count));
      const frame = await api.paint(
        await api.slotsOf(await api.componentsOf(edges)),
        undefined,
        edges,
      );
      const [plain, matrix] = await Promise.all(
        ['plain' as const, form].map((it) =>
          count <= MAX_SIDE ? api.laplacian(it, edges) : undefined,
        ),
      );
      return {
        network: { ...given, edges },
        frame,
        form,
        plain,
        matrix,
        spectrum: await api.spectrum(form, undefined, edges),
      };
    },
    [text, form],
  );
  const toggle = ([u, v]: Choice): void => {
    const [pair, all] = [
      `${Math.min(u, v) + 1}-${Math.max(u, v) + 1}`,
      text.split(',').filter(Boolean),
    ];
    if (u !== v)
      changeSettings({
        toggled: (all.includes(pair) ? all.filter((it) => it !== pair) : [...all, pair]).join(),
      });
  };
  const [first, setFirst] = useState<number>();
  const onNode = (node: number): boolean => {
    if (first !== undefined) toggle([first, node]);
    setFirst(first === undefined ? node : undefined);
    return true;
  };
  const layers = useMemo(
    () =>
      first === undefined
        ? {}
        : { subject: { selection: { groups: [{ nodes: [first] }] }, ringed: [0] } },
    [first],
  );

  const it = job.value;
  const { values = new Float64Array(), trace = 0, ceiling = 0 } = it?.spectrum ?? {};
  const [zeros, isWhole] = [it?.frame.sizes.length ?? 0, values.length === count];
  const degreeAt = (at: number): number =>
    at % (count + 1) === 0 ? (it?.network.edges.degrees[at / (count + 1)] ?? 0) : 0;
  const entries =
    show === 'l'
      ? it?.matrix
      : it?.plain?.map((entry, at) => (show === 'd' ? degreeAt(at) : degreeAt(at) - entry));
  const blocks = [
    {
      heading: [
        `The eigenvalues add up to the diagonal${it?.form === 'plain' ? ', which is the sum of the degrees' : ''}`,
      ],
      formula: [
        `${values.length <= 6 ? Array.from(values, (value) => short(value, 3)).join(' + ') : 'Σλ'} = ${short(Number(trace.toPrecision(10)))}`,
      ],
    },
    {
      heading: [
        it?.form === 'plain' ? 'None is above twice the largest degree' : 'None is above 2',
      ],
      formula: [`${isWhole ? short(max(values) ?? 0) : 'λ'} ≤ ${short(ceiling)}`],
    },
  ];
  const sidebar = (
    <>
      <Panel name="controls">
        <Control name="form" />
        <div class="row">
          <span class="hint">Click two nodes, an edge or an entry to toggle that edge.</span>
          {text && (
            <button
              type="button"
              class="link small"
              onClick={() => changeSettings({ toggled: undefined })}
            >
              Start again
            </button>
          )}
        </div>
      </Panel>
      <Panel name="chart" class="grows">
        {it && (
          <Spectrum
            values={values}
            marked={zeros}
            rules={isWhole ? [{ y: ceiling, label: 'bound', tone: 'muted' }] : []}
          />
        )}
      </Panel>
      <Panel name="numbers">{it && <Blocks blocks={blocks} />}</Panel>
    </>
  );
  const caption = it && {
    headline: [
      `The graph has ${counted(zeros, 'component')}, and so ${counted(zeros, 'eigenvalue is', 'eigenvalues are')} 0.`,
    ],
    detail: [
      values[zeros] === undefined
        ? ''
        : `The next is ${short(values[zeros], 4)}. The nearer to 0 it is, the nearer a component is to falling apart.${isWhole ? '' : ` The lowest ${whole(values.length)} are shown.`}`,
    ],
  };
  return (
    <Lab
      network={it?.network ?? given}
      toolbar={<SettingTabs name="show" />}
      status={[job]}
      caption={caption}
      sidebar={sidebar}
      data={
        it && {
          title: 'Eigenvalues',
          about: 'The lowest first',
          rows: () => [
            ['rank', 'eigenvalue'],
            ...Array.from(values, (value, at) => [at + 1, value]),
          ],
        }
      }
    >
      {it && (
        <div class="pictures">
          <LabStage
            network={it.network}
            frame={it.frame}
            layers={layers}
            onNode={onNode}
            onEdge={toggle}
            edgeAction="Remove"
          />
          {entries && (
            <SquareView
              name="Matrix"
              title={show === 'l' ? LAPLACIANS[it.form] : TITLES[show]}
              headings={given.labels.map((label) => ({ text: label }))}
              values={entries}
              selects={(nodes) => ({ groups: [{ nodes }], edges: 'inside' })}
              onPick={toggle}
            />
          )}
        </div>
      )}
    </Lab>
  );
}
