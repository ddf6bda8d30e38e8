// What the structure lab shows for each measure.
import { greatestIndex, max } from 'd3-array';
import type { ComponentChildren } from 'preact';
import type { Caption } from '../../engine/methods/descriptor.ts';
import { over } from '../../engine/narration/formula.ts';
import { clipped, Names } from '../../engine/narration/names.ts';
import { capitalised, counted, fixed, say, whole } from '../../engine/narration/text.ts';
import type { Cliques, ClusteringData, Paths } from '../../engine/types.ts';
import { changeSettings, state } from '../../state/store.ts';
import { Communities } from '../../views/Communities.tsx';
import type { Mark } from '../../views/plot/model.ts';
import { Plot } from '../../views/plot/Plot.tsx';
import type { Layers } from '../../views/stage/scene.ts';
import type { Look } from '../kit/LabStage.tsx';
import { Control, setting } from '../kit/settings.tsx';

const MAX_TAGGED_NODES = 80;

export interface Shown {
  caption: Caption;
  figures: [string, string][];
  controls?: ComponentChildren;
  /** Fills the rest of the column. */
  body: ComponentChildren;
  layers?: Layers;
  /** A node of what is lit, which on a large graph is too small to find. */
  centreOn?: number;
}

function bars(
  name: string,
  xLabel: string,
  yLabel: string,
  marks: Mark[],
  first = 0,
): ComponentChildren {
  return (
    <Plot
      name={name}
      x={{
        label: xLabel,
        domain: [first - 0.6, (max(marks, (it) => it.x) ?? 1) + 0.6],
        isWhole: true,
      }}
      y={{ label: yLabel, domain: [0, 1.1 * (max(marks, (it) => it.y) || 1)] }}
      series={[
        {
          kind: 'bars',
          tone: 'accent',
          marks: marks.filter((it) => it.y > 0).map((it) => ({ ...it, width: 0.8 })),
        },
      ]}
    />
  );
}

const only = (nodes: number[]): Layers['emphasis'] => ({ groups: [{ nodes }], edges: 'inside' });

export function components({ network, frame }: Look): Shown {
  const [count, largest] = [frame.sizes.length, max(frame.sizes) ?? 0];
  return {
    caption: {
      headline: [
        count === 1
          ? 'The graph is one component: a path leads from any node to any other.'
          : `The graph falls into ${counted(count, 'component')}, with no edge between them.`,
      ],
      detail: [
        'Components are the coarsest groups. Modules are looked for inside them.',
        network.edges.weights.length > 0 ? ' “Inside” adds up weights.' : '',
      ],
    },
    figures: [
      ['Components', whole(count)],
      ['Nodes in the largest', whole(largest)],
    ],
    body: <Communities frame={frame} labels={network.labels} />,
  };
}

export function cliques({ network }: Look, { largest, counts, isComplete }: Cliques): Shown {
  const index = Math.min(setting<number>('clique'), largest.length) - 1;
  const [picked = [], total, bound] = [
    largest[index],
    counts.reduce((sum, it) => sum + it, 0),
    isComplete ? '' : 'at least ',
  ];
  return {
    caption: {
      headline: [`In this clique of ${whole(picked.length)}, every node is linked to every other.`],
      detail: [
        isComplete
          ? 'One missing edge spoils a clique, so they are too strict to serve as modules.'
          : 'This graph has too many cliques to list, and the search gave up. There may be larger ones.',
      ],
    },
    figures: [
      ['Maximal cliques', bound + whole(total)],
      ['Nodes in the largest', bound + whole(largest[0]?.length ?? 0)],
    ],
    layers: { emphasis: only(picked) },
    centreOn: picked[0],
    body: (
      <ul class="scroll picks" aria-label="The largest cliques">
        {largest.map((nodes, at) => (
          <li key={at}>
            <button
              type="button"
              class="pick"
              aria-pressed={at === index}
              onClick={() => changeSettings({ clique: at + 1 })}
            >
              <strong>{nodes.length}</strong>
              <span class="face">
                {nodes
                  .slice(0, 40)
                  .map((it) => clipped(network.labels[it]))
                  .join(', ')}
              </span>
            </button>
          </li>
        ))}
      </ul>
    ),
  };
}

export function cores(_: Look, numbers: Uint32Array): Shown {
  const deepest = max(numbers) ?? 0;
  const k = Math.min(setting<number | undefined>('core') ?? deepest, deepest);
  const nodes = [...numbers.keys()].filter((node) => numbers[node] >= k);
  const shells = Array.from({ length: deepest + 1 }, () => 0);
  for (const number of numbers) shells[number]++;
  const marks = shells.map((y, x) => ({
    x,
    y,
    isDimmed: x < k,
    about: `${counted(y, 'node')} of core number ${x}`,
    pick: () => changeSettings({ core: x }),
  }));
  return {
    caption: {
      headline: [
        `The ${k}-core has ${counted(nodes.length, 'node')}, each with at least ${counted(k, 'neighbour')} among them.`,
      ],
      detail: [
        `It is what is left when nodes with fewer than ${k} are peeled off, again and again.`,
      ],
    },
    figures: [
      ['Deepest core', whole(deepest)],
      [`Nodes in the ${k}-core`, whole(nodes.length)],
    ],
    centreOn: nodes.length < numbers.length / 50 ? nodes[0] : undefined,
    controls: <Control name="core" slider={[0, deepest, 1]} initial={deepest} />,
    layers: {
      emphasis: only(nodes),
      nodeTags: new Map(
        numbers.length > MAX_TAGGED_NODES ? [] : nodes.map((it) => [it, String(numbers[it])]),
      ),
    },
    body: bars('Core numbers', 'core number', 'Nodes', marks),
  };
}

export function clustering(
  { network, frame }: Look,
  { coefficients, triangles, pairs, mean, transitivity, density }: ClusteringData,
): Shown {
  const { node } = state.value;
  const picked = typeof node === 'number' && node < coefficients.length ? node : undefined;
  const { ends } = network.edges;
  const around =
    picked === undefined ? [] : [picked, ...ends.filter((_, at) => ends[at ^ 1] === picked)];
  const example = picked ?? greatestIndex(pairs) ?? 0;
  const name = new Names(network.labels, frame).node(example).full;
  const own =
    pairs[example] > 0
      ? say`${capitalised(name)} has ${counted(pairs[example], 'pair')} of neighbours, and ${whole(triangles[example])} of them ${triangles[example] === 1 ? 'is' : 'are'} linked: ${over(whole(triangles[example]), whole(pairs[example]))} = ${fixed(coefficients[example], 3)}.`
      : say`${capitalised(name)} has no two neighbours, so its coefficient counts as 0.`;
  const overall = `On average, ${fixed(100 * mean, 1)}% of the pairs of a node’s neighbours are linked. Chance would link ${fixed(100 * density, 1)}%.`;
  const tenths = Array.from({ length: 11 }, (_, tenth) =>
    [...coefficients.keys()].filter((it) => Math.round(10 * coefficients[it]) === tenth),
  );
  const marks = tenths.map((nodes, tenth) => ({
    x: tenth / 10,
    y: nodes.length,
    width: 0.08,
    about: `${counted(nodes.length, 'node')} near ${tenth / 10}`,
    selects: { groups: [{ nodes }] },
  }));
  return {
    caption:
      picked === undefined
        ? {
            headline: [overall],
            detail: ['A wider halo is a higher coefficient. Click a node to work its own out.'],
          }
        : { headline: own, detail: [overall] },
    figures: [
      ['Mean coefficient', fixed(mean)],
      ['Transitivity', fixed(transitivity)],
      ['Density', fixed(density)],
    ],
    layers:
      picked === undefined
        ? { nodeValues: coefficients }
        : {
            emphasis: only(around),
            subject: { selection: { groups: [{ nodes: [picked] }] }, ringed: [0] },
          },
    body: (
      <Plot
        name="Clustering coefficients"
        x={{ label: 'clustering coefficient', domain: [-0.06, 1.06] }}
        y={{ label: 'Nodes', domain: [0, 1.1 * (max(marks, (it) => it.y) || 1)], isWhole: true }}
        series={[{ kind: 'bars', tone: 'accent', marks: marks.filter((it) => it.y > 0) }]}
      />
    ),
  };
}

export function paths(_: Look, { mean, shares, isExact, sourceCount }: Paths): Shown {
  const marks = shares.map((share, x) => ({
    x,
    y: 100 * share,
    about: `${fixed(100 * share, 1)}% of the pairs are ${counted(x, 'step')} apart`,
  }));
  return {
    caption: {
      headline: [
        mean === undefined
          ? 'No two nodes are connected.'
          : `Two nodes are ${isExact ? '' : 'about '}${fixed(mean, 2)} steps apart on average.`,
      ],
      detail: [
        isExact
          ? 'Steps count edges, whatever their weight. Pairs with no path between them are left out.'
          : `This is an estimate, from ${whole(sourceCount)} nodes drawn at random.`,
      ],
    },
    figures: [
      ['Mean path length', mean === undefined ? '–' : fixed(mean)],
      ['Diameter', (isExact ? '' : 'at least ') + whole(shares.length - 1)],
    ],
    body: bars('Path lengths', 'steps', '% of the pairs', marks, 1),
  };
}
