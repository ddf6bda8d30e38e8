import {
  benchmark,
  coMembership,
  compare,
  compareCovers,
  contingency,
  groupsOf,
  landscape,
  overlaps,
  randomLabels,
  spread,
} from 'modscope';
import { expect, test } from 'vitest';
import { bytesOf, jsonOf } from './support.js';

function labelling([items, ka, kb, copy, seed]) {
  let state = seed;
  const below = (count) => {
    state = (state * 48271) % 2147483647;
    return state % count;
  };
  const [a, b] = [new Uint32Array(items), new Uint32Array(items)];
  for (let item = 0; item < items; item++) {
    a[item] = ka ? below(ka) : item;
    const own = kb ? below(kb) : item;
    b[item] = below(100) < copy ? a[item] % (kb || items) : own;
  }
  return [a, b];
}

function expectClose(actual, expected, tolerance) {
  for (const [name, value] of Object.entries(expected))
    expect(Math.abs(actual[name] - value), `${name}: ${actual[name]} for ${value}`).toBeLessThan(
      tolerance,
    );
}

test.each(jsonOf('reference/labs.json').agreement)(
  'the measures are scikit-learn’s on $recipe',
  ({ recipe, answers }) => {
    expectClose(compare(...labelling(recipe)), answers, 1e-10);
  },
);

const TABLE = [
  [12, 6, 0, 0],
  [0, 0, 11, 0],
  [0, 0, 0, 5],
];

test('the lecture’s table, term by term', () => {
  const { agreement, pairs, entropy, square, matched } = contingency(TABLE);
  expect(agreement.pairs).toMatchObject({ both: 146, rowsOnly: 72, columnsOnly: 0, neither: 343 });
  expectClose(
    agreement,
    {
      rand: 0.871658,
      ari: 0.712611,
      jaccard: 0.669725,
      f: 0.802198,
      nmi: 0.853765,
      ami: 0.838929,
      vi: 0.336978,
      matching: 28 / 34,
    },
    1e-6,
  );
  expect([...matched]).toEqual([0, 0, 12, 1, 2, 11, 2, 3, 5]);
  expectClose(pairs.sums, { normalised: 1 - agreement.rand, adjusted: agreement.ari }, 1e-12);
  expectClose(
    entropy.sums,
    { normalised: agreement.vi / Math.log(34), adjusted: agreement.nmi },
    1e-12,
  );
  expect(square.sums.adjusted).toBeCloseTo(0.728769, 6);
});

test('set matching misses a difference that ARI sees', () => {
  const [a, b] = [
    [6, 4, 0],
    [6, 2, 2],
  ].map((row) => contingency([row, [0, 10, 0], [0, 0, 10]]).agreement);
  expect([a.matching, b.matching]).toEqual([26 / 30, 26 / 30]);
  expect([a.ari.toFixed(3), b.ari.toFixed(3)]).toEqual(['0.667', '0.644']);
});

test.each([
  ['one', 'outlier', 0, 0],
  ['one', 'one_again', 1, 1],
  ['one', 'singles', 0, 0],
  ['singles', 'singles_again', 1, 1],
  ['halves', 'thirds', 0.511962411242, 0.307692307692],
])('NMI stays between 0 and 1 for %s against %s', (a, b, nmi, ari) => {
  const [header, ...rows] = String(bytesOf('cases/nmi-limits.csv'))
    .trim()
    .split('\n')
    .map((it) => it.split(','));
  const column = (name) => rows.map((row) => row[header.indexOf(name)]);
  const agreement = compare(column(a), column(b));
  expectClose(agreement, { nmi, ari }, 1e-11);
  expect(Number.isFinite(agreement.ami)).toBe(true);
});

test('overlapping covers', () => {
  const u = [
    [0, 3, 4],
    [1, 2, 3],
    [2, 3, 4],
  ];
  expectClose(
    compareCovers(u, [[0, 3, 4], [1], [2, 3]]),
    { rand: 0.875, ari: 0.489796, omega: 0.193548, nmi: 0.578947 },
    1e-6,
  );
  expect([...overlaps(u)]).toEqual([3, 1, 2, 1, 3, 2, 2, 2, 3]);
  expect([...coMembership(u).slice(15, 20)]).toEqual([1, 1, 2, 3, 2]);
  const cells = TABLE.flatMap((row, a) => row.flatMap((count, b) => Array(count).fill([a, b])));
  const [rows, columns] = [0, 1].map((side) => groupsOf(cells.map((it) => it[side])));
  expectClose(
    compareCovers(rows, columns),
    { ari: 0.712611, omega: 0.712611, nmi: 0.658484 },
    1e-6,
  );
});

test('NMI of random labels rises with k, and ARI and AMI do not', () => {
  const truth = Array.from({ length: 100 }, (_, item) => item % 5);
  for (const [k, nmi] of [
    [2, 0.018],
    [10, 0.109],
    [50, 0.335],
  ]) {
    const means = Object.entries(randomLabels(truth, k, { draws: 500 })).map(([name, it]) => [
      name,
      it.mean,
    ]);
    expectClose(Object.fromEntries(means), { nmi, ari: 0, ami: 0 }, 0.005);
  }
});

test('a landscape tells partitions apart, and finds the item that moves', () => {
  const [a, b] = [
    [0, 0, 0, 1, 1, 1],
    [5, 5, 2, 2, 2, 2],
  ];
  const { kinds, map, instability } = landscape([a, b, a.map((it) => 1 - it), a]);
  expect([...kinds]).toEqual([0, 1, 0, 0]);
  expect([...instability]).toEqual([0, 0, 0.25, 0, 0, 0]);
  expect(Math.hypot(map[0] - map[2], map[1] - map[3])).toBeCloseTo(compare(a, b).vi, 9);
});

test.each([
  [() => compare([1, 2], [1]), '2 items and the other 1'],
  [() => compare([1, null], [1, 2]), 'Node 1 has no community'],
  [() => compare(groupsOf([0, 0, 1, 1]), groupsOf([0, 1, 0, 1])), 'a list of groups'],
  [() => spread([1, Number.NaN]), 'Value 1 is NaN'],
  [() => benchmark({ generator: 'erdos-renyi' }), 'no mixing to vary'],
  [() => contingency([[1, 2], [3]]), 'Row 2 is 1 long'],
  [() => contingency([[1, -2]]), 'Row 1, column 2 holds -2'],
  [() => contingency([[0]]), 'must add up'],
  [() => compareCovers([[0, 9]], [[1]], 5), 'holds item 9'],
])('bad input is refused with its cause (%#)', (call, message) => {
  expect(call).toThrow(message);
});
