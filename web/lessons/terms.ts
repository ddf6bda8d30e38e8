// What a term in a note lights, such as [the bridge](edge:1-32) or [Ada](node:Ada Byron).
import { pairOfNodes, type Selection } from '../engine/narration/selection.ts';

/** Markdown ends an address at a space, and names have spaces. */
export function withTermsEscaped(text: string): string {
  return text.replace(/(?<=\]\((?:nodes?|edge|community):)[^()\n]+(?=\))/g, (names) =>
    names.replaceAll(' ', '%20').replaceAll("'", '%27'),
  );
}

/** Numbers count the nodes from 1, as in a link. A name may itself hold a comma or a hyphen. */
function nodesOf(list: string, labels: string[]): number[] | undefined {
  if (/^\d+([,-]\d+)*$/.test(list)) return list.split(/[,-]/).map((it) => Number(it) - 1);
  const nodes: number[] = [];
  for (let start = 0; start < list.length;) {
    const ends = [...list.slice(start).matchAll(/[,–-]|$/g)].map((it) => start + it.index);
    const nodeUpTo = (end: number): number => labels.indexOf(list.slice(start, end).trim());
    const end = ends.findLast((it) => nodeUpTo(it) >= 0);
    if (end === undefined) return undefined;
    nodes.push(nodeUpTo(end));
    start = end + 1;
  }
  return nodes;
}

export function selectionOf(target: string, labels: string[]): Selection | undefined {
  const [, kind, list] = target.match(/^(nodes?|edge|community):(.{1,400})$/) ?? [];
  const nodes = kind && nodesOf(list.replaceAll('%20', ' ').replaceAll('%27', "'"), labels);
  if (!nodes) return undefined;
  if (kind === 'edge') return pairOfNodes([nodes[0], nodes[1] ?? nodes[0]]);
  if (kind === 'community') return { groups: [{ community: nodes[0] }], edges: 'inside' };
  return { groups: [{ nodes }], edges: nodes.length > 1 ? 'inside' : 'touching' };
}
