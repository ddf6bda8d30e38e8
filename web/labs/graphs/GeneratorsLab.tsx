import { batch } from '@preact/signals';
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { Tabs } from '../../controls/Tabs.tsx';
import { generatorNamed } from '../../engine/generators.ts';
import { slotsPerNode } from '../../engine/labels.ts';
import type { Caption } from '../../engine/methods/descriptor.ts';
import { communities, counted, fixed } from '../../engine/narration/text.ts';
import { PLANTED } from '../../engine/planted.ts';
import type { Planted } from '../../engine/types.ts';
import { Panel } from '../../explorer/Column.tsx';
import { unpainted } from '../../state/painting.ts';
import { readRecipe } from '../../state/recipe.ts';
import { changeSettings, chooseGraph, openLab, update } from '../../state/store.ts';
import { itemsOf } from '../../views/items.ts';
import { Matrix } from '../../views/Matrix.tsx';
import { useJob } from '../kit/job.ts';
import { Figures, Lab } from '../kit/Lab.tsx';
import { LabStage, type Look } from '../kit/LabStage.tsx';
import { SettingTabs, setting } from '../kit/settings.tsx';
import { RecipeForm } from './RecipeForm.tsx';

/** Long enough to follow the rows as they sort themselves. */
const SORTING_MS = 1_600;

interface Made extends Look {
  planted: Planted;
  colour: string;
  ari?: number;
}

function captionOf({ network, frame, planted, colour, ari }: Made): Caption {
  const [groups, q] = [frame.sizes.length, `Q = ${fixed(frame.modularity ?? 0)}`];
  const [summary] = network.notes;
  if (frame.modularity === undefined)
    return { headline: ['This graph has no edges.'], detail: [summary] };
  if (colour === 'none')
    return {
      headline: [
        `${counted(network.ids.length, 'node')}, in the order of their numbers. Are there groups?`,
      ],
      detail: [summary],
    };
  if (colour === 'louvain')
    return {
      headline: [`Louvain finds ${communities(groups)}, with ${q}.`],
      detail: [
        ari === undefined
          ? 'None were planted: a method finds communities in any graph.'
          : `Against the planted groups, its ARI is ${fixed(ari, 3)}.`,
      ],
    };
  const overlapping = planted.cover && planted.cover.flat().length - network.ids.length;
  return {
    headline: [
      `The ${counted(groups, colour === 'second' ? 'group' : 'planted group')}${colour === 'second' ? ' of the second level' : ''} ${groups === 1 ? 'has' : 'have'} ${q}.`,
    ],
    detail: [
      overlapping
        ? `Each node has the colour of its first group. A halo marks those in several.`
        : summary,
    ],
  };
}

export function GeneratorsLab(): VNode {
  const [key, wanted, show] = ['make', 'colour', 'show'].map((it) => setting<string>(it));
  const generated = useJob(undefined, (api) => api.generateNetwork(key), [key]);
  const given = generated.value;
  const job = useJob(
    given?.network,
    given &&
      (async (api): Promise<Made> => {
        const { network, planted } = given;
        const truth = planted.truth.length > 0 ? planted.truth : undefined;
        const colour = wanted === 'second' && planted.second.length === 0 ? 'planted' : wanted;
        const groups = { planted: truth, second: planted.second }[colour];
        if (colour !== 'louvain')
          return {
            ...given,
            colour: groups ? colour : 'none',
            frame: await api.paint(groups ?? unpainted(network.ids.length)),
          };
        const found = slotsPerNode(await api.answer({ method: 'louvain', options: {} }));
        const frame = await api.paint(await api.slotsOf(found, truth));
        return {
          ...given,
          colour,
          frame,
          ari: truth && (await api.compare(truth, frame.membership)).ari,
        };
      }),
    [wanted],
  );
  const it = job.value;
  const items = useMemo(() => it && itemsOf(it.network, it.frame), [it]);
  const layers = useMemo(() => {
    const counts = new Uint8Array(it?.network.ids.length ?? 0);
    for (const node of it?.planted.cover?.flat() ?? []) counts[node]++;
    return {
      nodeValues: Float64Array.from(counts, (groups) =>
        groups > 1 && it?.colour === 'planted' ? 0.5 : 0,
      ),
    };
  }, [it]);
  const hasTruth = (it?.planted.truth.length ?? 0) > 0;
  const colours: (false | [string, string])[] = [
    hasTruth && ['planted', 'Planted'],
    (it?.planted.second.length ?? 0) > 0 && [
      'second',
      generatorNamed(readRecipe(it?.network.key ?? key).name).second ?? '',
    ],
    ['louvain', 'Louvain'],
    ['none', 'No colours'],
  ];
  const explore = (): void => {
    batch(() => {
      chooseGraph(key);
      update({ truth: hasTruth ? PLANTED : undefined });
      openLab(undefined);
    });
  };
  const sidebar = (
    <>
      <Panel name="controls" class="grows">
        <div class="scroll form">
          <RecipeForm />
        </div>
      </Panel>
      <Panel name="numbers">
        {it && !generated.error && (
          <Figures
            figures={[
              ['Realised mean degree', fixed(it.planted.degree, 2)],
              [
                'Realised mixing',
                it.planted.mixing === undefined ? '–' : fixed(it.planted.mixing, 3),
              ],
            ]}
          />
        )}
        <div class="row">
          <button
            type="button"
            class="primary"
            disabled={Boolean(generated.error)}
            onClick={explore}
          >
            Explore this graph
          </button>
          <span class="hint">The other labs then use it too.</span>
        </div>
      </Panel>
    </>
  );
  const toolbar = (
    <>
      <Tabs
        label="Colours"
        tabs={colours.filter((tab) => tab !== false)}
        current={it?.colour}
        onChoose={(colour) => changeSettings({ colour })}
      />
      <SettingTabs name="show" />
    </>
  );
  return (
    <Lab
      network={it?.network}
      toolbar={toolbar}
      status={generated.error ? [generated] : [generated, job]}
      caption={it && captionOf(it)}
      sidebar={sidebar}
    >
      {it && items && (
        <div class="pictures">
          <LabStage key={show} network={it.network} frame={it.frame} layers={layers} />
          {show === 'matrix' && (
            <Matrix
              items={items}
              frame={it.frame}
              name="Matrix"
              title={`Adjacency matrix, ordered by ${it.colour === 'none' ? 'node number' : 'colour'}`}
              duration={SORTING_MS}
            />
          )}
        </div>
      )}
    </Lab>
  );
}
