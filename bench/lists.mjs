import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { randomLcg } from 'd3-random';
import { root } from '../scripts/lib/shell.mjs';

/** Writes a random edge list with ten edges a node, and gives its path. */
export function writeList(kind, edges) {
  const random = randomLcg(1);
  const below = (count) => Math.floor(random() * count);
  const word = () =>
    Array.from({ length: 4 + below(6) }, () => (10 + below(26)).toString(36)).join('');
  const ids = Array.from({ length: edges / 10 }, (_, node) =>
    kind === 'integers' ? node : word() + (node % 100),
  );
  const weight = () => (kind === 'weighted' ? ` ${(0.1 + random()).toFixed(4)}` : '');
  const lines = Array.from(
    { length: edges },
    () => `${ids[below(ids.length)]} ${ids[below(ids.length)]}${weight()}\n`,
  );
  return write(`${kind}-${edges}`, lines);
}

export function writeGraph({ ends, edgeCount }) {
  return write(
    `graph-${edgeCount}`,
    Array.from({ length: edgeCount }, (_, it) => `${ends[2 * it]} ${ends[2 * it + 1]}\n`),
  );
}

function write(name, lines) {
  mkdirSync(join(root, '.tools'), { recursive: true });
  const path = join(root, '.tools', `${name}.txt`);
  writeFileSync(path, lines.join(''));
  return path;
}
