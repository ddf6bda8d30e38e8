// Turns the gallery's CSV files into saved graphs, so that the first screen needs no file reader.
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Graph, init, Points } from '../lib/index.js';
import { root } from './lib/shell.mjs';

await init();
const [sources, built] = ['data', 'built'].map((name) => join(root, 'web/gallery', name));
mkdirSync(built, { recursive: true });

for (const file of readdirSync(sources).filter((name) => name.endsWith('.edges.csv'))) {
  const [id] = file.split('.');
  const table = readFileSync(join(sources, `${id.replace('-weighted', '')}.nodes.csv`));
  const { graph } = Graph.read(readFileSync(join(sources, file))).joinNodeTable(table);
  const { ids, labels, attributes, positions } = graph.nodes;
  const [ends, weights] = [[...graph.ends], [...(graph.weights ?? [])]];
  const saved = {
    version: graph.arcs ? 3 : 1,
    arcs: graph.arcs ? [...graph.arcs] : undefined,
    title: id,
    ids,
    labels,
    ends,
    weights,
    positions: [...positions],
    attributes,
    notes: [],
  };
  writeFileSync(join(built, `${id}.json`), JSON.stringify(saved));
}

for (const file of readdirSync(sources).filter((name) => name.endsWith('.points.csv'))) {
  const [id] = file.split('.');
  const points = Points.read(readFileSync(join(sources, file)));
  const { ids, labels, attributes } = points.graph.nodes;
  const { positions, plane } = points.projection();
  const saved = {
    version: 2,
    title: id,
    ids,
    labels,
    ends: [],
    weights: [],
    positions: Array.from(positions, (it) => Number(it.toFixed(2))),
    attributes,
    notes: [],
    points: { columns: points.columns, values: [...points.values] },
    plane,
  };
  writeFileSync(join(built, `${id}.json`), JSON.stringify(saved));
}
