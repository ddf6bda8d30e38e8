import { readFileSync } from 'node:fs';
import { range, sum } from 'd3-array';
import { randomLcg, randomNormal } from 'd3-random';
import { Graph, Points } from '../lib/index.js';
import { inTurns, number, printTable, ratio } from './report.mjs';

const GOALS = { single: 4, complete: 1.2, average: 1.2, centroid: 1.2 };

export async function timeLinkage(python) {
  const rows = [];
  for (const [count, width, kind] of [
    [5_000, 2, 'clouds'],
    [5_000, 10, 'clouds'],
    [5_000, 3, 'rounded'],
    [500, 4, 'clouds'],
  ]) {
    const normal = randomNormal.source(randomLcg(0.5))();
    const centres = range(8).map(() => range(width).map(() => 3 * normal()));
    const values = range(count).map((it) =>
      centres[it % 8]
        .map((centre) => centre + normal())
        .map((value) => (kind === 'rounded' ? Number(value.toFixed(1)) : value)),
    );
    const points = Points.fromRows(values);
    const cells = [];
    for (const [linkage, goal] of Object.entries(GOALS)) {
      const { ours, milliseconds } = await inTurns(
        count > 1_000 ? 5 : 21,
        () => points.run('linkage', { linkage }),
        () => python.ask({ linkage, rows: values }),
      );
      cells.push(`${ours.toFixed(ours < 10 ? 1 : 0)} ms, ${ratio(milliseconds, ours, goal)}`);
    }
    rows.push([`${number(count)} × ${width}, ${kind}`, ...cells]);
  }
  printTable(
    'Linkage, and its speed ÷ SciPy’s',
    ['Points', ...Object.entries(GOALS).map(([name, goal]) => `${name} (goal ${goal}×)`)],
    rows,
  );
}

function normalisedCut(graph, membership) {
  const { boundary, volumes } = graph.partition(membership).frame();
  return sum(boundary, (it, group) => it / volumes[group]).toFixed(3);
}

export async function timeSpectral(python) {
  const gallery = (id) =>
    Graph.read(readFileSync(new URL(`../web/gallery/data/${id}.edges.csv`, import.meta.url)));
  const generated = async (kind) =>
    Graph.fromEdges(10_000, (await python.ask({ generate: { kind, nodes: 10_000 } })).ends);
  const [power, lfr] = [gallery('power'), await generated('lfr')];
  const rows = [];
  // ARPACK factors the matrix, which takes minutes on a well-mixed graph.
  for (const [name, graph, k, solvers] of [
    ['football', gallery('football'), 12, ['arpack', 'lobpcg']],
    ['power', power, 2, ['arpack', 'lobpcg']],
    ['power', power, 8, ['arpack', 'lobpcg']],
    ['power', power, 30, ['arpack']],
    ['grid 10000', await generated('grid'), 8, ['arpack']],
    ['lfr 10000', lfr, 8, ['lobpcg']],
    ['lfr 10000', lfr, 40, ['lobpcg']],
    ['hubs 10000', await generated('hubs'), 8, ['lobpcg']],
  ]) {
    const memberships = {};
    const theirs = async () => {
      const times = {};
      for (const solver of solvers) {
        const reply = await python.ask({
          spectral: { nodes: graph.nodeCount, ends: [...graph.ends], k, solver },
        });
        [times[solver], memberships[solver]] = [reply.milliseconds, reply.membership];
      }
      return times;
    };
    const { ours, ...times } = await inTurns(
      3,
      () => (memberships.ours = graph.run('spectral', { k }).membership),
      theirs,
    );
    const [faster] = solvers.toSorted((a, b) => times[a] - times[b]);
    rows.push([
      name,
      k,
      ours.toFixed(ours < 10 ? 1 : 0),
      faster,
      ratio(times[faster], ours, 2),
      ...['ours', faster].map((it) => normalisedCut(graph, memberships[it])),
    ]);
  }
  printTable(
    'Spectral clustering',
    [
      'Graph',
      'k',
      'ms',
      'Faster solver',
      'Speed ÷ scikit-learn (goal 2×)',
      'Normalised cut',
      'Theirs',
    ],
    rows,
  );
}
