import { Graph, significance, sweepResolution } from 'modscope';
import { expect, test } from 'vitest';
import { caseGraph, galleryGraph, groupsOf, jsonOf } from './support.js';

const { structure, optima } = jsonOf('reference/labs.json');
const karate = galleryGraph('karate');

test.each(Object.entries(structure))('the structure of %s is what NetworkX finds', (id, known) => {
  const graph = galleryGraph(id);
  expect(Object.fromEntries(graph.ids.map((it, node) => [it, graph.cores()[node]]))).toEqual(
    known.cores,
  );
  expect(graph.clustering().mean).toBeCloseTo(known.clustering, 12);
  expect(graph.clustering().transitivity).toBeCloseTo(known.transitivity, 12);
  expect(graph.paths().mean).toBeCloseTo(known.meanPath, 12);
  expect(graph.paths().shares).toHaveLength(known.diameter + 1);
  expect(graph.cliques()).toMatchObject({ counts: known.cliques, isComplete: true });
  expect(graph.cliques().largest[0]).toHaveLength(known.cliques.length - 1);
});

test('structure survives loops, isolated nodes and no edges', () => {
  const graph = caseGraph('greedy-disconnected.gml');
  expect(groupsOf(graph, graph.components())).toBe('a b c | d e f | g h | i');
  expect(graph.paths().mean).toBe(1);
  expect(caseGraph('self-loops.txt').cliques().counts).toEqual([0, 0, 1, 2]);
  const bare = caseGraph('no-edges.gml');
  expect([bare.paths().mean, bare.clustering().mean, bare.cliques().counts]).toEqual([
    undefined,
    0,
    [0, 3],
  ]);
  expect([...bare.partition([0, 0, 1]).roles().roles]).toEqual([1, 1, 1]);
  expect(() => bare.optimum()).toThrow('no edges');
});

test('a search for cliques gives up on a dense graph, and says so', () => {
  const { isComplete, largest } = Graph.generate('erdos-renyi', {
    nodes: 300,
    degree: 270,
  }).cliques();
  expect(isComplete).toBe(false);
  expect(largest[0].length).toBeGreaterThan(20);
});

test('the karate club’s optimum is proved, and node 34 is its connector hub', () => {
  const { membership, modularity, isProved } = karate.optimum();
  expect([modularity.toFixed(6), isProved]).toEqual(['0.419790', true]);
  expect(groupsOf(karate, membership)).toMatch(
    /^1 2 3 4 8 12 13 14 18 20 22 \| 5 6 7 11 17 \| .* \| 24 25 26 28 29 32$/,
  );
  const { z, participation, roles } = karate.partition(membership).roles();
  expect([z[33].toFixed(6), participation[33].toFixed(6), roles[33]]).toEqual([
    '2.511655',
    '0.512111',
    6,
  ]);
});

test.each([
  ['dolphins', '0.528519'],
  ['football', '0.604570'],
])('the optimum of %s is proved', (id, known) => {
  const { modularity, isProved } = galleryGraph(id).optimum();
  expect([modularity.toFixed(6), isProved]).toEqual([known, true]);
});

test('optima are igraph’s, and those of the known cases', () => {
  for (const { nodes, ends, weights, modularity } of optima) {
    const best = Graph.fromEdges(nodes, ends, weights ?? undefined).optimum();
    expect(best.isProved).toBe(true);
    expect(best.modularity).toBeCloseTo(modularity, 9);
  }
  expect(caseGraph('louvain-float-hang.txt').optimum().modularity).toBeCloseTo(0.131111111111, 10);
  expect(caseGraph('louvain-split-community.txt').optimum().modularity).toBeCloseTo(
    0.391975308642,
    10,
  );
  for (const [resolution, known] of [
    [0.25, 0.75],
    [1, 0.357142857143],
    [4, -0.510204081633],
  ])
    expect(caseGraph('resolution.txt').optimum({ resolution }).modularity).toBeCloseTo(known, 10);
});

test('what is not proved is not called proved', () => {
  expect(galleryGraph('celegans').optimum()).toMatchObject({ isProved: false, bound: undefined });
  const hard = Graph.generate('erdos-renyi', { nodes: 120, degree: 8 }).optimum({ seconds: 0.3 });
  expect(hard.isProved).toBe(false);
  expect(hard.bound).toBeGreaterThan(hard.modularity);
});

test('the karate club is far above its rewirings, which keep its degrees', () => {
  const { chance, z, asHigh } = significance(karate, { options: { seed: 1 } });
  expect(Math.abs(chance.mean - 0.29384)).toBeLessThan(0.004);
  expect(Math.abs(chance.deviation - 0.017575)).toBeLessThan(0.003);
  expect([z > 5, asHigh]).toEqual([true, 0]);
  const rewired = karate.rewired({ draw: 3 });
  expect(rewired.data.edges.degrees).toEqual(karate.data.edges.degrees);
  expect([rewired.edgeCount, String(rewired.ends) === String(karate.ends)]).toEqual([78, false]);
});

test('a graph that cannot be rewired has no z-score', () => {
  expect(significance(Graph.read('a b\na c\na d'), { draws: 20 })).toMatchObject({
    z: undefined,
    asHigh: 20,
  });
});

test('a pair’s count approaches d·d/(2m − 1)', () => {
  const { expected, approximate, means, counts, observed } = karate.countPair([0, 33], {
    draws: 20_000,
  });
  expect([expected.exact, approximate.value.toFixed(2), observed]).toEqual([
    ['272', '155'],
    '1.74',
    0,
  ]);
  expect(Math.abs(means.at(-1) - expected.value)).toBeLessThan(0.025);
  const ends = [...karate.stubs({ draw: 7 })].map((stub) => karate.ends[stub]);
  expect(ends.filter((end, at) => end === 0 && ends[at ^ 1] === 33)).toHaveLength(counts[7]);
});

test('the matrix A − ddᵀ/2m sums to Q over the pairs that are together', () => {
  const graph = caseGraph('self-loops.txt');
  const groups = [0, 0, 0, 1, 1, 1];
  const inside = graph
    .modularityMatrix()
    .filter((_, at) => groups[Math.floor(at / 6)] === groups[at % 6]);
  expect(inside.reduce((sum, it) => sum + it) / 18).toBeCloseTo(0.388888888889, 11);
  const [a, , , d] = graph.partition(groups).matrix();
  expect((a + d) / 18).toBeCloseTo(0.388888888889, 11);
});

test('Louvain starts from a partition', () => {
  const start = karate.run('greedy').membership;
  const run = karate.run('louvain', { start });
  expect(run.at(0).membership).toEqual(start);
  expect(run.at(0).modularity).toBeCloseTo(0.380671, 6);
  expect(run.modularity).toBeGreaterThan(0.381);
  expect(() => karate.run('louvain', { start: [0, 1] })).toThrow('2 entries');
  expect(() => karate.run('greedy', { start })).toThrow('no option “start”');
});

test('a larger γ gives more communities', () => {
  expect(
    sweepResolution(caseGraph('resolution.txt'), [0.25, 1, 4]).map((it) => it.communities),
  ).toEqual([1, 2, 8]);
});

test('closeness and harmonic match one plain search a node, on more nodes than one batch holds', () => {
  const { ends, nodeCount: count } = Graph.generate('erdos-renyi', {
    nodes: 150,
    degree: 3,
    seed: 4,
  });
  const arcs = ends.map((_, at) => ends[(at >> 1) % 3 ? at : at ^ 1]);
  const graph = Graph.fromEdges(count, arcs, undefined, { directed: true });
  const [closeness, harmonic] = ['closeness', 'harmonic'].map((it) => graph.centrality(it).values);
  for (let node = 0; node < count; node++) {
    const hops = new Map([[node, 0]]);
    for (const [head, distance] of hops)
      for (let at = 0; at < arcs.length; at += 2)
        if (arcs[at + 1] === head && !hops.has(arcs[at])) hops.set(arcs[at], distance + 1);
    const far = [...hops.values()].slice(1);
    const total = (term) => far.reduce((sum, it) => sum + term(it), 0);
    expect(harmonic[node]).toBeCloseTo(total((it) => 1 / it) / (count - 1), 12);
    expect(closeness[node]).toBeCloseTo(
      far.length ** 2 / (count - 1) / (total((it) => it) || 1),
      12,
    );
  }
});
