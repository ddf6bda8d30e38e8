// Each centrality in words, and one node's score worked out.
import type { Sheet } from '../../engine/methods/descriptor.ts';
import { over, symbol } from '../../engine/narration/formula.ts';
import type { Names } from '../../engine/narration/names.ts';
import { counted, say, short, type Text } from '../../engine/narration/text.ts';
import type { Centrality, CentralityData } from '../../engine/types.ts';

const LISTED_TERMS = 6;

const [x, A, d, h, a, alpha, n] = ['x', 'A', 'd', 'h', 'a', 'α', 'n'].map((it) => symbol(it));
const DEGREE = { formula: say`${x} = Σ ${A}`, terms: 'edge' };

/** `terms` is what one term of its sum stands for. */
export const MEANINGS: Record<Centrality, { idea: string; formula: Text; terms: string }> = {
  degree: { idea: 'It counts a node’s edges, or adds up their weights.', ...DEGREE },
  'in-degree': { idea: 'It counts the arcs that reach a node.', ...DEGREE },
  'out-degree': { idea: 'It counts the arcs that leave a node.', ...DEGREE },
  eigenvector: {
    idea: 'A node is central if central nodes link to it.',
    formula: say`${symbol('λ')}${x} = ${A}ᵀ${x}`,
    terms: 'neighbour',
  },
  katz: {
    idea: 'Every node gets 1 for free, and a share α of the scores that link to it.',
    formula: say`${x} = ${alpha}${A}ᵀ${x} + 1`,
    terms: 'neighbour',
  },
  pagerank: {
    idea: 'A node divides its score among its links, so a link from a busy node is worth less.',
    formula: say`${x} = ${alpha}${A}ᵀ${over(x, d)} + ${over(say`1 − ${alpha}`, n)}`,
    terms: 'neighbour',
  },
  authority: {
    idea: 'Good hubs point at a good authority.',
    formula: say`${a} ∝ ${A}ᵀ${h},   ${h} ∝ ${A}${a}`,
    terms: 'hub',
  },
  hub: {
    idea: 'A good hub points at good authorities.',
    formula: say`${h} ∝ ${A}${a},   ${a} ∝ ${A}ᵀ${h}`,
    terms: 'target',
  },
  closeness: {
    idea: 'It is one over the mean distance from the other nodes.',
    formula: say`${x} = ${over(say`${n} − 1`, 'Σ distance')}`,
    terms: 'distance',
  },
  harmonic: {
    idea: 'It is the mean of one over the distance.',
    formula: say`${x} = ${over('1', say`${n} − 1`)} Σ ${over('1', 'distance')}`,
    terms: 'distance',
  },
  betweenness: {
    idea: 'It counts the shortest paths between other nodes that pass through a node.',
    formula: say`${x} = Σ ${over('paths through it', 'all shortest paths')}`,
    terms: 'source',
  },
};

export function workedScore(
  measure: Centrality,
  { opened, values, eigenvalue = 0 }: CentralityData,
  node: number,
  names: Names,
): Sheet['blocks'] {
  if (!opened) return [];
  const { base, terms, total, divisor } = opened;
  const noun = MEANINGS[measure].terms;
  const listed = terms.slice(0, LISTED_TERMS).flatMap(([nodes, factor, value], at): Text => {
    const name =
      noun === 'distance'
        ? { text: counted(at + 1, 'hop'), selects: { groups: [{ nodes }] } }
        : names.node(nodes[0]).term;
    const product = [factor, value]
      .filter((it) => it !== 1 || noun === 'distance')
      .map((it) => short(it, 3));
    return say`${name}:\u00a0${product.join('\u00a0·\u00a0') || '1'}    `;
  });
  const isOwn = measure === 'eigenvector' && eigenvalue > 0;
  const [sum, scale] = [short(total, 4), short(divisor, 4)];
  const ratio = measure === 'closeness' ? over(scale, sum) : over(sum, scale);
  const kept = {
    heading: [
      `So that the rounds cannot swing, each node also keeps its score, times the mean weight s`,
    ],
    formula: say`(${symbol('λ')} + ${symbol('s')}) ${x} = ${A}ᵀ${x} + ${symbol('s')} ${x},   ${symbol('λ')} ≈ ${short(eigenvalue, 4)}`,
  };
  return [
    ...(isOwn ? [kept] : []),
    {
      heading: say`${names.node(node).term} has ${counted(terms.length, 'term')}, one for each ${noun}${isOwn ? ' and one for itself' : ''}`,
      formula: [...listed, terms.length > LISTED_TERMS ? '…' : terms.length === 0 ? 'none' : ''],
    },
    {
      heading: [
        `Their sum${base > 0 ? `, with ${short(base, 3)} for free` : ''}${divisor === 1 ? '' : ', scaled'}`,
      ],
      formula: say`${divisor === 1 || total === 0 ? [] : [ratio, ' = ']}${short(values[node], 6)}`,
    },
  ];
}
