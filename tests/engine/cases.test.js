// Small inputs of the kinds that have broken other tools.
import { expect, test } from 'vitest';
import { caseGraph, groupsOf } from './support.js';

const METHODS = ['louvain', 'girvan-newman', 'greedy'];
const TRIANGLES = 'a b c | d e f';

function expectAnswer(graph, run, groups, modularity) {
  expect(groupsOf(graph, run.membership)).toBe(groups);
  expect(run.modularity).toBeCloseTo(modularity, 11);
}

test('rounding in decimal weights does not make Louvain loop', () => {
  const graph = caseGraph('louvain-float-hang.txt');
  for (const seed of [undefined, ...Array(200).keys()]) {
    for (const sweeps of ['full', 'changed']) {
      const run = graph.run('louvain', { seed, sweeps });
      expect(run.stepCount).toBeLessThan(100);
      expect(run.modularity).toBeLessThan(0.131111111112);
    }
  }
  expect(graph.run('louvain').modularity).toBeCloseTo(0.131111111111, 11);
});

test('a disconnected community is scored rightly, and Louvain can do better', () => {
  const graph = caseGraph('louvain-split-community.txt');
  const disconnected = [0, 1, 0, 0, 1, 0, 1, 1, 0, 1, 1, 2, 2, 2, 2];
  expect(graph.modularity(disconnected)).toBeCloseTo(0.368827160494, 11);
  const scores = Array.from(
    { length: 500 },
    (_, seed) => graph.run('louvain', { seed }).modularity,
  );
  expect(Math.max(...scores)).toBeCloseTo(0.391975308642, 11);
});

test.each(METHODS)('%s counts a self-loop once in m and twice in the degree', (method) => {
  const graph = caseGraph('self-loops.txt');
  expect([graph.edgeCount, graph.data.edges.degrees[0]]).toEqual([9, 4]);
  expect(graph.modularity([0, 0, 0, 0, 0, 0])).toBeCloseTo(0, 14);
  expectAnswer(graph, graph.run(method), TRIANGLES, 0.388888888889);
});

test('Girvan–Newman takes a weight as a strength', () => {
  const graph = caseGraph('gn-weights.txt');
  expectAnswer(graph, graph.run('girvan-newman', { k: 2 }), TRIANGLES, 0.401744719927);
});

test.each(METHODS)('%s keeps every component and the isolated node', (method) => {
  const graph = caseGraph('greedy-disconnected.gml');
  expectAnswer(graph, graph.run(method), `${TRIANGLES} | g h | i`, 0.612244897959);
});

test('a disconnected hierarchy is a forest', () => {
  const run = caseGraph('greedy-disconnected.gml').run('greedy');
  expect(run.stepCount).toBe(5);
  expect(() => run.cut(1)).toThrow('no cut with k = 1. It has cuts with k = 4 to 9.');
});

test.each(METHODS)('%s says that Q is undefined with no edges', (method) => {
  const graph = caseGraph('no-edges.gml');
  const run = graph.run(method);
  expect([groupsOf(graph, run.membership), run.modularity]).toEqual(['a | b | c', null]);
  expect(graph.modularity([0, 0, 1])).toBeNull();
  expect(run.at(0).caption).toContain('undefined');
});

test('negative weights are refused by line, and can be dropped', () => {
  expect(() => caseGraph('negative-weights.txt')).toThrow(
    /^negative-weights.txt: Line 7: .*2 negative weights/,
  );
  const graph = caseGraph('negative-weights.txt', { negative: 'drop' });
  expect(graph.edgeCount).toBe(6);
  expectAnswer(graph, graph.run('louvain'), TRIANGLES, 0.499773653237);
});

test('pairs listed both ways count once, and the notes say so', () => {
  const graph = caseGraph('reciprocal-edges.txt');
  expect(graph.edgeCount).toBe(7);
  expect(graph.notes.join(' ')).toContain('Merged 4 repeated listings');
  expectAnswer(graph, graph.run('louvain'), TRIANGLES, 0.357142857143);
});

test.each(METHODS)('%s finds more communities at a larger resolution', (method) => {
  const graph = caseGraph('resolution.txt');
  const run = (resolution) => graph.run(method, { resolution });
  expectAnswer(graph, run(0.25), 'a b c d e f g h', 0.75);
  expectAnswer(graph, run(1), 'a b c d | e f g h', 0.357142857143);
  expectAnswer(graph, run(4), 'a | b | c | d | e | f | g | h', -0.510204081633);
});

test('the weighted and the unweighted karate club stay apart', () => {
  const [weighted, plain] = [{}, { weight: false }].map((it) =>
    caseGraph('karate-variants.txt', it),
  );
  const faction = plain.labels.map((it) =>
    Number([1, 2, 3, 4, 5, 6, 7, 8, 11, 12, 13, 14, 17, 18, 20, 22].includes(Number(it))),
  );
  expect([weighted.totalWeight, plain.totalWeight]).toEqual([231, 78]);
  expect(weighted.modularity(faction)).toBeCloseTo(0.403628117914, 11);
  expect(plain.modularity(faction)).toBeCloseTo(0.371466140697, 11);
});

test.each(['girvan-newman', 'greedy'])(
  '%s cuts a tree full of ties into exactly k groups',
  (method) => {
    const run = caseGraph('dendrogram-ties.txt').run(method);
    expect([1, 2, 3, 4, 5, 6].map((k) => new Set(run.cut(k)).size)).toEqual([1, 2, 3, 4, 5, 6]);
  },
);

test('Excel’s byte-order mark does not hide the header', () => {
  const { labels, edgeCount, totalWeight } = caseGraph('csv-excel-bom.csv');
  expect([labels, edgeCount, totalWeight]).toEqual([['Bath, Spa', 'Leeds', 'York'], 3, 4.5]);
});

test('GML labels may be any text, or missing', () => {
  const { labels, edgeCount } = caseGraph('gml-utf8.gml');
  expect([labels, edgeCount]).toEqual([['Zürich', '東京', 'A & B [old]', '7'], 3]);
});

test('Pajek’s vertices need no lines of their own', () => {
  const graph = caseGraph('pajek-no-vertex-lines.net');
  expect([graph.nodeCount, graph.edgeCount, graph.data.edges.degrees[5]]).toEqual([6, 4, 0]);
});

test('the nodes inside a yEd group are kept, and its box is not', () => {
  const { nodeCount, edgeCount } = caseGraph('graphml-groups.graphml');
  expect([nodeCount, edgeCount]).toEqual([5, 3]);
});
