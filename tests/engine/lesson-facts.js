// For each scene that states numbers, those numbers in order, worked out from the scene's own views.
// Claims that are no numbers are asserted on the way.
import {
  benchmark,
  compare,
  contingency,
  detour,
  distances,
  energy,
  Graph,
  landscape,
  linkageCost,
  Points,
  randomLabels,
  ringLimit,
  significance,
  spacingProof,
  spectrum,
  spread,
  sweepCuts,
  trial,
} from 'modscope';
import { expect } from 'vitest';

const range = (length, first = 0) => Array.from({ length }, (_, it) => first + it);
const count = (membership) => new Set(membership).size;
const claim = (actual, expected) => {
  expect(actual).toEqual(expected);
  return [];
};
const winners = ({ run, state }) =>
  run.replay
    .decision(state.step)
    .candidates.filter((it) => it.best)
    .map((it) => it.anchors.map((node) => node + 1).join('-'));
const attribute = (graph, name) => graph.attributes.find((it) => it.name === name).values;
const degree = (graph, node) => graph.data.edges.degrees[node - 1];
const exact = ({ exact }) => exact.map(Number);
const table = ({ settings }) =>
  contingency(settings.table.split('/').map((row) => row.split(',').map(Number)));
const held = (it) => Math.round(it.agreement.matching * it.total);
const ringGain = ({ settings: { cliques, size, distant } }) =>
  Math.sign(ringLimit({ cliques, size, distant }).merge.balance.difference.value);

/** The number of partitions, by Bell's triangle. */
function bell(items) {
  let row = [1n];
  for (let size = 1; size < items; size++) {
    const next = [row.at(-1)];
    for (const it of row) next.push(next.at(-1) + it);
    row = next;
  }
  return row.at(-1);
}

function benchmarkMean({ recipe: { name, options }, settings }, mixing, field) {
  const results = benchmark({
    generator: name,
    options,
    seeds: settings.runs,
    mixings: [mixing],
    methods: ['louvain'],
  });
  return spread(results.map((it) => it[field])).mean;
}

const next = ({ run, state }) => run.replay.decision(state.step).candidates[0].value;
const sizes = ({ frame }) => [...frame.sizes].sort((a, b) => b - a);
const classes = ({ points }) => points.attributes[0].values;
const zeros = (graph) => spectrum(graph, { count: 5 }).values.filter((it) => it === 0).length;
const without = ({ graph, settings }) =>
  Graph.fromEdges(
    graph.nodeCount,
    graph.ends.filter(
      (_, at) => !settings.toggled.includes(`${graph.ends[at & ~1] + 1}-${graph.ends[at | 1] + 1}`),
    ),
  );
const sweep = ({ graph }) => sweepCuts(graph, spectrum(graph, { count: 2 }).vectors[1]);
const leastAt = (values) => values.indexOf(Math.min(...values)) + 1;

const leader = ({ graph, settings: { measure, round } }) => {
  const { values } = graph.centrality(measure, { rounds: round });
  const top = Math.max(...values);
  return { top, name: graph.labels[values.indexOf(top)] };
};
const setOf = ({ graph, settings }) => graph.setScores(settings.set.split(',').map((it) => it - 1));
const isConnected = ({ graph, run }) =>
  run.cover.every((it) => count(graph.subgraph(it).components()) === 1);
const rolesOf = ({ run, frame }, role) =>
  run.replay
    .sketch(frame.step)
    .roles.filter((it) => it[1] === role)
    .map((it) => it[0] + 1);
const groupsAround = ({ run, frame }, node) =>
  run.replay.cover(frame.step).filter((it) => it.length > 2 && it.includes(node - 1)).length;

export const FACTS = {
  centrality: {
    'Who matters most?': ([view]) => [
      leader(view).top,
      degree(view.graph, 1),
      ...claim(leader(view).name, '34'),
    ],
    'What if links go one way?': (views) =>
      claim(
        views.slice(-2).map((it) => leader(it).top > 0),
        [true, false],
      ),
    'Can that be mended?': (views) => [1 / views.at(-1).graph.centrality('katz').eigenvalue],
    'Is a citation always worth the same?': (views) =>
      claim(
        views.map((it) => leader(it).name),
        ['c', 'a'],
      ),
    'Can a paper matter by whom it cites?': (views) =>
      claim(
        views.map((it) => leader(it).name),
        ['e', 'h'],
      ),
    'Who is nearest to everyone?': (views) => [
      ...views.map((it) => leader(it).top),
      ...claim(
        views.map((it) => leader(it).name),
        ['1', '34'],
      ),
    ],
    'Is a hub a bridge?': ([first, second]) => [
      leader(first).top,
      degree(second.graph, 37),
      ...claim(
        [leader(first).name, leader(second).name],
        [14, 36].map((it) => first.graph.labels[it]),
      ),
    ],
  },
  local: {
    'How good a community is this?': ([first, second]) => [
      setOf(first).inside,
      setOf(first).cut,
      setOf(first).outside,
      ...claim(setOf(second).cut, 1),
    ],
    'What should the cut be weighed against?': ([view]) => [
      setOf(view).volume,
      setOf(view).conductance,
      setOf(view).normalisedCut,
    ],
    'Why the smaller side?': ([view]) => [setOf(view).cutOverVolume, setOf(view).conductance],
    'Are there other scores?': (views) =>
      ['averageDegree', 'conductance'].flatMap((name) => views.map((it) => setOf(it)[name])),
    'In what order do the nodes come?': ([view]) => claim(winners(view), ['1-12']),
    'Where should the sweep stop?': ([, { run, graph, frame }]) => {
      const faction = attribute(graph, 'faction');
      const members = range(34).filter((it) => faction[it] === faction[0]);
      return [
        run.objective,
        members.length,
        ...claim([run.cover, run.answerStep], [[members], frame.step]),
      ];
    },
    'Does the seed matter?': ([, { run, frame }]) => [
      run.cover[0].length,
      ...claim(run.answerStep, frame.step),
    ],
  },
  'other-views': {
    'Can that be a distance?': ([view]) => [
      count(view.run.membership),
      view.run.modularity,
      ...claim(winners(view), ['6-7']),
    ],
    'How would you describe a walk?': ([{ graph, run }]) => [
      graph.codeLength(graph.components()),
      run.objective,
    ],
    'Which modules give the shortest code?': ([{ graph, run }]) => [
      graph.codeLength(range(34)),
      count(run.membership),
      run.modularity,
    ],
    'Does a community need a leader?': ([, view]) => claim(rolesOf(view, 'leader'), [34, 1]),
    'Whom does a node follow?': ([{ run, graph, state }]) => [
      ...run.replay.decision(state.step).candidates.map((it) => it.value),
      ...claim(compare(run.membership, attribute(graph, 'faction')).ari, 1),
    ],
    'Must every node belong?': ([, view]) =>
      ['hub', 'outlier'].map((it) => rolesOf(view, it).length),
  },
  overlap: {
    'Is everything outside a group another group?': ([{ graph, settings }]) => {
      const cores = graph.cores();
      const { cut, inside } = graph.setScores(
        range(graph.nodeCount).filter((it) => cores[it] < settings.core),
      );
      return claim(cut > inside, true);
    },
    'To which group does Valjean belong?': ([, view]) => [groupsAround(view, 11)],
    'When are two edges alike?': ([, { graph, state }]) => {
      const {
        products: [first, second, both],
        ends,
      } = graph.linkSimilarity(...state.open);
      return [first + second - both, both, ...claim(ends, [3, 7])];
    },
    'What does single linkage make of that?': (views) => [groupsAround(views.at(-1), 34)],
    'Where is the tree cut?': ([, { run, frame }]) => [
      run.objective,
      frame.links.sizes.length,
      frame.links.sizes.filter((it) => it === 1).length,
      ...claim(run.answerStep, frame.step),
    ],
  },
  brain: {
    'How does a brain become a graph?': ([{ graph }]) => [graph.nodeCount],
    'What does Louvain find first?': ([, { frame }]) => [frame.sizes.length],
    'Do modules form larger modules?': ([{ graph }, second, third]) => {
      const levels = range(40).map(
        (seed) => graph.run('louvain', { seed }).replay.outline().cuts.length - 1,
      );
      return [
        second.frame.sizes.length,
        third.frame.sizes.length,
        third.frame.modularity,
        ...claim(levels.filter((it) => it === 2).length > 20, true),
      ];
    },
    'Are the two halves alike?': ([{ graph, run }]) =>
      claim(
        run.cover.every(
          (it) =>
            Math.abs(
              it.filter((node) => graph.labels[node].startsWith('LH')).length / it.length - 0.5,
            ) < 0.1,
        ),
        true,
      ),
    'Do they mean anything?': ([{ graph, run }]) => {
      const truth = attribute(graph, 'network');
      const shares = run.cover.flatMap((members) =>
        [...new Set(truth)].map((name) => {
          const both = members.filter((it) => truth[it] === name).length;
          return {
            name,
            own: both / members.length,
            overlap: both / (members.length + truth.filter((it) => it === name).length - both),
          };
        }),
      );
      return [
        count(truth),
        compare(truth, run.membership).nmi,
        ...claim(
          [
            shares.toSorted((a, b) => b.overlap - a.overlap)[0].name,
            shares.some((it) => it.name === 'Limbic' && it.own > 0.4),
          ],
          ['Vis', false],
        ),
      ];
    },
    'Is this just one brain?': ([{ graph }]) =>
      claim(
        significance(graph, { draws: 20 }).draws.every((it) => it < 0.4),
        true,
      ),
  },
  linkage: {
    'Is there ever a shortcut?': ([{ settings }]) => {
      const rows = settings.profiles.split('/').map((row) => row.split(',').map(Number));
      const { legs, direct } = detour(Points.fromRows(rows), 'correlation');
      return [...legs, direct];
    },
    'Which two go first?': ([first]) => [
      next(first),
      distances(first.points)[7],
      distances(first.points)[2],
    ],
    'Will they all agree?': ([{ points }, , rings]) => [
      ...claim(Math.min(...points.graph.partition(points.run('linkage').cut(2)).frame().sizes), 1),
      ...claim(compare(rings.run.cut(2), classes(rings)).ari, 1),
    ],
    'Can a later merge be lower?': ([first, second]) => [next(first), next(second)],
    'Where should we cut?': ([it]) => [
      it.graph.nodeCount,
      count(it.run.membership),
      count(classes(it)),
    ],
    'Does it work on a graph?': ([, { run, frame }]) => [
      ...claim(frame.step, run.answerStep),
      frame.sizes.length,
      frame.modularity,
    ],
    'What do twice the points cost?': () => {
      const [small, large] = [512, 1024].map((it) => linkageCost(it, 'average'));
      return [large.naive / small.naive, large.own / small.own];
    },
  },
  spacing: {
    'How far apart are these groups?': ([{ points, frame }]) => [
      spacingProof(points, frame.membership).rival[1],
      frame.sizes.length,
    ],
    'Which pair must not be parted?': (views) => [
      ...claim(winners(views[0]), ['1-2']),
      ...claim(winners(views.at(-1))[0], '1-3'),
    ],
    'Where do k groups come from?': ([, it]) => [
      it.frame.sizes.length,
      it.frame.sizes.length - 1,
      next(it),
      ...claim(winners(it), ['4-5']),
    ],
    'Is the widest spacing the best clustering?': ([, , it]) => [
      it.frame.sizes.length,
      ...sizes(it),
    ],
  },
  spectral: {
    "Can a matrix see a graph's shape?": ([{ graph }]) => [spectrum(graph).values[0]],
    'What happens when it falls apart?': (views) => [
      spectrum(views[0].graph).values[1],
      ...claim(
        views.map((it) => zeros(without(it))),
        [1, 1, 1, 2, 2],
      ),
    ],
    'What does L measure?': ([, { graph, settings }]) => {
      const { cut, total } = energy(graph, settings.x.split(',').map(Number));
      return [cut, total / cut];
    },
    'Where does the club divide?': ([it]) => {
      const above = spectrum(it.graph).vectors[1].filter((value) => value > 0).length;
      return [sweep(it).cuts[above - 1], above, it.graph.nodeCount - above];
    },
    'Is the smallest cut the best?': ([it]) => {
      const { cuts, ratioCuts, normalisedCuts } = sweep(it);
      return [
        ...claim([leastAt(cuts), leastAt(normalisedCuts)], [1, 16]),
        cuts[0],
        leastAt(ratioCuts),
      ];
    },
    'What about more than two groups?': ([{ run }]) => claim(count(run.membership), 3),
    'Can it untangle the moons?': (views) => {
      const [near, far] = [views[1], views[3]].map((it) => it.settings.neighbours ?? 10);
      return [
        near,
        far,
        ...claim(
          [near, far].map((neighbours) => zeros(views[0].points.connect({ neighbours }))),
          [2, 1],
        ),
      ];
    },
    'Must the graph fall apart?': ([it]) => {
      const full = it.points.connect({ sigma: 1 });
      return [
        zeros(it.points.connect({ neighbours: 10 })),
        zeros(full),
        ...claim(compare(full.run('spectral').membership, classes(it)).ari, 1),
      ];
    },
  },
  'why-modules': {
    'Do you see any groups?': ([{ graph }]) => [count(graph.planted.truth)],
    'Where do modules matter?': ([{ graph }]) => [graph.nodeCount],
    'Could a module be a component?': ([{ graph }]) => [graph.nodeCount, count(graph.components())],
    'Could it be a clique?': ([{ graph }]) => {
      const [a, b] = graph.cliques().largest;
      return [
        a.length,
        ...claim(
          [a, b],
          [
            [0, 1, 2, 3, 7],
            [0, 1, 2, 3, 13],
          ],
        ),
      ];
    },
    'What if we ask for less?': ([{ graph }]) =>
      claim([graph.cores()[0], graph.cores()[33], Math.max(...graph.cores())], [4, 4, 4]),
    'Do your friends know each other?': ([{ graph, state }]) => {
      const { pairs, triangles } = graph.clustering();
      return [degree(graph, state.node + 1), pairs[state.node], triangles[state.node]];
    },
    'How far apart are two members?': ([{ graph }]) => [graph.paths().mean],
  },
  partitions: {
    'Can it be a matrix?': ([{ graph }]) => [
      Math.max(...attribute(graph, 'module').map((it) => it.split(';').length)),
    ],
    'Why bother with a matrix?': ([{ graph }]) => [
      1,
      ...claim(graph.planted.cover.flat().length > graph.nodeCount, true),
    ],
    'What does it look like from afar?': ([{ graph, run }]) => [
      graph.nodeCount,
      count(run.membership),
    ],
    'Are all members alike?': ([{ graph }]) => {
      const { roles } = graph.partition(graph.optimum().membership).roles();
      return claim([roles[33], roles[11]], [6, 1]);
    },
  },
  modularity: {
    'How good is this split?': ([{ graph, painted }]) => {
      const { inside } = painted.frame();
      return [graph.edgeCount, inside.reduce((a, b) => a + b), ...new Set(inside)];
    },
    'What would chance do?': ([{ graph }]) => [graph.ends.length],
    'How often do two nodes meet?': ([{ graph }]) => {
      const { degrees, stubCount } = graph.countPair([0, 3]);
      return [...degrees, stubCount, ...degrees, stubCount];
    },
    'Is that a probability?': ([{ graph }]) => {
      const { degrees, stubCount, approximate, observed } = graph.countPair([0, 33]);
      return [...degrees, stubCount, approximate.value, ...claim(observed, 0)];
    },
    'Which pairs are a surprise?': ([, { painted }]) => [painted.frame().modularity],
    'So what is modularity?': ([{ painted }]) => {
      const { terms, total } = painted.working();
      return [
        ...new Set(terms.flatMap((it) => exact(it.balance.difference))),
        ...exact(total.difference),
      ];
    },
    'Can Q be negative?': ([{ painted }]) => {
      const lowest = Graph.fromEdges(2, [0, 1]).partition([0, 1]).working().total.difference;
      return [...exact(lowest).map(Math.abs), 1, ...claim(painted.frame().modularity < 0, true)];
    },
    'How high can you go?': ([{ graph, painted }, best]) => {
      const { modularity, sizes } = best.painted.frame();
      expect(graph.optimum()).toMatchObject({
        modularity: expect.closeTo(modularity, 12),
        isProved: true,
      });
      return [
        painted.frame().modularity,
        modularity,
        sizes.length,
        ...claim(compare(painted.frame().membership, attribute(graph, 'club')).ari, 1),
      ];
    },
  },
  greedy: {
    'Why not try every partition?': ([{ graph }, , karate]) => [
      3,
      Number(bell(3)),
      6,
      Number(bell(6)),
      graph.nodeCount,
      Number(bell(graph.nodeCount)),
      String(bell(karate.graph.nodeCount)).length,
    ],
    'Where would you start?': ([view]) => claim(winners(view), ['1-3']),
    'When do we stop?': (views) => claim(views.at(-2).state.step, views[0].run.answerStep),
    'Does it find the best?': ([{ graph, run }]) => [
      graph.optimum().modularity,
      run.modularity,
      count(run.membership),
    ],
    'What went wrong?': ([view]) =>
      claim(
        [
          winners(view),
          [1, 2, 3, 7, 13].some((it) => view.run.membership[it] === view.run.membership[0]),
        ],
        [['1-6'], false],
      ),
  },
  louvain: {
    'Is a community always in one piece?': ([view]) => claim(isConnected(view), false),
    'How does Leiden mend that?': ([view]) => [
      view.graph.run('louvain').modularity,
      view.run.modularity,
      ...claim(isConnected(view), true),
    ],
    'Where will the first node go?': ([view]) =>
      claim([winners(view), degree(view.graph, 12)], [['1-12'], 1]),
    'And the second?': ([view]) => claim(winners(view), ['2-18', '2-22']),
    'What does one round give?': (views) => [views.at(-1).frame.sizes.length],
    'Is a move final?': ([{ run, state }, , opened]) => {
      const { outcome, candidates } = run.replay.decision(state.step);
      return claim([outcome.kind, candidates[0].choice], ['move', opened.state.open]);
    },
    'What if no node wants to move?': ([{ run, state, frame }]) => [
      run.replay.decision(state.step - 1).pass + 1,
      frame.sizes.length,
      frame.modularity,
      ...claim(run.replay.decision(state.step).outcome.kind, 'aggregate'),
    ],
    'Did folding change Q?': ([{ frame }]) => [frame.modularity],
    'When does it end?': ([{ frame, run }]) => [
      frame.sizes.length,
      frame.modularity,
      ...claim(frame.step, run.stepCount),
    ],
    'Does changing your mind pay?': ([{ graph }]) => [
      count(attribute(graph, 'conference')),
      ...['louvain', 'greedy']
        .map((it) => graph.run(it))
        .flatMap((it) => [count(it.membership), it.modularity]),
    ],
  },
  limits: {
    'Can Q miss a perfect module?': (views) => [
      views[2].settings.cliques,
      ...claim(views.map(ringGain), [-1, -1, 0, 1]),
    ],
    'Can a faraway change matter?': (views) => [
      views[0].settings.cliques,
      ...claim(views.map(ringGain), [-1, -1, 1]),
    ],
    'Can we choose the scale?': (views) =>
      claim(
        views.map(({ run }) => count(run.membership)),
        [4, 8],
      ),
    'Does the order of visits matter?': ([{ graph, settings }]) => [
      settings.runs,
      count(
        landscape(range(settings.runs, 1).map((seed) => graph.run('louvain', { seed }).membership))
          .kinds,
      ),
    ],
    'Are near-equal scores near-equal answers?': ([{ graph, settings }]) => {
      const [a, b] = [settings.a, settings.b].map((it) =>
        graph.run('louvain', { seed: Number(it.split(':')[1]) }),
      );
      return [Math.abs(a.modularity - b.modularity), compare(a.membership, b.membership).ari];
    },
    'Does a high Q mean modules?': ([{ run }]) => {
      const ring = trial({
        generator: 'watts-strogatz',
        options: { nodes: 1000, degree: 4, seed: 1 },
        method: 'louvain',
      });
      return [0.3, run.modularity, Math.floor(10 * ring.modularity) / 10];
    },
    "So is the karate club's Q real?": ([{ graph, settings }]) => [
      settings.draws,
      significance(graph, { draws: settings.draws, seed: settings.shuffle }).z,
    ],
  },
  'girvan-newman': {
    'Which edge would you cut?': ([view]) => claim(winners(view), ['1-32']),
    'What goes next?': (views) => {
      const { candidates, outcome } = views[0].run.replay.decision(views.at(-2).state.step);
      return [candidates[0].value, ...claim([winners(views[0]), outcome.kind], [['1-3'], 'split'])];
    },
    'Must we count again each time?': ([{ graph, run }, { state }]) => [
      graph.run('girvan-newman').modularity,
      run.modularity,
      ...claim(state.step, run.answerStep),
    ],
    'Where do we stop?': (views) => [
      count(views[0].run.membership),
      ...claim(views.at(-1).state.step, views[0].run.answerStep),
    ],
    'What really happened?': ([{ graph, frame, run, state }]) => {
      const truth = attribute(graph, state.truth);
      const strays = range(34).filter(
        (it) => (truth[it] === truth[0]) !== (frame.membership[it] === frame.membership[0]),
      );
      return [count(run.membership), ...claim(strays, [2, 8])];
    },
  },
  agreement: {
    'Why not match the groups?': ([view]) => [
      table(view).total,
      held(table(view)),
      table(view).total,
    ],
    'What does matching miss?': (views) => {
      const [a, b] = views.map(table);
      return [
        a.rows[0] - a.cells[2],
        ...new Set([held(a), held(b)]),
        a.total,
        a.agreement.ari,
        b.agreement.ari,
      ];
    },
    'Is that a high score?': ([view]) => [table(view).agreement.rand, table(view).agreement.ari],
    'What does a blind guess score?': ([
      {
        settings: { items, classes },
      },
    ]) => [
      items,
      randomLabels(
        range(items).map((it) => it % classes),
        50,
      ).nmi.mean,
      50,
    ],
  },
  benchmarks: {
    'How do you test a method?': (views) => {
      const groups = count(views.at(-1).graph.planted.truth);
      return [1 - 1 / groups, groups, ...claim(views.at(-1).recipe.options.mixing, 1 - 1 / groups)];
    },
    'Which method lasts longest?': ([view]) => [
      0.3,
      0.5,
      ...claim(
        [benchmarkMean(view, 0.3, 'ari') > 0.99, benchmarkMean(view, 0.5, 'ari') < 0.5],
        [true, true],
      ),
    ],
    'Would Q have warned us?': ([view]) => [
      0.8,
      benchmarkMean(view, 0.8, 'modularity'),
      benchmarkMean(view, 0.8, 'plantedModularity'),
    ],
  },
};
