import { randomLcg } from 'd3-random';
import { compare, Graph } from '../lib/index.js';
import { inTurns, number, printTable, ratio } from './report.mjs';

const GOAL = 2;

async function timeLfr(python) {
  const rows = [];
  for (const nodes of [1_000, 10_000, 100_000]) {
    const options = {
      nodes,
      degree: 16,
      maxDegree: 100,
      minSize: 20,
      maxSize: Math.min(500, nodes / 4),
      mixing: 0.3,
    };
    const { ours, milliseconds } = await inTurns(
      nodes > 10_000 ? 3 : 15,
      (seed) => Graph.generate('lfr', { ...options, seed }),
      () => python.ask({ lfr: nodes }),
    );
    rows.push([number(nodes), ours.toFixed(1), ratio(milliseconds, ours, GOAL)]);
  }
  printTable('Generating an LFR graph', ['Nodes', 'ms', `Speed ÷ NetworKit (goal ${GOAL}×)`], rows);
}

async function timeMeasures(python) {
  const rows = [];
  for (const [items, groups, alike] of [
    [1_000, 10, 0.5],
    [100_000, 100, 0.5],
    [1_000_000, 10, 0.5],
    [1_000_000, 300, 0.5],
    [100_000, 500, 0],
  ]) {
    const random = randomLcg(1);
    const a = Uint32Array.from({ length: items }, () => groups * random() ** 2);
    const b = a.map((label) => (random() < alike ? label : groups * random()));
    const { ours, ari, nmi, ami } = await inTurns(
      items < 1e5 ? 31 : 3,
      () => compare(a, b),
      () => python.ask({ measures: [[...a], [...b]] }),
    );
    rows.push([
      number(items),
      groups,
      `${100 * alike}%`,
      ours.toFixed(2),
      ...[ari, nmi, ami].map((it) => ratio(it, ours, GOAL)),
    ]);
  }
  printTable(
    `All eight measures at once, against one of scikit-learn’s (goal ${GOAL}×)`,
    ['Items', 'Groups', 'Copied', 'ms', '÷ its ARI', '÷ its NMI', '÷ its AMI'],
    rows,
  );
}

export async function timeLabs(python) {
  await timeLfr(python);
  await timeMeasures(python);
}
