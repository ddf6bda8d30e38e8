// Writes the x and y columns of the gallery's node tables: the tidiest of several layouts.
// The karate club and the worked examples are placed for their lessons, and are left alone.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from './lib/shell.mjs';
import { buildLibrary } from './lib/targets.mjs';

buildLibrary();
const { Graph, init } = await import('../lib/index.js');
await init();

const folder = join(root, 'web/gallery/data');
const STAGE_ASPECT = 1.9;

/** The mean edge length, times how far the drawing must shrink to fit the stage. */
function untidiness({ ends }, points) {
  const length = (at) =>
    Math.hypot(
      ...[0, 1].map((axis) => points[2 * ends[at] + axis] - points[2 * ends[at + 1] + axis]),
    );
  const total = Array.from({ length: ends.length / 2 }, (_, edge) => length(2 * edge)).reduce(
    (a, b) => a + b,
  );
  const [width, height] = [0, 1].map((axis) => {
    const values = points.filter((_, index) => index % 2 === axis);
    return Math.max(...values) - Math.min(...values);
  });
  return total * Math.sqrt(Math.max(width / STAGE_ASPECT, height));
}

for (const file of readdirSync(folder).filter((name) =>
  /^(?!karate|three|five|one|broken|citations).*\.nodes\.csv$/.test(name),
)) {
  const graph = Graph.read(readFileSync(join(folder, file.replace('.nodes.', '.edges.'))));
  const layouts = Array.from({ length: 40 }, (_, seed) => graph.layout({ seed }));
  const [best] = layouts.sort((a, b) => untidiness(graph, a) - untidiness(graph, b));
  // Rows are in node order, and x and y are the last two columns.
  const [header, ...rows] = readFileSync(join(folder, file), 'utf8').trimEnd().split('\n');
  const placed = rows.map((row, node) =>
    row.replace(/,[^,]*,[^,]*$/, `,${best[2 * node].toFixed(2)},${best[2 * node + 1].toFixed(2)}`),
  );
  writeFileSync(join(folder, file), `${[header, ...placed].join('\n')}\n`);
}
