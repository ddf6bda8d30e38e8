import {
  compare,
  detour,
  distances,
  energy,
  Graph,
  laplacian,
  linkageCost,
  Points,
  spacingProof,
  spectrum,
  sweepCuts,
} from 'modscope';
import { describe, expect, test } from 'vitest';
import {
  bytesOf,
  caseGraph,
  galleryGraph,
  groupsOf,
  jsonOf,
  galleryPoints as preset,
} from './support.js';

const reference = jsonOf('reference/geometry.json');
const near = (values, digits) => Array.from(values, (it) => expect.closeTo(it, digits));

describe.each(reference.points.map((it) => [it.rows.length, it]))('%i points', (_, expected) => {
  const points = Points.fromRows(expected.rows);

  test.each(expected.trees.map((it) => [it.linkage, it.distance, it]))(
    '%s linkage by %s agrees with SciPy',
    (linkage, distance, { heights, cuts }) => {
      const runs = [
        points.run('linkage', { linkage, distance }),
        ...(linkage === 'single' ? [points.run('max-spacing', { distance })] : []),
      ];
      for (const run of runs) {
        expect([...run.heights]).toEqual(near(heights, 10));
        for (const [k, groups] of Object.entries(cuts))
          expect(compare(run.cut(Number(k)), groups).ari).toBe(1);
      }
    },
  );

  test('their graphs, scaling and principal components agree with scikit-learn', () => {
    expect([...points.connect({ neighbours: 3 }).ends]).toEqual(expected.neighbours.flat());
    expect(points.connect({ sigma: 2 }).totalWeight).toBeCloseTo(expected.gaussianWeight, 8);
    expect([...points.standardised().values.subarray(0, points.columns.length)]).toEqual(
      near(expected.standardised, 10),
    );
    expect(points.projection().shown).toBeCloseTo(expected.shown, 10);
  });
});

test.each(reference.graphs.map((it) => [it.name, it]))(
  'the eigenvalues of %s agree with NumPy, and each vector is one',
  (name, expected) => {
    const graph = expected.ends
      ? Graph.fromEdges(expected.nodes, expected.ends, expected.weights)
      : galleryGraph(name);
    const { degrees } = graph.data.edges;
    for (const [form, values] of [
      ['plain', expected.plain],
      ['symmetric', expected.symmetric],
      ['random-walk', expected.symmetric],
    ]) {
      for (const count of [2, values.length]) {
        const found = spectrum(graph, { laplacian: form, count });
        expect([...found.values]).toEqual(near(values.slice(0, count), 7.7));
        if (form === 'symmetric') continue;
        // Orthonormal vectors whose xᵀLx are the lowest eigenvalues can only be their eigenvectors.
        const product = (a, b) =>
          a.reduce(
            (sum, it, node) => sum + it * b[node] * (form === 'plain' ? 1 : degrees[node] || 1),
            0,
          );
        expect(found.vectors.map((it) => energy(graph, it).total)).toEqual(near(found.values, 7.7));
        expect(found.vectors.map((it) => product(it, found.vectors.at(-1)))).toEqual(
          near(
            found.vectors.map((_, at) => Number(at === count - 1)),
            6,
          ),
        );
      }
    }
  },
);

test('the five-node Laplacian and the karate club’s Fiedler vector are as published', () => {
  const five = galleryGraph('five-nodes');
  const { values, vectors, trace, ceiling } = spectrum(five);
  expect([...values, ...vectors[1], trace, ceiling]).toEqual(
    near([0, 1.585786, 3, 4.414214, 5, 0.270598, -0.270598, 0, 0.653281, -0.653281, 14, 8], 5),
  );
  expect(vectors[1][2]).toBe(0);
  expect([
    ...laplacian(five).subarray(0, 5),
    ...laplacian(five, 'random-walk').subarray(15, 20),
  ]).toEqual(near([3, -1, -1, -1, 0, -0.5, 0, -0.5, 1, 0], 12));

  const karate = galleryGraph('karate');
  const fiedler = spectrum(karate, { count: 2 });
  const signs = fiedler.vectors[1].map((it) => (it > 0 ? 1 : -1));
  expect([fiedler.values[1], karate.modularity([...signs])]).toEqual(near([0.468525, 0.359961], 5));
  expect(energy(karate, signs)).toMatchObject({ cut: 10, total: 40 });
  const { cuts, ratioCuts, normalisedCuts } = sweepCuts(karate, fiedler.vectors[1]);
  expect([cuts[14], ratioCuts[14], normalisedCuts[14]]).toEqual(
    near([10, 10 / 15 + 10 / 19, 10 / 66 + 10 / 90], 12),
  );
});

test('eigenvalues that crowd are found all the same', () => {
  const rows = Array.from({ length: 620 }, (_, it) => [2 * (it % 4) + 0.3 * Math.sin(it)]);
  const graph = Points.fromRows(rows).connect({ sigma: 1 });
  const { values, vectors } = spectrum(graph, { laplacian: 'random-walk', count: 13 });
  expect(values[12] - values[11]).toBeLessThan(1e-4);
  expect(vectors.map((it) => energy(graph, it).total)).toEqual(near(values, 8));
});

test('tied heights still cut into exactly k groups', () => {
  const run = caseGraph('dendrogram-ties.txt').run('linkage', { linkage: 'single' });
  expect([...run.heights]).toEqual([1, 1, 1, 1, 1]);
  expect([1, 2, 3, 4, 5, 6].map((k) => new Set(run.cut(k)).size)).toEqual([1, 2, 3, 4, 5, 6]);
});

test('a graph’s tree is a forest between components, and is cut by Q', () => {
  const graph = caseGraph('greedy-disconnected.gml');
  for (const [method, options] of [
    ['linkage', { linkage: 'average' }],
    ['linkage', { linkage: 'centroid' }],
    ['max-spacing'],
    ['spectral'],
  ]) {
    const run = graph.run(method, options);
    expect([groupsOf(graph, run.membership), run.modularity]).toEqual([
      'a b c | d e f | g h | i',
      expect.closeTo(0.612244897959, 10),
    ]);
  }
});

test('spectral clustering finds shapes that linkage by averages cuts across', () => {
  for (const [id, k, options] of [
    ['moons', 2, { neighbours: 10 }],
    ['rings', 2, { sigma: 0.3 }],
    ['gaussians', 4, { neighbours: 10 }],
    ['gaussians', 4, { sigma: 1 }],
  ]) {
    const points = preset(id);
    const truth = points.attributes[0].values;
    for (const form of ['plain', 'random-walk', 'symmetric'])
      expect(
        compare(points.connect(options).run('spectral', { k, laplacian: form }).membership, truth)
          .ari,
      ).toBe(1);
    if (k === 2)
      expect(compare(points.run('linkage', { linkage: 'average' }).cut(k), truth).ari).toBeLessThan(
        0.6,
      );
  }
});

test('the eigengap suggests k, and can be overruled', () => {
  const graph = Graph.generate('sbm', { mixing: 0.1 });
  expect(compare(graph.run('spectral').membership, graph.planted.truth).ari).toBe(1);
  const overruled = graph.run('spectral', { overrides: [{ step: 1, choice: [2, 2] }] });
  expect([new Set(overruled.membership).size, overruled.at(1).caption]).toEqual([
    3,
    expect.stringContaining('By your choice k = 3'),
  ]);
});

test('correlation breaks the triangle inequality, and centroid linkage inverts', () => {
  const profiles = Points.fromRows([
    [1, 2, 3],
    [1, 3, 2],
    [2, 3, 1],
  ]);
  expect(detour(profiles, 'correlation')).toEqual({
    items: [0, 1, 2],
    legs: near([0.5, 0.5], 12),
    direct: expect.closeTo(1.5, 12),
  });
  expect(['euclidean', 'manhattan'].map((it) => detour(preset('iris'), it))).toEqual([
    undefined,
    undefined,
  ]);
  const run = preset('triangle').run('linkage', { linkage: 'centroid' });
  expect([...run.heights]).toEqual(near([4, 3.6], 12));
  expect(run.at(1).caption).toContain('The tree inverts');
});

test('no rival has more spacing than Kruskal, and the proof shows why', () => {
  const points = preset('eight-points');
  const [gaps, { heights }] = [distances(points), points.run('max-spacing')];
  for (let code = 1; code < 3 ** 7; code++) {
    const rival = [...code.toString(3).padStart(8, '0')];
    const { spacing, rival: own, path, crossing, groups } = spacingProof(points, rival);
    const least = Math.min(...gaps.filter((_, at) => rival[at >> 3] !== rival[at & 7]));
    expect([spacing[1], own[1]]).toEqual([heights[8 - new Set(rival).size], least]);
    expect(
      crossing
        ? [least <= crossing[1], crossing[1] <= spacing[1], rival[path[0]] !== rival[path.at(-1)]]
        : [true, true, compare(groups, rival).ari === 1],
    ).toEqual([true, true, true]);
  }
});

test('the naive count is cubic, and ours about quadratic', () => {
  const [small, large] = [300, 600].map((count) => linkageCost(count, 'average'));
  expect(small.naive).toBe((300 ** 3 - 300) / 6);
  expect(large.own / small.own).toBeLessThan(4.5);
});

test('a linkage exports its heights, also after a choice', () => {
  const run = preset('five-distances').run('linkage', {
    linkage: 'complete',
    overrides: [{ step: 0, choice: [3, 4] }],
  });
  const text = (format) => new TextDecoder().decode(run.export(format));
  expect(text('linkage').split('\n').slice(1)).toEqual([
    '3,4,3,2',
    '0,1,2,2',
    '2,5,5,3',
    '6,7,10,5',
    '',
  ]);
  expect(text('newick')).toBe("(('p':2,'q':2):8,('r':5,('s':3,'t':3):2):5);\n");
  expect(text('trace-csv')).toMatch(/"second","distance"\r?\n1,1,"merge","s","t",3/);
});

const CLEAN = 'name,x,y,class\na,1.5,2,p\nb,3,4.25,p\nc,-1,0,q\nd,7,7,q\n';

test.each([
  ['with a byte-order mark and CRLF', `\ufeff${CLEAN.replaceAll('\n', '\r\n')}`],
  ['with semicolons and decimal commas', CLEAN.replaceAll(',', ';').replaceAll('.', ',')],
  ['with tabs, a title and blank rows', `My points\n\n${CLEAN.replaceAll(',', '\t')}\n\n`],
  ['with spaces', CLEAN.replaceAll(',', '   ')],
  [
    'with row numbers from pandas',
    CLEAN.split('\n')
      .map((it, at) => (it ? `${at ? at - 1 : ''},${it}` : ''))
      .join('\n'),
  ],
  ['with row names from R', CLEAN.replace('name,', '').replaceAll(',', ' ')],
  ['with numbered classes', CLEAN.replaceAll(',p', ',0').replaceAll(',q', ',1')],
])('a table of points is read %s', (_, text) => {
  const points = Points.read(text);
  expect([
    points.columns,
    [...points.values],
    points.labels,
    points.attributes.map((it) => it.name),
  ]).toEqual([['x', 'y'], [1.5, 2, 3, 4.25, -1, 0, 7, 7], [...'abcd'], ['class']]);
  expect(Points.areIn(text)).toBe(true);
});

test.each([
  '0 2 6\n2 0 5\n6 5 0',
  ',A,B,C\nA,0,2,6\nB,2,0,5\nC,6,5,0',
  'A B C\n0 2 6\n2 0 5\n6 5 0',
  '  A B C\nA 0\nB 2 0\nC 6 5 0',
  'A 0\nB 2 0\nC 6 5 0',
  'A\nB 2\nC 6 5',
  'A - 2 6\nB 2 - 5\nC 6 5 -',
  ',A,B,C\nA,0,2,6\nB,,0,5\nC,,,0',
  ',A,B,C\nA,,2,6\nB,,,5\nC,,,',
  ',1,2,3\n1,0,2,6\n2,2,0,5\n3,6,5,0',
  '0\n2 0\n6 5 0',
  '2\n6 5',
  '  A B\nB 2\nC 6 5',
  '  B C\nA 2 6\nB 5',
  '2 6\n5',
])('the distances %j are read', (text) => {
  const points = Points.read(text);
  expect([points.columns, [...points.values]]).toEqual([[], [0, 2, 6, 2, 0, 5, 6, 5, 0]]);
  if (text.includes('A')) expect(points.labels).toEqual([...'ABC']);
});

test('no graph is taken for points', () => {
  for (const text of [
    '1 2 0.5\n2 3 1.5\n3 4 2.5',
    'a,b,0.5,1.5\nb,c,1.5,2.5',
    '1,0.5,0.2\n0.5,1,0.3\n0.2,0.3,1',
    'source,target,x,y\n1,2,0.5,1.5',
  ])
    expect(Points.areIn(text)).toBe(false);
  expect(
    ['iris', 'wine'].map((id) => Points.areIn(bytesOf(`../web/gallery/data/${id}.points.csv`))),
  ).toEqual([true, true]);
});

test.each([
  [
    () => Points.read('x,y\n1,2\n3,oops\n5,6\n7,8', 'a.csv'),
    'a.csv: Line 3: The value “oops” of “y” is not a number',
  ],
  [() => Points.read('x,y\n1,2\n3,\n5,6'), 'Line 3: The value of “y” is missing'],
  [() => Points.read('x,y\n1,2\nNA,4\n5,6'), 'Line 3: The value of “x” is missing'],
  [() => Points.read('x,y\n1,2\n3,4,5\n5,6'), 'Line 3: This row has 3 cells'],
  [() => Points.read('0 2 6\n3 0 5\n6 5 0'), 'Line 2: Column 1 has 3, but row 1 has 2'],
  [() => Points.read('0\n-2 0\n6 5 0'), 'Line 2: The distance “-2” is negative'],
  [() => Points.read('1,2\n'.repeat(9000)), 'The limits are 8000 points'],
  [
    () =>
      Points.fromRows([
        [1, 2],
        [1, Number.NaN],
      ]),
    'Row 2, column 2 is not a number',
  ],
  [
    () =>
      Points.fromRows([
        [1, 2],
        [3, 3],
      ]).run('linkage', { distance: 'correlation' }),
    'Row 2 is constant',
  ],
  [
    () =>
      Points.fromRows([
        [1, 2],
        [3, -3],
      ]).run('linkage', { distance: 'kl' }),
    'Row 2 has a negative value',
  ],
  [
    () =>
      Points.fromRows([
        [0, 0],
        [3, 3],
      ]).run('linkage', { distance: 'cosine' }),
    'Row 1 is all zeros',
  ],
  [() => preset('triangle').run('linkage', { k: 4 }), 'no cut with k = 4'],
  [
    () => preset('triangle').run('linkage', { linkage: 'centroid', distance: 'manhattan' }),
    'needs the distance euclidean',
  ],
  [
    () => preset('triangle').run('linkage', { linkage: 'ward' }),
    'option linkage must be single or',
  ],
  [() => preset('triangle').connect({ neighbours: 3 }), 'neighbours must be from 1 to 2'],
  [() => preset('triangle').run('louvain'), 'Connect the points'],
  [() => galleryGraph('five-nodes').run('spectral', { k: 6 }), 'option k must be from 1 to 5'],
])('bad input is refused with its row or option (%#)', (call, message) => {
  expect(call).toThrow(message);
});

test.each(['Point', 'No', 'Student No', '#', 'Subject'])(
  'a column “%s” that numbers the rows is no coordinate',
  (name) => {
    const text = `${name},a,b\n1,.4,.53\n2,.22,.38\n3,.35,.32\n4,.26,.19`;
    expect([...Points.read(text).values.slice(0, 4)]).toEqual([0.4, 0.53, 0.22, 0.38]);
    expect(Points.read(text, 'x', { source: false }).columns).toHaveLength(3);
  },
);

test('a square with a typo on its diagonal is refused, and a triangle may be padded with zeros', () => {
  expect(() => Points.read(',A,B,C\nA,0,2,6\nB,2,1,5\nC,6,5,0')).toThrow(
    /ine 3.*from itself is not 0/,
  );
  expect([...Points.read(',A,B,C\nA,0,0,0\nB,2,0,0\nC,6,5,0').run('linkage').heights]).toEqual([
    2, 5,
  ]);
});

test('names with whole measurements are points, and groups of letters are named by their members', () => {
  expect(Points.areIn('Name,Height,Weight,Class\nAnn,150,50,a\nBob,170,60,b\nCy,171,66,b')).toBe(
    true,
  );
  expect(Points.read(',A,B,C\nA,0,2,6\nB,2,0,1\nC,6,1,0').run('linkage').at(1).caption).toMatch(
    /^Point A and group \{B,C\}/,
  );
});

test('a spreadsheet’s total is no point, and a matrix may print its zeros with an exponent', () => {
  const points = Points.read('name,x,y\nAda,1,2\nBen,3,5\nCy,4,4\nTotal,8,11');
  expect([...points.values]).toEqual([1, 2, 3, 5, 4, 4]);
  expect(points.notes).toContain('Left out the last row, “Total”.');
  const matrix = (gap) => `,A,B\nA,0.0E+00,2.5E+00\nB,${gap},0.0E+00`;
  expect([...Points.read(matrix('2.5E+00')).values]).toEqual([0, 2.5, 2.5, 0]);
  expect(() => Points.read(matrix('about 2'), undefined, { layout: 'matrix' })).toThrow(
    /Line 3: .*“about 2”/,
  );
});

test.each([
  'A (2, 10)\nB (2, 5)\nC (-8, 4.5)',
  'A = (2, 10), B = (2, 5), and C = (−8, 4.5).',
  'A (2, 10)\nB (2, 5)\nC (\uff0d8, 4.5)',
  'A （2， 10）\nB (2, 5)\nC (-8, 4.5)',
  '{A(2,10); B(2,5); C(-8,4.5)}',
  'Cluster these points:\nA (2, 10)\nB (2, 5)\nC (–8, 4.5)',
  'Cluster the points (with (x, y) for places) into two: A(2, 10), B(2, 5) and C(-8, 4.5).',
  'Cluster the points in [-10, 10]:\nA (2, 10)\nB (2, 5)\nC (-8, 4.5)',
  'Take the points A(2,10), B(2,5), C(-8,4.5)',
  'A = [2, 10]\nB = [2, 5]\nC = [-8, 4.5]',
  "{'A': (2, 10), 'B': (2, 5), 'C': (-8, 4.5)}",
  'A: (2; 10)\r\nB: (2; 5)\r\nC: (-8; 4,5)\r\n',
])('points are read as an exam lists them: %s', (text) => {
  const points = Points.read(text);
  expect(Points.areIn(text)).toBe(true);
  expect([...points.values]).toEqual([2, 10, 2, 5, -8, 4.5]);
  expect(points.graph.labels).toEqual(['A', 'B', 'C']);
  expect(points.columns).toEqual(['x', 'y']);
});

test('a first point in other brackets is not dropped', () => {
  expect(() => Points.read('A [2, 10]\nB (2, 5)\nC (-8, 4.5)\nD (1, 1)')).toThrow('Line 1');
  expect(() => Points.read('A [2, 10], B (2, 5), C (-8, 4.5), D (1, 1)')).toThrow();
});

test.each(['-', '−', '–', '\u2010', '\uff0d'])(
  'a table of points may write its minus as %s',
  (minus) => {
    const points = Points.read(`name,x,y\nA,${minus}2e0,1\nB,3,${minus}5e${minus}1\nC,4,7\n`);
    expect([...points.values]).toEqual([-2, 1, 3, -0.5, 4, 7]);
  },
);

test('a column that is no coordinate is named', () => {
  expect(() => Points.read('name,x,y\na,1,2\nb,2,3 cm\nc,4,5 cm')).toThrow('“3 cm” of “y”');
  const { notes } = Points.read('name,w,h\na,1,2 cm\nb,2,3 cm\nc,4,5 cm').graph;
  expect(JSON.stringify(notes)).toContain('Left out as text: “h”.');
});

test.each(['spectral', 'top-leaders'])('%s refuses a k that no edges can give', (method) => {
  expect(() => Graph.fromEdges(5, []).run(method, { k: 2 })).toThrow('Without edges');
});

test('unnamed pairs with fractions are points, and a faulty point is named', () => {
  expect(Points.areIn('(0.4,0.53), (0.22,0.38), (0.35,0.32)')).toBe(true);
  expect(() => Points.read('A(1/2, 2), B(3,4), C(6,1)')).toThrow('“1/2”');
  expect(() => Points.read('A(1,2), B(3), C(6,1), D(4,4)')).toThrow('is missing');
});

test.each([
  '{"u": [1, 2], "v": [2, 3], "w": [1, 3]}',
  'a - b (2)\nb - c (3)\nc - a (1)',
  'a-b (2, 3)\nb-c (3, 1)\nc-a (1, 1)',
  'source = [0, 1, 2, 3]\ntarget = [1, 2, 3, 0]\nweight = [1, 1, 2, 2]',
])('edges with numbers in brackets are no points: %s', (text) => {
  expect(Points.areIn(text)).toBe(false);
});

test.each([
  '[(1, 2), (2, 3), (3, 1)]',
  'G.add_edge(1, 2)\nG.add_edge(2, 3)\nG.add_edge(3, 1)',
  'e1 = (1, 2), e2 = (2, 3), e3 = (3, 1)',
])('pairs that may be edges are points only on request: %s', (text) => {
  expect(Points.areIn(text)).toBe(false);
  expect([...Points.read(text).values]).toEqual([1, 2, 2, 3, 3, 1]);
});
