import { readdirSync } from 'node:fs';
import { Graph } from 'modscope';
import { expect, test } from 'vitest';
import { readTyped } from '../../web/editor/typed.ts';
import { bytesOf, jsonOf } from './support.js';

const filesIn = (folder) => readdirSync(new URL(`../reference/${folder}`, import.meta.url));

test.each(filesIn('written'))('%s is the graph that was written', (name) => {
  const graph = Graph.read(bytesOf(`reference/written/${name}`));
  // Matrix Market and igraph's Pajek have numbers where the others have names.
  const names = graph.labels.map((label) => ['Ada', 'Ben', 'Zoë', 'Dev'][label - 1] ?? label);
  const edge = (weight, index) =>
    `${[0, 1]
      .map((end) => names[graph.ends[2 * index + end]])
      .sort()
      .join('-')}:${weight}`;
  expect([...graph.weights].map(edge).sort().join(' ')).toBe(
    'Ada-Ben:2 Ada-Zoë:0.25 Ben-Zoë:1.5 Dev-Dev:3 Dev-Zoë:0.00001',
  );
  expect(graph.nodeCount).toBe(4);
});

test('a workbook’s sheet of nodes is read with its edges', () => {
  const graph = Graph.read(bytesOf('reference/written/openpyxl-sheets.xlsx'));
  expect(graph.attributes).toEqual([{ name: 'Team', values: ['1', '1', '2', '2'] }]);
  expect(graph.notes[0]).toBe('Took the sheet “Week 1”.');
});

// check_exports.py reads these files with NetworkX, igraph, SciPy, pandas and Biopython.
test.each(filesIn('exports'))('the export %s is the one that other tools have read', (name) => {
  const { ids, labels, ends, weights, positions, attributes } = jsonOf(
    'frozen/saved-v1.modscope',
  ).graph;
  const { edges } = Graph.fromEdges(ids.length, ends, weights).data;
  const graph = new Graph({
    edges,
    nodes: { ids, labels, attributes, positions: Float64Array.from(positions) },
  });
  const [method, format] = name.split('.');
  expect(Buffer.from(graph.run(method).export(format))).toEqual(
    bytesOf(`reference/exports/${name}`),
  );
});

test('an error carries its line and the ways on', () => {
  const read = () => Graph.read('a b 1\nb c -1', 'signed.txt');
  expect(read).toThrow(
    expect.objectContaining({ line: 2, message: expect.stringMatching(/^signed.txt: Line 2/) }),
  );
});

test('a tree as deep as its graph is long is written without recursion', () => {
  const star = Graph.fromEdges(
    8_001,
    Uint32Array.from({ length: 16_000 }, (_, at) => (at % 2) * ((at + 1) >> 1)),
  );
  expect(new TextDecoder().decode(star.run('greedy').export('newick'))).toMatch(
    /^\({8000}'0':1,'1':1\)/,
  );
});

test('typed edges are chains, pairs or lone nodes', () => {
  expect(readTyped('1-2-3, Mr Hi - 3:2.5; a b 4, x')).toEqual([
    { names: ['1', '2'] },
    { names: ['2', '3'] },
    { names: ['Mr Hi', '3'], weight: 2.5 },
    { names: ['a', 'b'], weight: 4 },
    { names: ['x'] },
  ]);
  expect(readTyped('1->5')).toEqual([{ names: ['1', '5'] }]);
  expect(() => readTyped('1-2:2,5')).toThrow('with a point');
  for (const text of ['1-2 2-3', '1-2 5', '1-', 'a b c', '1-2:0'])
    expect(() => readTyped(text)).toThrow(`“${text}”`);
});

test.each([
  '[[0 1 1]\n [1 0 0]\n [1 0 0]]',
  '[[0. 1. 1.]\n [1. 0. 0.]\n [1. 0. 0.]]\n',
  '[[0,1,1],[1,0,0],[1,0,0]]',
  '((0,1,1),(1,0,0),(1,0,0))',
  '{{0, 1, 1}, {1, 0, 0}, {1, 0, 0}};',
  '[[False  True  True]\n [ True False False]\n [ True False False]]',
  'A = [\n [0,1,1], # a\n [1,0,0], # b\n [1,0,0],\n]',
  'array([[0, 1, 1],\n       [1, 0, 0],\n       [1, 0, 0]], dtype=int32)',
  'A = np.array([\r\n  [0, 1, 1],\r\n  [1, 0, 0],\r\n  [1, 0, 0],\r\n])',
])('a matrix in brackets reads as the plain one: %s', (text) => {
  const [graph, plain] = [Graph.read(text), Graph.read('0 1 1\n1 0 0\n1 0 0')];
  expect([...graph.ends]).toEqual([0, 1, 0, 2]);
  expect(graph.labels).toEqual(plain.labels);
});

test('three rows with a diagonal of zeros are a matrix, and a shortened print is refused', () => {
  for (const text of ['0 1 0\n0 0 1\n1 0 0', '[[0,1,0],[0,0,1],[1,0,0]]'])
    expect([...Graph.read(text).ends]).toEqual([0, 1, 0, 2, 1, 2]);
  expect(Graph.read("[['a' 'b']\n ['b' 'c']]").labels).toEqual(['a', 'b', 'c']);
  expect(() => Graph.read('[[0 1 ... 0]\n [1 0 ... 1]\n ...\n [0 1 ... 0]]')).toThrow('leaves out');
});

test('a matrix with one row too short or too long is asked about, and not read as edges', () => {
  for (const row of ['1 0 1', '1 0 1 0 0'])
    expect(() => Graph.read(`0 1 1 0\n${row}\n1 1 0 1\n0 0 1 0`)).toThrow('Line 2: This row has');
  expect(() => Graph.read('[[0,1,1,0],[1,0,1],[1,1,0,1],[0,0,1,0]]')).toThrow('has 3 numbers');
});
