import { modularityTerm, type Verdict } from '../narration/caption.ts';
import { communities, counted, fixed, say, short } from '../narration/text.ts';
import { between, choiceOf, type OptionDescriptor, RESOLUTION_SHOWN, SEED } from '../options.ts';
import type { Candidate, Decision, Laplacian } from '../types.ts';
import type { Caption, Context, MethodDescriptor } from './descriptor.ts';

const [BUILD, CHOOSE, EMBED, SEEDING, ROUND, STOP] = [0, 1, 2, 3, 4, 5];

export const LAPLACIANS: Record<Laplacian, string> = {
  'random-walk': 'D⁻¹L',
  symmetric: 'D^−½ L D^−½',
  plain: 'L = D − A',
};

const SCALINGS: Record<Laplacian, string> = {
  'random-walk': ' Here each row is divided by its degree.',
  symmetric: ' Here each entry is divided by the roots of both degrees.',
  plain: '',
};

export const LAPLACIAN: OptionDescriptor = {
  name: 'laplacian',
  label: 'Laplacian',
  help: 'The first two balance the groups by their degrees, and the plain one by their sizes.',
  ...choiceOf(['random-walk', 'Random walk'], ['symmetric', 'Symmetric'], ['plain', 'Plain']),
};

const kOf = ({ choice }: Candidate): number => choice[0] + 1;

function narrate({ taken, favourite, decision, value }: Verdict): Caption {
  const k = kOf(taken);
  if (taken !== favourite)
    return {
      headline: say`By your choice k = ${k}, with a gap of ${value(taken)}.`,
      detail: say`The widest gap, ${value(favourite)}, would give k = ${kOf(favourite)}.`,
    };
  return {
    headline: say`The widest gap (${value(taken)}) follows eigenvalue ${k}, which suggests k = ${k}.`,
    detail: [
      decision.bestCount > 1
        ? 'Other gaps are as wide, and the lowest k wins a tie.'
        : 'Each low eigenvalue stands for a group that few edges leave. This is also called the spectral gap.',
    ],
  };
}

function interlude({ outcome }: Decision, { frame: { step }, outline, options }: Context): Caption {
  const { laplacian = 'random-walk' } = options;
  const k = outline.dendrogram.cutCounts.at(-1) ?? 0;
  const last = outline.changes.lastIndexOf(step) + 1;
  const moves = last - outline.changes.indexOf(step);
  const [headline, detail] =
    [
      [
        `First comes the Laplacian, ${LAPLACIANS[laplacian]}.`,
        `L has the degrees on its diagonal, and minus the weight for each edge.${SCALINGS[laplacian]}`,
      ],
      [
        `With k = ${k}, the ${counted(k, 'lowest eigenvalue')} and their eigenvectors are used.`,
        'A wide gap after them is a sign that k fits the graph.',
      ],
      [
        `Each node gets ${counted(k, 'coordinate')}: its entries in those eigenvectors.`,
        `Well connected nodes land close together.${laplacian === 'symmetric' ? ' Each row is scaled to length 1.' : ''} The colours show the second.`,
      ],
      [
        `k-means starts from ${counted(k, 'centre')}, at nodes that lie far apart.`,
        'Of four such starts, this is the one that ends best.',
      ],
      ['Every node joins its nearest centre.', 'Each centre then moves to the mean of its nodes.'],
    ][step] ??
    (outcome.kind === 'aggregate'
      ? [
          'No node has a nearer centre, so k-means stops.',
          'Its scatter is the sum of the squared distances to the centres.',
        ]
      : [
          `In round ${step - SEEDING}, ${counted(moves, 'node changes', 'nodes change')} to a nearer centre.`,
          `The scatter falls to ${short(outline.measures[last - 1], 3)}.`,
        ]);
  return { headline: [headline], detail: [detail] };
}

export const spectral: MethodDescriptor = {
  title: 'Spectral',
  summary: 'Eigenvectors of the Laplacian turn nodes into points, which k-means groups.',
  family: 'By distance',
  options: [
    {
      name: 'k',
      label: 'Groups k',
      help: 'Leave it empty to go by the widest gap between the low eigenvalues.',
      increment: 1,
      ...between(1, 100, 1),
    },
    LAPLACIAN,
    { ...SEED, help: 'It draws the centres that k-means starts from.' },
    RESOLUTION_SHOWN,
  ],
  select: ({ k, laplacian = 'random-walk', seed }) => ({ spectral: { k, laplacian, seed } }),
  stepSizes: [{ name: 'step' }],

  pseudocode: ({ laplacian = 'random-walk' }) => [
    `Build the Laplacian ${LAPLACIANS[laplacian]}`,
    'Find its k lowest eigenvectors',
    'Take them as the nodes’ coordinates',
    'Choose k centres',
    'Give each node to its nearest centre',
    'Move the centres, and repeat 5 until still',
  ],
  lines(decision, { frame: { step } }) {
    if (!decision || decision.outcome.kind === 'aggregate') return [STOP];
    return step > ROUND ? [STOP, ROUND] : [[BUILD, CHOOSE, EMBED, SEEDING, ROUND][step]];
  },
  narrate,
  interlude,
  conclude: ({ frame }) => ({
    headline: say`Spectral clustering ends with ${communities(frame.sizes.length)} and Q = ${modularityTerm(frame.modularity ?? 0)}.`,
    detail: ['It seeks a small cut between balanced groups, and never looks at Q.'],
  }),

  riddle: () => ['How many groups do these eigenvalues suggest?'],
  question: () => ['The gap after the k-th eigenvalue'],
  hint: 'Click a gap to see its eigenvalues, or a k to use it.',
  candidateName: (candidate) => [`k = ${kOf(candidate)}`],
  selects: () => ({ groups: [] }),
  subjects: [],
  decimals: 3,
  formatValue: fixed,
  openChoice: ({ choice: [last] }, _context, _decision, { spectrum } = { spectrum: [] }) =>
    spectrum[last + 1] === undefined
      ? undefined
      : {
          title: [`The gap after eigenvalue ${last + 1}`],
          blocks: [
            {
              heading: ['The lowest eigenvalues, counted from 1'],
              formula: [spectrum.map((it) => short(it, 4)).join(',  ')],
            },
            {
              heading: [`Eigenvalue ${last + 2}, less eigenvalue ${last + 1}`],
              formula: [
                `${short(spectrum[last + 1])} − ${short(spectrum[last])} = ${short(spectrum[last + 1] - spectrum[last])}`,
              ],
            },
          ],
          legend: [],
        },
  measure: { name: 'Scatter' },
  sketch: { name: 'Spectrum', square: 'The Laplacian', isNeeded: true },
};
