// The exercises. What each one asks is in exercises.ts, which runs in a worker.

export const LEVELS = [1, 2, 3] as const;
export type Level = (typeof LEVELS)[number];

export interface ExerciseDescriptor {
  title: string;
  about: string;
  section: string;
  /** The lesson that teaches it. */
  lesson: string;
  /** What each level is called. */
  sizes: [string, string, string];
  /** Whether a teacher's own graph can take the place of a generated one. */
  takesGraph?: boolean;
  /** The gallery graph of a level that has one. */
  graphs?: Partial<Record<Level, string>>;
}

const [PERFORM, COMPUTE, BUILD] = ['Perform the method', 'Compute by hand', 'Build something'];
const NODES: ExerciseDescriptor['sizes'] = ['6 nodes', '8 nodes', '11 nodes'];
const TABLES: ExerciseDescriptor['sizes'] = ['2 × 2', '2 × 3', '3 × 4'];
const POINTS: ExerciseDescriptor['sizes'] = ['5 points', '7 points', '9 points'];
const onGraph = { sizes: NODES, takesGraph: true };

const all = {
  'girvan-newman': {
    title: 'Girvan–Newman removals',
    about: 'Find the busiest edge, remove it, and count again.',
    section: PERFORM,
    lesson: 'girvan-newman',
    ...onGraph,
  },
  greedy: {
    title: 'Greedy merges',
    about: 'Take the merge that raises Q most, again and again.',
    section: PERFORM,
    lesson: 'greedy',
    ...onGraph,
  },
  louvain: {
    title: 'A Louvain sweep',
    about: 'Move each node in turn, and then fold the communities.',
    section: PERFORM,
    lesson: 'louvain',
    ...onGraph,
  },
  linkage: {
    title: 'Linkage merges',
    about: 'Merge the two nearest groups, again and again.',
    section: PERFORM,
    lesson: 'linkage',
    sizes: POINTS,
  },
  'top-leaders': {
    title: 'A TopLeaders round',
    about: 'Give each node to its closest leader, and then hold the elections.',
    section: PERFORM,
    lesson: 'other-views',
    ...onGraph,
  },
  modularity: {
    title: 'Modularity',
    about: 'Work out Q for a given partition.',
    section: COMPUTE,
    lesson: 'modularity',
    ...onGraph,
  },
  gain: {
    title: 'The gain of a move',
    about: 'Work out how Q changes when one node moves.',
    section: COMPUTE,
    lesson: 'louvain',
    ...onGraph,
  },
  betweenness: {
    title: 'An edge’s betweenness',
    about: 'Count the shortest paths that cross it.',
    section: COMPUTE,
    lesson: 'girvan-newman',
    ...onGraph,
  },
  ari: {
    title: 'The adjusted Rand index',
    about: 'Count pairs in a contingency table.',
    section: COMPUTE,
    lesson: 'agreement',
    sizes: TABLES,
  },
  nmi: {
    title: 'Normalised mutual information',
    about: 'Work out three entropies from a table.',
    section: COMPUTE,
    lesson: 'agreement',
    sizes: TABLES,
  },
  spacing: {
    title: 'Spacing',
    about: 'Find how far apart k groups can be.',
    section: COMPUTE,
    lesson: 'spacing',
    sizes: POINTS,
  },
  'quadratic-form': {
    title: 'xᵀLx',
    about: 'Add up the squared differences over the edges.',
    section: COMPUTE,
    lesson: 'spectral',
    ...onGraph,
  },
  centrality: {
    title: 'A centrality',
    about: 'Work out a node’s closeness, harmonic centrality or betweenness.',
    section: COMPUTE,
    lesson: 'centrality',
    ...onGraph,
  },
  conductance: {
    title: 'Conductance',
    about: 'Weigh a cut against the smaller side.',
    section: COMPUTE,
    lesson: 'local',
    ...onGraph,
  },
  'normalised-cut': {
    title: 'The normalised cut',
    about: 'Weigh a cut against both sides.',
    section: COMPUTE,
    lesson: 'local',
    ...onGraph,
  },
  'link-similarity': {
    title: 'The similarity of two edges',
    about: 'Compare the neighbours of their far ends.',
    section: COMPUTE,
    lesson: 'overlap',
    ...onGraph,
  },
  'beat-greedy': {
    title: 'Beat greedy merging',
    about: 'Paint a partition with a higher Q than its answer.',
    section: BUILD,
    lesson: 'greedy',
    sizes: ['Karate club', '14 nodes', '22 nodes'],
    graphs: { 1: 'karate' },
  },
  ring: {
    title: 'When pairs win',
    about: 'Find the length at which Q merges the cliques of a ring.',
    section: BUILD,
    lesson: 'limits',
    sizes: ['A plain ring', 'With a distant clique', 'With γ'],
  },
  'three-zeros': {
    title: 'Three zero eigenvalues',
    about: 'Remove edges until the Laplacian has them.',
    section: BUILD,
    lesson: 'spectral',
    sizes: NODES,
  },
} satisfies Record<string, ExerciseDescriptor>;

export type ExerciseName = keyof typeof all;
export const exercises: Record<ExerciseName, ExerciseDescriptor> = all;

/** The most that anyone would work by hand. */
export const MAX_OWN = { nodes: 40, edges: 100 };
