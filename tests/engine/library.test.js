import { Graph } from 'modscope';
import { expect, test } from 'vitest';
import { galleryGraph } from './support.js';

const karate = galleryGraph('karate');

test('fromEdges tidies its edges and says so', () => {
  const graph = Graph.fromEdges(
    4,
    new Uint32Array([2, 0, 0, 2, 1, 1]),
    new Float64Array([1, 2, 5]),
  );
  expect([[...graph.ends], [...graph.weights], graph.totalWeight]).toEqual([
    [0, 2, 1, 1],
    [3, 5],
    8,
  ]);
  expect(graph.labels).toEqual(['0', '1', '2', '3']);
  expect(graph.notes.join(' ')).toMatch(/weights add up.*1 self-loop/);
});

test('a membership may use any labels', () => {
  const graph = Graph.fromEdges(4, [0, 1, 2, 3]);
  for (const labels of [
    ['x', 'x', 'y', 'y'],
    [-1, -1, 0.5, 0.5],
    new Uint32Array([9, 9, 4e9, 4e9]),
  ]) {
    expect(graph.modularity(labels)).toBe(0.5);
  }
});

test.each([
  [
    () => karate.run('leuven'),
    'no method “leuven”. Use one of: louvain, leiden, greedy, girvan-newman,',
  ],
  [() => karate.run('constructor'), 'no method “constructor”'],
  [
    () => karate.run('greedy', { sweeps: 'full' }),
    'no option “sweeps”. Use one of: resolution, seed, k, overrides.',
  ],
  [() => karate.run('louvain', { sweeps: 'some' }), 'sweeps must be full or changed, not “some”'],
  [() => karate.run('louvain', { resolution: -1 }), 'resolution must be a number from 0'],
  [() => karate.run('louvain', { seed: 1.5 }), 'seed must be a whole number'],
  [() => karate.run('louvain', { k: 5 }), 'It has cuts with k = 4, 6, 34.'],
  [() => karate.run('louvain', { overrides: [{ step: 1 }] }), 'overrides must be a list'],
  [() => karate.run('greedy').at(34), 'Step 34 is past the end of the run, which has 33 steps.'],
  [() => karate.run('greedy').at(-1), 'A step must be a whole number'],
  [() => karate.modularity([0, 1]), 'has 2 entries, but the graph has 34 nodes'],
  [() => Graph.fromEdges(2, [0, 2]), 'Edge 0 ends at node 2, but there are 2 nodes'],
  [() => Graph.fromEdges(2, [0, 1, 1]), 'two nodes for each edge'],
  [() => Graph.fromEdges(2, [0, 1], [Number.NaN]), 'Weights must be finite'],
  [() => Graph.fromEdges(3e6, []), 'limit of 2 million nodes'],
  [() => Graph.read('a b', 'x', { weights: 1 }), 'no option “weights”'],
  [() => Graph.read(new Uint8Array(200_000_001)), 'limit of 200 MB'],
])('bad input is named: %#', (call, message) => {
  expect(call).toThrow(message);
});

test('a quadratic method states its limit and suggests a faster one', () => {
  const path = Graph.fromEdges(
    20_002,
    Uint32Array.from({ length: 40_002 }, (_, at) => (at + 1) >> 1),
  );
  expect(() => path.run('girvan-newman')).toThrow(/up to 20000 edges.*Louvain/);
});

test('more shortest paths than a double holds is an error, not a wrong edge', () => {
  const diamonds = Array.from({ length: 1100 }, (_, it) =>
    [0, 1, 0, 2, 1, 3, 2, 3].map((end) => 3 * it + end),
  );
  expect(() => Graph.fromEdges(3301, diamonds.flat()).run('girvan-newman')).toThrow(
    'too large to compute',
  );
});

test('an override that does not apply is reported', () => {
  const overrides = [
    { step: 0, choice: [0, 33] },
    { step: 999, choice: [0, 1] },
  ];
  expect(karate.run('girvan-newman', { overrides }).rejectedOverrides).toEqual(overrides);
});

test('runs stay usable however many others come after them', () => {
  const runs = Array.from({ length: 20 }, (_, seed) =>
    galleryGraph('dolphins').run('louvain', { seed }),
  );
  for (const run of [...runs, ...runs])
    expect(run.at(run.stepCount).membership).toEqual(run.membership);
});

test('a long run arrives in chunks that add up to its beginning, and can be stopped', () => {
  const graph = galleryGraph('celegans');
  const chunks = [];
  const { records } = graph.run('girvan-newman', {}, (chunk) => chunks.push(chunk)).replay.trace;
  const streamed = chunks.flatMap((chunk) => [...chunk.records]);
  expect(streamed.length).toBeGreaterThan(0);
  expect(streamed).toEqual([...records.slice(0, streamed.length)]);
  const stop = () => {
    throw new Error('enough');
  };
  expect(() => graph.run('girvan-newman', {}, stop)).toThrow('enough');
});

test('every step of every method has a whole sentence', () => {
  const graphs = [
    galleryGraph('florentine'),
    Graph.read('a a 2\na b 1\nb c 0.5\nc a 1\nd e 1\nf f 1'),
  ];
  for (const graph of graphs) {
    for (const method of ['louvain', 'girvan-newman', 'greedy']) {
      const run = graph.run(method);
      for (let step = 0; step <= run.stepCount; step++) {
        expect(run.at(step).caption).toMatch(/^(?!.*(undefined|NaN|\[object| {2}))[A-Z].*\.$/);
      }
    }
  }
});
