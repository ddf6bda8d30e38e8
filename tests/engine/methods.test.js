// Leiden, Walktrap, Infomap, TopLeaders, link and local communities, and the centralities.
import { compare, compareCovers, Graph, methods } from 'modscope';
import { describe, expect, test } from 'vitest';
import { caseGraph, galleryGraph, groupsOf, jsonOf } from './support.js';

const reference = jsonOf('reference/methods.json');
const karate = galleryGraph('karate');
const graphOf = ({ nodes, ends, weights, directed }) =>
  Graph.fromEdges(nodes, ends, weights, { directed });
const numbers = (nodes) => nodes.map((it) => it + 1).join(' ');
const expectClose = (actual, expected, tolerance = 1e-8) => {
  expect(actual).toHaveLength(expected.length);
  expect(Math.max(...expected.map((it, at) => Math.abs(it - actual[at])))).toBeLessThan(tolerance);
};
const isConnected = (graph, groups) =>
  groups.every((it) =>
    graph
      .subgraph(it)
      .components()
      .every((label) => label === 0),
  );
const SIDE_OF_1 = '1 2 3 4 5 6 7 8 11 12 13 14 17 18 20 22';

describe.each(Object.entries(reference.gallery))('on %s', (id, theirs) => {
  const graph = galleryGraph(id);

  test('Leiden is within 0.5% of igraph, and its communities are connected', () => {
    expect(graph.run('leiden').modularity).toBeGreaterThan(0.995 * theirs.leiden);
    const runs = Array.from({ length: 11 }, (_, seed) => graph.run('leiden', { seed }));
    expect(runs.map((it) => it.modularity).sort()[5]).toBeGreaterThan(0.995 * theirs.leiden);
    expect(runs.every((it) => isConnected(graph, it.cover))).toBe(true);
  });

  test('Infomap is within 0.5% of igraph', () => {
    const run = graph.run('infomap');
    expect(run.objective).toBeLessThan(1.005 * theirs.infomap);
    expect(run.objective).toBeCloseTo(graph.codeLength(run.membership), 9);
  });
});

test('Leiden keeps connected what Louvain can leave in pieces', () => {
  const graph = caseGraph('louvain-split-community.txt');
  const runs = Array.from({ length: 300 }, (_, seed) => graph.run('leiden', { seed, rounds: 1 }));
  expect(runs.every((it) => isConnected(graph, it.cover))).toBe(true);
  expect(Math.max(...runs.map((it) => it.modularity))).toBeCloseTo(0.391975308642, 11);
  const broken = galleryGraph('broken-bridge');
  expect(['louvain', 'leiden'].map((it) => isConnected(broken, broken.run(it).cover))).toEqual([
    false,
    true,
  ]);
});

test('Walktrap cuts where igraph does', () => {
  for (const it of reference.walktrap) {
    const [graph, k] = [graphOf(it), new Set(it.membership).size];
    const run = graph.run('walktrap', { steps: it.steps });
    // With loops the tree is the same, but igraph may cut it where Q is lower.
    const hasLoop = it.ends.some((end, at) => end === it.ends[at ^ 1]);
    expect(compare(hasLoop ? run.cut(k) : run.membership, it.membership).ari).toBe(1);
    expect(run.modularity).toBeGreaterThan(graph.modularity(it.membership) - 1e-12);
  }
  const run = karate.run('walktrap');
  expect(run.modularity).toBeCloseTo(0.353222, 6);
  expect(groupsOf(karate, run.membership)).toBe(
    '1 2 4 8 12 13 18 20 22 | 3 9 10 14 29 31 32 | 5 6 7 11 17 | 15 16 19 21 23 27 30 33 34 | 24 25 26 28',
  );
  const apart = caseGraph('walktrap-disconnected.gml');
  const { membership, modularity, stepCount } = apart.run('walktrap');
  expect([groupsOf(apart, membership), stepCount]).toEqual(['a b c d | e f g | h', 5]);
  expect(modularity).toBeCloseTo(4 / 9, 11);
});

test('Infomap finds the karate club’s three modules, and none in a clique', () => {
  const run = karate.run('infomap');
  expectClose(
    [run.objective, run.modularity, karate.codeLength(Array(34).fill(0))],
    [4.311793, 0.402038, 4.704423],
    1e-6,
  );
  expect(run.cover.slice(0, 2).map(numbers)).toEqual([
    '1 2 3 4 8 10 12 13 14 18 20 22',
    '5 6 7 11 17',
  ]);
  const dense = Graph.generate('erdos-renyi', { nodes: 60, degree: 12, seed: 2 });
  expect(dense.run('infomap').cover).toHaveLength(1);
});

test('Infomap’s words are prefix codes, within a bit of their entropy', () => {
  const run = karate.run('infomap');
  const { words, exits, entries, walk } = run.replay.sketch(run.stepCount).codes;
  for (const book of [
    entries,
    ...run.cover.map((it, at) => [exits[at], ...it.map((node) => words[node])]),
  ]) {
    expect(book.reduce((sum, it) => sum + 2 ** -it.length, 0)).toBe(1);
    expect(book.filter((a, i) => book.some((b, j) => i !== j && b.startsWith(a)))).toEqual([]);
  }
  const edges = new Set(
    Array.from({ length: 78 }, (_, it) => String(karate.ends.subarray(2 * it, 2 * it + 2))),
  );
  expect(
    walk.slice(1).every((it, at) => edges.has(String([it, walk[at]].sort((a, b) => a - b)))),
  ).toBe(true);
});

test.each(['overlap', 'icloseness'])('TopLeaders by %s gives the published split', (closeness) => {
  const run = karate.run('top-leaders', { k: 2, closeness });
  expect(run.replay.sketch(run.stepCount).roles).toEqual([
    [33, 'leader'],
    [0, 'leader'],
  ]);
  expect(numbers(run.cover[1])).toBe(SIDE_OF_1);
  expect(run.modularity).toBeCloseTo(0.371466, 6);
});

test('iCloseness between the two leaders of the karate club', () => {
  const overrides = [{ step: 0, choice: [0, 0] }];
  const { replay } = karate.run('top-leaders', { k: 1, closeness: 'icloseness', overrides });
  expect(replay.working(33, [33, 0]).value).toBeCloseTo(15.215833, 6);
});

test('a node between two leaders is a hub, and one far from both an outlier', () => {
  const graph = Graph.read('a a1\na a2\na a3\na h\nh b\nb b1\nb b2\nb b3\nx y');
  const run = graph.run('top-leaders', { k: 2 });
  expect(run.cover.map((it) => it.map((node) => graph.labels[node]).join(' '))).toEqual([
    'a a1 a2 a3 h',
    'b b1 b2 b3 h',
  ]);
  expect(groupsOf(graph, run.membership)).toBe('a a1 a2 a3 | b b1 b2 b3 | h | x | y');
  expect(run.replay.sketch(run.stepCount).roles.map((it) => it[1])).toEqual([
    'leader',
    'leader',
    'hub',
    'outlier',
    'outlier',
  ]);
});

test('link clustering agrees with SciPy and with the known cover', () => {
  for (const it of reference.links) {
    const run = graphOf(it).run('link-clustering');
    expectClose([...run.heights, run.objective], [...it.heights, it.density]);
  }
  const run = karate.run('link-clustering');
  expect(run.objective).toBeCloseTo(0.284758, 6);
  expect(1 - run.heights[run.answerStep - 1]).toBeCloseTo(5 / 14, 12);
  const { sizes } = run.replay.frame(run.answerStep).links;
  expect([1, 2, 3].map((least) => sizes.filter((it) => it >= least).length)).toEqual([22, 11, 8]);
  expect(run.cover).toHaveLength(22);
  expect(compareCovers(run.cover, run.cover).omega).toBe(1);
});

test('a local community is the first dip of the sweep', () => {
  for (const [seed, members, conductance] of [
    [0, SIDE_OF_1, 0.131579],
    [5, '5 6 7 11 17', 0.25],
  ]) {
    const run = karate.run('local', { seed });
    expect(run.cover.map(numbers)).toEqual([members]);
    expect(run.objective).toBeCloseTo(conductance, 6);
  }
  expect(() => karate.run('local', { seed: 34 })).toThrow(
    /seed must name one of the graph's 34 nodes/,
  );
  const apart = caseGraph('walktrap-disconnected.gml');
  expect([4, 7].map((seed) => apart.run('local', { seed }).cover)).toEqual([[[4, 5, 6]], [[7]]]);
});

test('a sweep does not grow with the graph', () => {
  const [small, large] = [2_000, 20_000].map((cliques) => {
    const ends = Array.from({ length: cliques }, (_, it) =>
      [0, 1, 1, 2, 0, 2, 2, 3].map((end) => (3 * it + end) % (3 * cliques)),
    );
    return Graph.fromEdges(3 * cliques, ends.flat()).run('local', { seed: 900 });
  });
  expect([large.stepCount, large.cover]).toEqual([small.stepCount, small.cover]);
  expect(large.stepCount).toBeLessThan(500);
});

test('the scores of a set, and personalised PageRank, agree with NetworkX', () => {
  for (const it of reference.sets) {
    const [graph, rank] = [graphOf(it), Array(it.nodes).fill(0)];
    const scores = graph.setScores(it.members);
    expectClose(
      Object.keys(it.scores).map((name) => scores[name]),
      Object.values(it.scores),
    );
    for (const [node, value] of graph.run('local', { seed: it.seed }).replay.sketch(6).halos)
      rank[node] = value;
    expectClose(rank, it.rank);
  }
  const scores = galleryGraph('one-cut').setScores([0, 1, 2, 3, 4]);
  expect(scores).toMatchObject({
    inside: 7,
    cut: 3,
    outside: 12,
    conductance: 3 / 17,
    normalisedCut: 3 / 17 + 3 / 27,
    density: 0.7,
    expansion: 0.6,
  });
  expect(karate.setScores([...Array(34).keys()]).conductance).toBeUndefined();
  expect(() => karate.setScores([])).toThrow(/at least one/);
});

test('the other scores of a set, by hand', () => {
  // 1, 5, 6, 7, 11 and 17: only node 1 has edges outside, 12 of its 16. The median degree is 3.
  expect(karate.setScores([0, 4, 5, 6, 10, 16])).toMatchObject({
    inside: 10,
    averageDegree: 20 / 6,
    fomd: 3 / 6,
    tpr: 1,
    cutRatio: 12 / (6 * 28),
    maxOdf: 0.75,
    averageOdf: 0.125,
    flakeOdf: 1 / 6,
  });
});

test('the centralities agree with NetworkX, and each score is the sum that it opens into', () => {
  for (const it of reference.centralities) {
    for (const [name, values] of Object.entries(it.scores)) {
      const found = graphOf(it).centrality(name, {
        alpha: name === 'katz' ? 0.03 : undefined,
        node: 3,
      });
      expect(found.isSettled).toBe(true);
      expectClose(found.values, values);
      const { base, terms, divisor } = found.opened;
      const ratio = terms.reduce((sum, [, factor, value]) => sum + factor * value, base) / divisor;
      expect(name === 'closeness' ? 1 / ratio || 0 : ratio).toBeCloseTo(values[3], 8);
    }
  }
});

test.each([
  ['degree', 34, 17],
  ['eigenvector', 34, 0.373363],
  ['katz', 34, 5.139339],
  ['pagerank', 34, 0.100919],
  ['hub', 34, 0.075003],
  ['harmonic', 34, 0.704545],
  ['closeness', 1, 0.568966],
  ['betweenness', 1, 231.071429],
])('by %s the karate club’s top node is %i', (name, node, value) => {
  const { values } = karate.centrality(name);
  expect(values.indexOf(Math.max(...values))).toBe(node - 1);
  expect(values[node - 1]).toBeCloseTo(value, 6);
});

test('without cycles the eigenvector scores vanish, and Katz’s do not', () => {
  const graph = galleryGraph('citations');
  expect(Math.max(...graph.centrality('eigenvector').values)).toBe(0);
  expect(Math.max(...graph.centrality('katz').values)).toBeGreaterThan(1.3);
  expect(() => karate.centrality('katz', { alpha: 0.15 })).toThrow(/below 1\/λ, which is 0.148683/);
  expect(() => karate.centrality('pagerank', { alpha: 1 })).toThrow(/below 1/);
  expect(() => karate.centrality('eigenvalue')).toThrow(/Use one of: degree/);
});

test.each([
  ['a -> b\nb -> a\nc -> b', {}, [1, 1, 0, 1]],
  ['b,a,2\na,b,3\nb,c,1', { directed: true }, [3, 2, 1, 0]],
  ['*Vertices 3\n*Edges\n2 1 4\n*Arcs\n3 2 5', {}, [4, 4, 0, 5]],
  ['Source,Target,Type\na,b,Directed\nb,c,Undirected', {}, [1, 0, 1, 1]],
  ['a -> b\nc -> b', { directed: false }, null],
  ['a,b\nc,b', {}, null],
])('%j keeps its arcs', (text, options, arcs) => {
  const graph = Graph.read(text, 'x', options);
  expect(graph.arcs && [...graph.arcs]).toEqual(arcs);
  expect(graph.subgraph([2, 1]).arcs?.toReversed() ?? null).toEqual(graph.arcs?.slice(2) ?? null);
});

test.each(Object.keys(methods))(
  '%s handles loops, weights, pieces, one node and none',
  (method) => {
    const graphs = [
      Graph.fromEdges(0, []),
      Graph.fromEdges(1, []),
      Graph.fromEdges(1, [0, 0]),
      Graph.fromEdges(2, [0, 1]),
      Graph.fromEdges(3, []),
      Graph.fromEdges(8, [1, 2, 2, 3, 1, 3, 3, 3, 4, 5, 5, 6, 7, 7], [1e-3, 2, 3, 4, 5e3, 6, 7]),
    ];
    for (const graph of graphs) {
      const run = graph.run(method);
      expect(run.membership).toHaveLength(graph.nodeCount);
      expect(run.modularity ?? 9).toBeCloseTo(graph.modularity(run.membership) ?? 9, 9);
      expect(run.cover.flat().every((it) => it < graph.nodeCount)).toBe(true);
      for (let step = 0; step <= run.stepCount; step++) {
        expect(run.at(step).caption).not.toMatch(/NaN|undefined(?! here)|Infinity/);
        run.replay.sketch(step);
      }
      for (const format of ['membership-csv', 'trace-csv', 'newick', 'linkage', 'graphml'])
        expect(new TextDecoder().decode(run.export(format))).not.toMatch(/NaN/);
    }
  },
);
