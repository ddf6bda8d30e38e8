// Times the wasm build, trace recorded, beside its peers: npm run bench -- [--only=PART] [FILE…]
import { readFileSync } from 'node:fs';
import { cpus } from 'node:os';
import { basename, join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { gunzipSync } from 'node:zlib';
import { root } from '../scripts/lib/shell.mjs';
import { buildLibrary } from '../scripts/lib/targets.mjs';

import { median, printTable, timed } from './report.mjs';

const CONTESTS = [
  {
    title: "Louvain, sweeps: 'changed'",
    method: 'louvain',
    options: { sweeps: 'changed' },
    edges: [5_000, Infinity],
    goals: { NetworKit: 2, graphology: 4 },
    leastLead: -0.5,
  },
  {
    title: 'Louvain, full sweeps',
    method: 'louvain',
    edges: [5_000, Infinity],
    goals: { NetworKit: 1.3 },
  },
  // The upper bounds keep the peer's share of the time to minutes.
  { title: 'Girvan–Newman', method: 'girvan-newman', edges: [2_000, 3_300], goals: { igraph: 12 } },
  { title: 'Greedy merging', method: 'greedy', edges: [5_000, 200_000], goals: { igraph: 2 } },
  {
    title: 'Leiden',
    method: 'leiden',
    edges: [5_000, Infinity],
    goals: { igraph: 3 },
    leastLead: -0.5,
  },
  {
    title: 'Infomap',
    method: 'infomap',
    edges: [5_000, 200_000],
    goals: { igraph: 3 },
    leastLead: -0.5,
    isCode: true,
  },
  { title: 'Walktrap', method: 'walktrap', edges: [5_000, 100_000], goals: { igraph: 2 } },
  {
    title: 'Betweenness of nodes',
    method: 'betweenness',
    edges: [5_000, 100_000],
    goals: { igraph: 2 },
    isCentrality: true,
  },
];
const GALLERY = ['celegans', 'power'];
const GENERATED = [
  ['lfr', 500],
  ['weighted', 500],
  ['grid', 1_089],
  ['hubs', 520],
  ['dense', 120],
  ['dense', 1_000],
  ['lfr', 1_000],
  ['lfr', 10_000],
  ['weighted', 10_000],
  ['hubs', 10_000],
  ['grid', 10_000],
  ['lfr', 100_000],
];
const BUDGET_MS = 3_000;
const MAX_ROUNDS = 41;

const { values, positionals } = parseArgs({
  options: { only: { type: 'string' } },
  allowPositionals: true,
});
buildLibrary();
const { Graph, init } = await import('../lib/index.js');
const { loadPeers, startPython } = await import('./peers.mjs');
await init();
const python = startPython();

function read(path) {
  const bytes = readFileSync(path);
  return Graph.read(path.endsWith('.gz') ? gunzipSync(bytes) : bytes, basename(path));
}

async function* graphs() {
  for (const id of GALLERY) yield [id, read(join(root, `web/gallery/data/${id}.edges.csv`))];
  for (const [kind, nodes] of GENERATED) {
    const { ends, weights } = await python.ask({ generate: { kind, nodes } });
    yield [`${kind} ${nodes}`, Graph.fromEdges(nodes, ends, weights ?? undefined)];
  }
  for (const file of positionals) {
    yield [basename(file).split('.')[0], read(resolve(process.env.INIT_CWD ?? '.', file))];
  }
}

/** Runs the contestants in turns, so that a busy moment of the machine hits them alike. */
async function race(score, contestants) {
  const rounds = contestants.map(() => []);
  const start = performance.now();
  do {
    for (const [index, contestant] of contestants.entries()) {
      const { milliseconds, membership } = await contestant();
      rounds[index].push({ milliseconds, q: score(membership) });
    }
  } while (performance.now() - start < BUDGET_MS && rounds[0].length < MAX_ROUNDS);
  return rounds.map((it) => ({
    ms: median(it.map((r) => r.milliseconds)),
    q: median(it.map((r) => r.q)),
  }));
}

const wants = (name) => (values.only ?? name) === name;
const contests = CONTESTS.filter(({ method }) => wants(method));
const tables = new Map(contests.map((contest) => [contest, []]));
for await (const [name, graph] of contests.length > 0 ? graphs() : []) {
  const entered = contests.filter(
    ({ edges }) => graph.edgeCount >= edges[0] && graph.edgeCount <= edges[1],
  );
  if (entered.length === 0) continue;
  console.error(`Timing ${name}…`);
  const peer = await loadPeers(python, graph);
  for (const contest of entered) {
    const { method, options, goals, leastLead = -Infinity, isCode, isCentrality } = contest;
    const score = (result) =>
      isCentrality
        ? result.reduce((a, b) => Math.max(a, b))
        : graph[isCode ? 'codeLength' : 'modularity'](result);
    const [ours, ...theirs] = await race(score, [
      () =>
        timed(() =>
          isCentrality ? graph.centrality(method).values : graph.run(method, options).membership,
        ),
      ...Object.keys(goals).map((it) => () => peer(it, method)),
    ]).catch((error) => {
      if (!error.message.includes('would need more than')) throw error;
      return [];
    });
    const edges = graph.edgeCount.toLocaleString('en-US');
    if (!ours) {
      tables.get(contest).push([name, edges, 'refused', '', '', '']);
      continue;
    }
    const versus = Object.values(goals).flatMap((goal, index) => {
      const ratio = theirs[index].ms / ours.ms;
      const lead = (isCode ? -100 : 100) * (ours.q / theirs[index].q - 1);
      return [
        `${ratio.toFixed(1)}×${ratio < goal ? ' (short)' : ''}`,
        `${lead.toFixed(2)}%${lead < leastLead ? ' (short)' : ''}`,
      ];
    });
    tables
      .get(contest)
      .push([name, edges, ours.ms.toFixed(ours.ms < 10 ? 2 : 0), ours.q.toFixed(4), ...versus]);
  }
}

console.log(`\n${cpus()[0].model}, Node ${process.versions.node}, one thread.`);
for (const [{ title, goals, isCode, isCentrality }, rows] of tables) {
  const result = isCode ? 'Bits' : isCentrality ? 'Highest' : 'Q';
  const peers = Object.entries(goals).flatMap(([peer, goal]) => [
    `Speed ÷ ${peer} (goal ${goal}×)`,
    isCode ? 'Shorter by' : `${result} against it`,
  ]);
  printTable(title, ['Graph', 'Edges', 'ms', result, ...peers], rows);
}
if (wants('read')) await (await import('./reading.mjs')).timeReading(python);
if (wants('labs')) await (await import('./labs.mjs')).timeLabs(python);
if (wants('others')) await (await import('./others.mjs')).timeOthers(python);
if (wants('linkage')) await (await import('./geometry.mjs')).timeLinkage(python);
if (wants('spectral')) await (await import('./geometry.mjs')).timeSpectral(python);
python.stop();
if (wants('page')) await (await import('./page.mjs')).timePage();
if (wants('large')) await (await import('./large.mjs')).timeLarge();
if (wants('layout')) (await import('./layout.mjs')).timeLayout();
