// The measures, the methods without a contest of their own, the generators and the file formats.
import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { Graph } from '../lib/index.js';
import { root } from '../scripts/lib/shell.mjs';
import { inTurns, printTable, ratio } from './report.mjs';

const GOAL = 2;
const NODES = 100_000;

const MEASURES = {
  eigenvector: (graph) => graph.centrality('eigenvector'),
  pagerank: (graph) => graph.centrality('pagerank'),
  authority: (graph) => graph.centrality('authority'),
  closeness: (graph) => graph.centrality('closeness'),
  harmonic: (graph) => graph.centrality('harmonic'),
  components: (graph) => graph.components(),
  cores: (graph) => graph.cores(),
  clustering: (graph) => graph.clustering(),
  cliques: (graph) => graph.cliques(),
  paths: (graph) => graph.paths(),
  rewired: (graph) => graph.rewired(),
};
/** igraph has none of these. */
const ALONE = ['local', 'top-leaders', 'link-clustering'];
const GENERATORS = {
  'erdos-renyi': { nodes: NODES, degree: 10 },
  'watts-strogatz': { nodes: NODES, degree: 10, rewiring: 0.1 },
  sbm: { nodes: NODES, groups: 10, degree: 10, mixing: 0.2 },
  farz: { nodes: 10_000 },
};

const cells = ({ ours, milliseconds }) => [
  ours.toFixed(ours < 10 ? 2 : 0),
  milliseconds ? ratio(milliseconds, ours, GOAL) : 'no peer',
];

export async function timeOthers(python) {
  const graphs = [
    Graph.read(readFileSync(join(root, 'web/gallery/data/power.edges.csv'))),
    Graph.generate('lfr', { nodes: 5_000, degree: 16, maxDegree: 100, mixing: 0.3 }),
  ];
  const rows = new Map();
  const note = (name, times) => rows.set(name, [...(rows.get(name) ?? [name]), ...cells(times)]);
  for (const graph of graphs) {
    await python.ask({ load: { nodes: graph.nodeCount, ends: [...graph.ends], weights: null } });
    for (const [name, measure] of Object.entries(MEASURES))
      note(
        name,
        await inTurns(
          5,
          () => measure(graph),
          () => python.ask({ measure: name }),
        ),
      );
    for (const name of ALONE)
      note(
        name,
        await inTurns(
          5,
          () => graph.run(name),
          () => ({}),
        ),
      );
  }
  printTable(
    `Measures and other methods (goal ${GOAL}× igraph)`,
    ['What', 'Power grid, ms', '÷ igraph', 'LFR 5000, ms', '÷ igraph'],
    [...rows.values()],
  );

  rows.clear();
  for (const [name, options] of Object.entries(GENERATORS)) {
    const peer = () => (name === 'farz' ? {} : python.ask({ model: name, nodes: NODES }));
    note(`Generating ${name}`, await inTurns(5, () => Graph.generate(name, options), peer));
  }
  for (const format of ['graphml', 'gml', 'pajek']) {
    const path = join(root, '.tools', `graph.${format}`);
    await python.ask({ write: path, format });
    const times = await inTurns(
      9,
      () => Graph.read(readFileSync(path)),
      () => python.ask({ open: path, format }),
    );
    note(`Reading LFR 5000 as ${format}`, times);
    rmSync(path);
  }
  printTable(
    `Generators and formats (goal ${GOAL}× igraph)`,
    ['What', 'ms', '÷ igraph'],
    [...rows.values()],
  );
}
