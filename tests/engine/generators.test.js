import { createHash } from 'node:crypto';
import * as fc from 'fast-check';
import { benchmark, Graph, methods, ringLimit, spread, trial } from 'modscope';
import { expect, test } from 'vitest';
import { jsonOf } from './support.js';

const crossing = ({ ends, edgeCount }, groups) =>
  ends.filter((end, at) => at % 2 === 0 && groups[end] !== groups[ends[at + 1]]).length / edgeCount;
const hasLoop = ({ ends }) => ends.some((end, at) => at % 2 === 0 && end === ends[at + 1]);
const sizesOf = (groups) => [
  ...groups.reduce((sizes, it) => sizes.set(it, (sizes.get(it) ?? 0) + 1), new Map()).values(),
];

function lfrCase(name) {
  const it = jsonOf(`cases/${name}.json`);
  return {
    nodes: it.n,
    degreeExponent: it.tau1,
    sizeExponent: it.tau2,
    mixing: it.mu,
    degree: it.average_degree,
    minDegree: it.min_degree,
    maxDegree: it.max_degree,
    minSize: it.min_community,
    maxSize: it.max_community,
  };
}

test('LFR keeps to its mixing, degrees and sizes', () => {
  for (let seed = 0; seed < 10; seed++) {
    const graph = Graph.generate('lfr', { ...lfrCase('lfr-mixing'), seed });
    const { truth, mixing, degree } = graph.planted;
    expect([graph.nodeCount, graph.weights, hasLoop(graph)]).toEqual([500, null, false]);
    expect([mixing, degree]).toEqual([crossing(graph, truth), graph.edgeCount / 250]);
    expect(Math.abs(mixing - 0.3)).toBeLessThan(0.01);
    expect(Math.abs(degree - 16)).toBeLessThan(0.3);
    expect(Math.max(...graph.data.edges.degrees)).toBeLessThanOrEqual(40);
    expect(sizesOf(truth).every((size) => size >= 40 && size <= 90)).toBe(true);
  }
});

test('LFR’s defaults serve every size and mixing', () => {
  for (const nodes of [20, 34, 50, 100, 200, 1000, 20_000]) {
    for (const mixing of [0, 0.05, 0.3, 0.5, 0.8, 1]) {
      const graph = Graph.generate('lfr', { nodes, mixing });
      expect(
        Math.abs(crossing(graph, graph.planted.truth) - mixing),
        `${nodes} ${mixing}`,
      ).toBeLessThanOrEqual(0.03);
    }
  }
});

test('any options give a simple graph or a reason, and LFR its mixing', () => {
  const [size, share] = [
    fc.integer({ min: 1, max: 60 }),
    fc.integer({ min: 0, max: 10 }).map((it) => it / 10),
  ];
  const exponent = fc.constantFrom(0, 1, 2, 2.5, 10);
  const options = {
    'erdos-renyi': { degree: size },
    'watts-strogatz': { degree: size, rewiring: share },
    sbm: {
      groups: size,
      degree: size,
      mixing: share,
      subgroups: fc.constantFrom(1, 2, 3),
      submixing: share,
    },
    lfr: {
      mixing: share,
      degree: size,
      maxDegree: size,
      minSize: size,
      maxSize: size,
      degreeExponent: exponent,
      sizeExponent: exponent,
    },
    farz: {
      groups: size,
      mixing: share,
      attempts: size,
      memberships: fc.constantFrom(1, 2, 3),
      spread: share,
      closure: exponent,
    },
  };
  for (const [name, own] of Object.entries(options)) {
    let made = 0;
    const check = (given) => {
      let graph;
      try {
        graph = Graph.generate(name, given);
      } catch (error) {
        expect(error.constructor, error.message).toBe(Error);
        return;
      }
      made++;
      expect([graph.nodeCount, hasLoop(graph)]).toEqual([given.nodes, false]);
      if (name === 'lfr')
        expect(
          Math.abs(crossing(graph, graph.planted.truth) - (given.mixing ?? 0.2)),
        ).toBeLessThanOrEqual(0.03 + 1e-12);
    };
    const nodes = fc.integer({ min: 2, max: 120 });
    fc.assert(fc.property(fc.record({ nodes, ...own }, { requiredKeys: ['nodes'] }), check), {
      seed: 3,
      numRuns: 400,
    });
    expect(made, name).toBeGreaterThan(20);
  }
});

test.each([
  ['lfr', lfrCase('lfr-infeasible'), 'outside its group, where there are at most 20 nodes'],
  ['lfr', { nodes: 100, minSize: 60, maxSize: 70 }, 'cannot be divided'],
  ['lfr', { nodes: 1000, degree: 2, maxDegree: 200 }, 'the mean is at least'],
  ['lfr', { nodes: 2e6, degree: 100 }, 'limit of 10 million edges'],
  ['sbm', { nodes: 20, groups: 5, degree: 10 }, 'only 30 pairs'],
  ['erdos-renyi', { nodes: 5, degree: 9 }, 'at most 4 neighbours'],
  ['watts-strogatz', { degree: 5 }, 'must be even'],
  ['farz', { groups: 2, memberships: 3 }, 'cannot be in 3 of 2'],
  ['lfr', { mu: 0.3 }, 'no option “mu”. Use one of: nodes, mixing'],
  ['er', {}, 'no generator “er”'],
])('%s %j is refused with its reason', (name, options, reason) => {
  expect(() => Graph.generate(name, options)).toThrow(reason);
});

test.each([
  ['erdos-renyi', 100, 4, 0.47],
  ['erdos-renyi', 1000, 4, 0.52],
  ['erdos-renyi', 1000, 10, 0.279],
  ['watts-strogatz', 100, 10, 0.588],
  ['watts-strogatz', 1000, 4, 0.846],
])(
  'Louvain on %s with %i nodes of degree %i scores as igraph’s and NetworkX’s do',
  (generator, nodes, degree, expected) => {
    const trials = Array.from({ length: 20 }, (_, seed) =>
      trial({ generator, options: { nodes, degree, seed }, method: 'louvain' }),
    );
    expect(trials.every((it) => it.edgeCount === (nodes * degree) / 2)).toBe(true);
    expect(Math.abs(spread(trials.map((it) => it.modularity)).mean - expected)).toBeLessThan(0.012);
  },
);

test('nested blocks have the mixing asked for at both levels', () => {
  const graph = Graph.generate('sbm', {
    nodes: 6000,
    groups: 4,
    subgroups: 3,
    mixing: 0.1,
    submixing: 0.3,
    degree: 20,
  });
  expect(sizesOf(graph.planted.second)).toEqual(Array(12).fill(500));
  expect(graph.planted.degree).toBeCloseTo(20, 0);
  expect(graph.planted.mixing).toBeCloseTo(0.1, 2);
  expect(crossing(graph, graph.planted.second)).toBeCloseTo(0.1 + 0.9 * 0.3, 2);
  expect(graph.attributes.map((it) => it.name)).toEqual(['planted', 'subgroups']);
});

test('FARZ gives about 4,860 edges, 81% of them inside, and can overlap', () => {
  const graphs = [1, 2, 3, 4, 5].map((seed) => Graph.generate('farz', { nodes: 1000, seed }));
  expect(Math.abs(spread(graphs.map((it) => it.edgeCount)).mean - 4860)).toBeLessThan(120);
  expect(Math.abs(spread(graphs.map((it) => it.planted.mixing)).mean - 0.19)).toBeLessThan(0.015);
  const { cover } = Graph.generate('farz', { nodes: 1000, memberships: 2 }).planted;
  expect(cover.flat().length).toBeGreaterThan(1150);
  expect(new Set(cover.flat()).size).toBe(1000);
});

test('on a ring of five-cliques, pairs tie at 22 and win at 30', () => {
  const [tie, ring] = [22, 30].map((cliques) => ringLimit({ cliques }));
  expect([ring.edgeCount, ring.single.toFixed(6), ring.paired.toFixed(6)]).toEqual([
    330,
    '0.875758',
    '0.887879',
  ]);
  expect([tie.single.toFixed(6), tie.paired.toFixed(6)]).toEqual(['0.863636', '0.863636']);
  expect(tie.merge.balance.difference.exact).toEqual(['0', '1']);
  expect(ringLimit({ cliques: 12 }).merge.balance.difference.value).toBeLessThan(0);
  expect(ringLimit({ cliques: 12, distant: 20 }).merge.balance.difference.value).toBeGreaterThan(0);
});

test('the benchmark runs every method, and finds the cliff', () => {
  const results = benchmark({ options: { nodes: 100 }, mixings: [0.05, 0.8], seeds: 2 });
  expect(results).toHaveLength(4 * Object.keys(methods).length);
  // By hops every edge ties, so single linkage chains through any graph. A sweep finds one group,
  // and link clustering many small ones.
  const seeking = results.filter(
    (it) => !['linkage', 'max-spacing', 'local', 'link-clustering'].includes(it.method),
  );
  for (const { options, ari } of seeking) expect(ari > 0.5).toBe(options.mixing === 0.05);
});

test('a link’s generated graph never changes', () => {
  for (const { name, options, digest } of jsonOf('frozen/generators.json')) {
    const { ends, planted } = Graph.generate(name, options);
    expect(
      createHash('sha256').update(ends).update(planted.truth).digest('hex').slice(0, 16),
      name,
    ).toBe(digest);
  }
});
