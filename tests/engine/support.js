import { readFileSync } from 'node:fs';
import { Graph, init, Points } from 'modscope';

await init();

export const bytesOf = (path) => readFileSync(new URL(`../${path}`, import.meta.url));
export const jsonOf = (path) => JSON.parse(bytesOf(path));
export const galleryGraph = (id) => Graph.read(bytesOf(`../web/gallery/data/${id}.edges.csv`));
export const caseGraph = (name, options) => Graph.read(bytesOf(`cases/${name}`), name, options);

/** Such as "a b c | d e", in the order of the first members. */
export function groupsOf(graph, membership) {
  const groups = new Map();
  for (const [node, group] of [...membership].entries()) {
    groups.set(group, [...(groups.get(group) ?? []), graph.labels[node]]);
  }
  return [...groups.values()].map((members) => members.join(' ')).join(' | ');
}

export const galleryPoints = (id) => Points.read(bytesOf(`../web/gallery/data/${id}.points.csv`));
