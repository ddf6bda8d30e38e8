// The part of a worker that sets exercises and marks them. Marking is a replay of the answers.
import { randomLcg } from 'd3-random';
import { Graph } from '../engine/graph.ts';
import { letter } from '../engine/narration/names.ts';
import { type Network, rounded } from '../session/network.ts';
import { restore, type SavedGraph, save, toJson } from '../session/saved-graph.ts';
import { beatGreedy, ring } from './building.ts';
import { type ExerciseName, type Level, MAX_OWN } from './catalogue.ts';
import { ari, betweenness, gain, modularity, nmi } from './computing.ts';
import { linkage, quadraticForm, spacing, threeZeros } from './geometry.ts';
import { clearestLayout } from './graphs.ts';
import { type Exercise, type Instance, type Row, SKIPPED } from './model.ts';
import { centrality, conductance, linkSimilarity, normalisedCut, topLeaders } from './nodes.ts';
import { girvanNewman, greedy, louvain } from './performing.ts';

const EXERCISES: Record<ExerciseName, Exercise> = {
  'girvan-newman': girvanNewman,
  greedy,
  louvain,
  modularity,
  gain,
  betweenness,
  ari,
  nmi,
  'beat-greedy': beatGreedy,
  ring,
  linkage,
  spacing,
  'quadratic-form': quadraticForm,
  'three-zeros': threeZeros,
  'top-leaders': topLeaders,
  centrality,
  conductance,
  'normalised-cut': normalisedCut,
  'link-similarity': linkSimilarity,
};
/** An instance can come from a file. No exercise sets one that is larger. */
const LIMITS = { nodes: 2 * MAX_OWN.nodes, edges: 3 * MAX_OWN.edges, givenLength: 400 };

export interface Worked {
  network?: Network;
  /** One for each answer, and then the next question if there is one. */
  rows: Row[];
  count: number;
}

function graphOf({ edges, ids, labels }: Omit<Network, 'key'>): Graph {
  return new Graph({
    edges,
    nodes: { ids, labels, attributes: [], positions: new Float64Array() },
  });
}

/** Links name instances by their seed, so tests freeze what a seed gives. */
function setExercise(
  exercise: ExerciseName,
  level: Level,
  seed: number,
  own?: SavedGraph,
): Instance {
  // Seeds that are near each other give first numbers that are near each other.
  const random = randomLcg(Math.imul(seed, 0x9e3779b1) >>> 1);
  for (let warmUp = 0; warmUp < 3; warmUp++) random();
  const shared = own && graphOf(restore(own));
  const { graph, given } = EXERCISES[exercise].make({
    level,
    below: (bound) => Math.floor(random() * bound),
    graph: shared,
  });
  if (!graph || graph === shared) return { exercise, given, graph: graph && own };
  const ids = graph.ids.map((_, node) => String(node + 1));
  const { points } = graph.data.edges;
  const positions = rounded(
    points
      ? points.values.map((it, at) => (at % 2 === 0 ? it : -it))
      : (graph.positions ?? clearestLayout(graph)),
  );
  const saved = save({
    title: 'The exercise’s graph',
    ids,
    labels: points ? ids.map((_, node) => letter(node).toLowerCase()) : ids,
    edges: graph.data.edges,
    positions,
    attributes: [],
    notes: [],
  });
  return { exercise, given, graph: JSON.parse(toJson(saved)) };
}

/** Without answers, it takes a right one at every question. */
function workExercise({ exercise, graph: saved, given }: Instance, answers?: string[]): Worked {
  const network = saved && { ...restore(saved), key: '' };
  const graph = network ? graphOf(network) : Graph.fromEdges(0, []);
  if (
    graph.nodeCount > LIMITS.nodes ||
    graph.edgeCount > LIMITS.edges ||
    JSON.stringify(given).length > LIMITS.givenLength
  )
    throw new Error('The exercise is larger than any that is set.');
  const { count: countOf, pose } = EXERCISES[exercise];
  const [count, rows] = [countOf(graph, given), [] as Row[]];
  while (rows.length < Math.min(count, (answers?.length ?? count) + 1)) {
    const { judge, ...row } = pose(
      graph,
      given,
      rows.map((it) => it.answer ?? SKIPPED),
    );
    const answer = answers ? answers[rows.length] : row.right;
    rows.push(answer === undefined ? row : { ...row, answer, ...judge(answer) });
  }
  return { network, rows, count };
}

export const practiceJobs = { setExercise, workExercise };
