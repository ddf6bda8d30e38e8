import { Graph } from 'modscope';
import { expect, test } from 'vitest';
import { galleryGraph, groupsOf, jsonOf } from './support.js';

const answers = jsonOf('reference/answers.json');

test.each(answers.random)('random weighted graph %# agrees with igraph and NetworkX', (answer) => {
  const graph = Graph.fromEdges(answer.nodes, answer.ends, answer.weights);
  for (const [resolution, modularity] of Object.entries(answer.modularity)) {
    expect(graph.modularity(answer.labels, { resolution: Number(resolution) })).toBeCloseTo(
      modularity,
      12,
    );
  }
  for (const method of ['girvan-newman', 'greedy']) {
    const run = graph.run(method);
    expect(run.modularity).toBeCloseTo(answer[method].best, 12);
    for (const [k, membership] of Object.entries(answer[method].cuts)) {
      expect(groupsOf(graph, run.cut(Number(k)))).toBe(groupsOf(graph, membership));
    }
  }
  expect(graph.run('greedy', { resolution: 1.5 }).modularity).toBeCloseTo(
    answer.greedyAtOneAndAHalf,
    12,
  );
});

test.each(Object.entries(answers.gallery))('Louvain on %s is as good as igraph’s', (id, answer) => {
  const graph = galleryGraph(id);
  expect([graph.nodeCount, graph.edgeCount]).toEqual([answer.nodes, answer.edges]);
  const scores = Array.from(
    { length: 200 },
    (_, seed) => graph.run('louvain', { seed }).modularity,
  );
  expect(scores.reduce((sum, it) => sum + it) / 200 / answer.meanLouvain).toBeGreaterThan(0.995);
});

test.each(['dolphins', 'lesmis', 'football', 'netscience'])(
  'the top betweenness on %s is igraph’s',
  (id) => {
    const [top] = galleryGraph(id).run('girvan-newman').replay.decision(0).candidates;
    expect(top.value / answers.gallery[id].topScore).toBeCloseTo(1, 12);
  },
);
