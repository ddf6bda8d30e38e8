// The labs and their settings. The menu, the controls and the links follow from these.
import { CENTRALITIES } from '../engine/centrality.ts';
import { generators } from '../engine/generators.ts';
import type { MethodName } from '../engine/methods/index.ts';
import { linkage } from '../engine/methods/linkage.ts';
import { between, oneOf, type Setting } from '../engine/options.ts';
import { SCORES } from '../labs/nodes/set-sheet.ts';
import {
  choice,
  count,
  DRAW_SEED,
  form,
  nodes,
  PAIR,
  recipe,
  source,
  text,
} from './lab-settings.ts';
import { readRecipe } from './recipe.ts';

export interface LabDescriptor {
  title: string;
  /** What it answers. */
  question: string;
  section: string;
  settings: Setting[];
  /** The menus of the header that have a bearing on it. */
  uses: ('graph' | 'method')[];
  /** The method's options that bear on it, although it has no control for them. */
  heeds?: string[];
  /** What it works on, if not on graphs alone. */
  input?: 'graph' | 'points' | 'any';
  /** What it opens with, if not the karate club and Louvain. */
  graph?: string;
  method?: MethodName;
}

const [POINTS, SPECTRA] = ['Points and trees', 'Spectra'];
const [MODULARITY, GRAPHS, LIMITS, JUDGING] = [
  'Modularity',
  'Graphs',
  'The limits of Q',
  'Judging a clustering',
];

export const labs = {
  paint: {
    title: 'Paint',
    question: 'How high a Q can you paint?',
    heeds: ['resolution'],
    section: MODULARITY,
    uses: ['graph'],
    settings: [
      choice(
        'show',
        'View',
        ['graph', 'Graph'],
        ['matrix', 'Matrix'],
        ['modules', 'Modules'],
        ['notation', 'Notation'],
      ),
      choice('score', 'Score', ['modularity', 'Modularity'], ['inside', 'Edges inside']),
      PAIR,
    ],
  },
  notation: {
    title: 'Three notations',
    question: 'How is a partition written down?',
    input: 'any',
    section: MODULARITY,
    uses: ['graph', 'method'],
    settings: [
      source('of', 'Partition', 'run'),
      choice(
        'show',
        'Notation',
        ['vector', 'Vector'],
        ['sets', 'Sets'],
        ['u', 'U'],
        ['uut', 'UUᵀ'],
        ['utu', 'UᵀU'],
      ),
    ],
  },
  configuration: {
    title: 'Configuration model',
    question: 'What would chance do with these degrees?',
    section: MODULARITY,
    uses: ['graph'],
    settings: [
      count('draws', 'Draws', 0, 1e5, [0, 1000, 1]),
      choice('cut', 'Edges', [false, 'Whole'], [true, 'Cut']),
      PAIR,
      DRAW_SEED,
    ],
  },
  significance: {
    title: 'Is this Q real?',
    question: 'Would a rewired graph score as much?',
    section: MODULARITY,
    uses: ['graph', 'method'],
    settings: [
      count('draws', 'Rewirings', 1000, 1e5, [100, 5000, 100]),
      count('draw', 'Rewiring shown', 1, 1e5, [1, 100, 1]),
      DRAW_SEED,
    ],
  },
  generators: {
    title: 'Generators',
    question: 'What do graphs with and without groups look like?',
    section: GRAPHS,
    uses: [],
    settings: [
      recipe('sbm'),
      choice('show', 'View', ['graph', 'Graph'], ['matrix', 'Matrix']),
      choice(
        'colour',
        'Colours',
        ['planted', 'Planted'],
        ['second', 'Second level'],
        ['louvain', 'Louvain'],
        ['none', 'None'],
      ),
    ],
  },
  structure: {
    title: 'Structure',
    question: 'What is dense, short of a module?',
    section: GRAPHS,
    uses: ['graph'],
    settings: [
      choice(
        'show',
        'Measure',
        ['components', 'Components'],
        ['cliques', 'Cliques'],
        ['cores', 'Cores'],
        ['clustering', 'Clustering'],
        ['paths', 'Paths'],
      ),
      { ...count('core', 'k', 0, 1e6, [0, 10, 1]), initial: undefined },
      count('clique', 'Clique', 1, 100, [1, 100, 1]),
    ],
  },
  roles: {
    title: 'Roles',
    question: 'Which nodes are hubs, and which connect modules?',
    section: GRAPHS,
    uses: ['graph', 'method'],
    settings: [source('of', 'Modules', 'run')],
  },
  centrality: {
    title: 'Centrality',
    question: 'Which nodes matter most?',
    section: GRAPHS,
    uses: ['graph'],
    settings: [
      choice('measure', 'Measure', ...Object.entries(CENTRALITIES)),
      { ...count('round', 'Round', 0, 1e6, [0, 20, 1]), initial: undefined },
      { name: 'alpha', label: 'α', ...between(0, 1e150) },
    ],
  },
  hierarchy: {
    title: 'Hierarchy',
    question: 'What is inside a module?',
    section: MODULARITY,
    uses: ['graph', 'method'],
    graph: 'brain',
    settings: [
      choice('split', 'Sub-modules', ['tree', 'From the tree'], ['own', 'On its own']),
      count('levels', 'Open all, levels', 0, 20, [0, 4, 1]),
      nodes('opened', 'Opened', ''),
    ],
  },
  resolution: {
    title: 'Resolution limit',
    question: 'When does Q merge two perfect groups?',
    section: LIMITS,
    uses: [],
    settings: generators['ring-of-cliques'].options.map((it) => ({
      ...it,
      ...between(it.slider?.[0] ?? 0, it.name === 'cliques' ? 500 : 100, 1),
    })),
  },
  gamma: {
    title: 'Sweep of γ',
    question: 'Which scale does Q look at?',
    section: LIMITS,
    uses: ['graph', 'method'],
    settings: [],
  },
  size: {
    title: 'Q against size',
    question: 'How much does a graph without groups score?',
    section: LIMITS,
    uses: ['graph'],
    settings: [
      {
        ...count('degree', 'Mean degree', 4, 30, [2, 20, 2]),
        ...oneOf(...Array.from({ length: 15 }, (_, it) => 2 * it + 2)),
        expects: 'an even number from 2 to 30',
      },
    ],
  },
  seeds: {
    title: 'Many seeds',
    question: 'How much does the answer depend on luck?',
    heeds: ['resolution', 'sweeps'],
    section: LIMITS,
    uses: ['graph'],
    settings: [
      count('runs', 'Seeds', 200, 5000, [20, 1000, 10]),
      { ...count('pick', 'Seed shown', 1, 5000, [1, 200, 1]), initial: undefined },
    ],
  },
  compare: {
    title: 'Compare',
    question: 'How far do two clusterings agree?',
    input: 'any',
    section: JUDGING,
    uses: ['graph', 'method'],
    settings: [
      choice(
        'input',
        'Input',
        ['graph', 'On the graph'],
        ['table', 'Typed table'],
        ['covers', 'Typed covers'],
      ),
      source('a', 'Rows', 'run'),
      source('b', 'Columns', 'truth'),
      choice(
        'measure',
        'Measure',
        ['ari', 'ARI'],
        ['matching', 'Matching'],
        ['rand', 'Rand'],
        ['jaccard', 'Jaccard'],
        ['f', 'F'],
        ['vi', 'VI'],
        ['nmi', 'NMI'],
        ['ami', 'AMI'],
        ['distance', 'Generalised'],
        ['omega', 'Omega'],
      ),
      choice('phi', 'φ(x)', ['pairs', 'x(x − 1)/2'], ['entropy', 'x ln x'], ['square', 'x²']),
      text('table', 'Counts, one row a line', '12,6,0,0/0,0,11,0/0,0,0,5'),
      text('first', 'Cover U, one group a line', '0,3,4/1,2,3/2,3,4'),
      text('second', 'Cover V, one group a line', '0,3,4/1/2,3'),
    ],
  },
  methods: {
    title: 'All methods',
    question: 'What does each method make of this graph?',
    heeds: ['resolution'],
    section: JUDGING,
    uses: ['graph'],
    settings: [],
  },
  scores: {
    title: 'Scores of a set',
    question: 'How good a community is this?',
    section: JUDGING,
    uses: ['graph'],
    graph: 'one-cut',
    settings: [
      nodes('set', 'Members', '1,2,3,4,5'),
      choice(
        'score',
        'Score',
        ...Object.entries(SCORES).map(([name, it]): [string, string] => [name, it.title]),
      ),
    ],
  },
  chance: {
    title: 'Random labels',
    question: 'What does a clustering that knows nothing score?',
    section: JUDGING,
    uses: [],
    settings: [
      count('items', 'Items', 100, 1e5, [20, 1000, 10]),
      count('classes', 'True classes', 5, 1e3, [2, 20, 1]),
    ],
  },
  benchmark: {
    title: 'Benchmark',
    question: 'How much mixing can each method take?',
    section: JUDGING,
    uses: [],
    settings: [
      {
        ...recipe('lfr,nodes:120'),
        expects: 'sbm, lfr or farz with its options',
        accepts: (it) =>
          generators[readRecipe(String(it)).name].options.some(({ name }) => name === 'mixing'),
      },
      count('runs', 'Graphs for each mixing', 5, 100, [1, 20, 1]),
      choice('measure', 'Agreement', ['ari', 'ARI'], ['nmi', 'NMI'], ['ami', 'AMI']),
      choice('show', 'Charts', ['all', 'All'], ['time', 'Time alone']),
      text(
        'without',
        'Methods left out',
        'local,linkage,max-spacing,spectral,top-leaders,link-clustering',
      ),
    ],
  },
  distances: {
    title: 'Distances',
    question: 'What does “near” mean?',
    section: POINTS,
    uses: ['graph'],
    input: 'points',
    graph: 'blobs',
    method: 'linkage',
    settings: [
      choice('input', 'Input', ['points', 'Points'], ['profiles', 'Typed profiles']),
      count('nearest', 'Nearest points', 10, 1e4, [1, 40, 1]),
      text('profiles', 'Profiles, one a line', '1,2,3/1,3,2/2,3,1'),
    ],
  },
  linkages: {
    title: 'Four linkages',
    question: 'How far apart are two groups?',
    section: POINTS,
    uses: ['graph'],
    input: 'any',
    graph: 'chain',
    method: 'linkage',
    settings: [count('groups', 'Groups', 2, 1e4, [1, 12, 1])],
  },
  cost: {
    title: 'The cost of linkage',
    question: 'What do twice the points cost?',
    section: POINTS,
    uses: [],
    settings: [{ ...linkage.options[0], name: 'rule' }],
  },
  spacing: {
    title: 'Spacing',
    question: 'Can you keep groups further apart than Kruskal?',
    section: POINTS,
    uses: ['graph'],
    input: 'any',
    graph: 'blobs',
    method: 'linkage',
    settings: [],
  },
  laplacian: {
    title: 'The Laplacian',
    question: 'What do its eigenvalues say?',
    section: SPECTRA,
    uses: ['graph'],
    graph: 'five-nodes',
    settings: [
      choice('show', 'Matrix', ['l', 'L'], ['a', 'A'], ['d', 'D']),
      form('plain'),
      text('toggled', 'Toggled edges', '', 'pairs such as 1-2,3-4', (it) =>
        /^(\d{1,7}-\d{1,7}(,|$))*$/.test(it),
      ),
    ],
  },
  smoothness: {
    title: 'xᵀLx',
    question: 'How smooth are these values?',
    section: SPECTRA,
    uses: ['graph'],
    graph: 'five-nodes',
    settings: [
      text('x', 'Values', '0.5,-0.5,0,1,-1', 'numbers from -1 to 1', (it) =>
        it.split(',').every((value) => Math.abs(Number(value)) <= 1),
      ),
    ],
  },
  fiedler: {
    title: 'The Fiedler vector',
    question: 'Where does an eigenvector cut?',
    section: SPECTRA,
    uses: ['graph'],
    settings: [
      choice(
        'show',
        'View',
        ['graph', 'Graph'],
        ['line', 'Along the vector'],
        ['matrix', 'Matrix'],
      ),
      count('vector', 'Eigenvector', 2, 100, [1, 12, 1]),
      form('plain'),
      choice(
        'split',
        'Split',
        ['none', 'None'],
        ['sign', 'By sign'],
        ['median', 'At the median'],
        ['cut', 'Least cut'],
        ['ratio', 'Least ratio cut'],
        ['normalised', 'Least normalised cut'],
      ),
      { ...count('side', 'Above the threshold', 1, 2e6, [1, 10, 1]), initial: undefined },
    ],
  },
  neighbours: {
    title: 'Points to a graph',
    question: 'Which points should be linked?',
    section: SPECTRA,
    uses: ['graph'],
    input: 'points',
    graph: 'moons',
    method: 'linkage',
    settings: [
      choice('kind', 'Graph', ['neighbours', 'Neighbours'], ['gaussian', 'Gaussian']),
      { ...count('neighbours', 'Neighbours', 10, 1e4, [1, 40, 1]), initial: undefined },
      { name: 'sigma', label: 'Width σ', ...between(1e-100, 1e100) },
      { ...count('groups', 'Groups k', 1, 100, [1, 12, 1]), initial: undefined },
      form('random-walk'),
      choice('colour', 'Colours', ['spectral', 'Spectral'], ['none', 'No colours']),
    ],
  },
} satisfies Record<string, LabDescriptor>;

export type LabName = keyof typeof labs;

export function settingsOf(lab: LabName | undefined): Setting[] {
  return lab ? labs[lab].settings : [];
}
