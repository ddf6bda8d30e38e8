// Exercises in which something is searched for.

import { slotsOf } from '../engine/agreement.ts';
import { ringLimit } from '../engine/experiments.ts';
import { Graph } from '../engine/graph.ts';
import { groupsOf } from '../engine/labels.ts';
import { over } from '../engine/narration/formula.ts';
import { letter } from '../engine/narration/names.ts';
import { fixed, say, short } from '../engine/narration/text.ts';
import { isPainting, paintingOf, unpainted, writePainting } from '../state/painting.ts';
import { graphFor } from './graphs.ts';
import type { Exercise, Given } from './model.ts';
import { numberQuestion, plainly } from './numbers.ts';

/** Enough to show in four decimals, and more than rounding. */
const CLEAR_LEAD = 0.005;
const [SHOWN_CLIQUES, LONGEST_RING] = [5, 400];

function scoresOf(graph: Graph): { greedy: number; best: ReturnType<Graph['optimum']> } {
  return { greedy: graph.run('greedy').modularity ?? 0, best: graph.optimum({ seconds: 0 }) };
}

export const beatGreedy: Exercise = {
  make(draw) {
    const canBeBeaten = (graph: Graph): boolean =>
      (graph.run('louvain').modularity ?? 0) > (graph.run('greedy').modularity ?? 0) + CLEAR_LEAD;
    return { graph: graphFor(draw, canBeBeaten, draw.level === 3 ? 22 : 14), given: {} };
  },
  count: () => 1,
  pose(graph) {
    const { greedy, best } = scoresOf(graph);
    const slots = slotsOf(best.membership);
    const painting = writePainting(slots) ?? '';
    return {
      frame: graph.partition(unpainted(graph.nodeCount)).frame(),
      prompt: [`Greedy merging reaches Q = ${fixed(greedy)}. Paint a partition that scores more.`],
      rules: ['Choose a colour, then click nodes or draw a loop around them.'],
      input: { kind: 'painting' },
      right: painting,
      key: [`any Q above ${fixed(greedy)}, such as ${painting}`],
      solution: [
        {
          heading: [`The best that a search finds has Q = ${fixed(best.modularity)}`],
          formula: groupsOf(slots).flatMap(
            (nodes) =>
              say`${{ text: letter(slots[nodes[0]]), style: 'name', selects: { groups: [{ nodes }], edges: 'inside' } }}: ${nodes.map((it) => graph.labels[it]).join(', ')}\n`,
          ),
        },
      ],
      judge(answer) {
        if (!isPainting(answer)) return { isRight: false, feedback: [] };
        const q = graph.partition(paintingOf(answer, graph.nodeCount)).frame().modularity ?? 0;
        return {
          isRight: q > greedy + 1e-9,
          feedback: [
            `Yours scores ${fixed(q)}${Math.abs(q - greedy) <= 1e-9 ? ', which only equals it' : ''}.`,
          ],
        };
      },
    };
  },
};

function ringOf(given: Given): { size: number; distant: number; resolution: number } {
  const ring = given as ReturnType<typeof ringOf>;
  if (!(ring.size <= 12 && ring.distant <= 30))
    throw new Error('The ring is larger than any that is set.');
  return ring;
}

export const ring: Exercise = {
  make({ level, below }) {
    const [size, distant] = [(level === 1 ? 3 : 4) + below(5), level === 2 ? 4 + below(5) : 0];
    const graph = Graph.generate('ring-of-cliques', { cliques: SHOWN_CLIQUES, size, distant });
    return {
      graph,
      given: { size, distant, resolution: level === 3 ? [0.5, 1.5, 2][below(3)] : 1 },
    };
  },
  count: () => 1,
  pose(graph, given) {
    const { size, distant, resolution } = ringOf(given);
    const limitAt = (cliques: number): ReturnType<typeof ringLimit> =>
      ringLimit({ cliques, size, distant }, resolution);
    let cliques = 3;
    while (cliques < LONGEST_RING && limitAt(cliques).merge.balance.difference.value <= 0)
      cliques++;
    const { edgeCount, merge } = limitAt(cliques);
    const [volume, each] = [merge.bond.volumes[0], limitAt(cliques + 1).edgeCount - edgeCount];
    const far = edgeCount - cliques * each;
    const gamma = resolution === 1 ? '' : `${resolution} · `;
    const isTieBefore = cliques > 3 && limitAt(cliques - 1).merge.balance.difference.value === 0;
    return {
      frame: graph.partition(slotsOf(graph.run('louvain').membership)).frame(),
      prompt: [
        `This ring has cliques of ${size} nodes${distant ? `, beside one of ${distant}` : ''}. What is the fewest cliques for which joining two neighbours raises Q${resolution === 1 ? '' : ` at γ = ${resolution}`}?`,
      ],
      solution: [
        {
          heading: ['Each clique brings its own edges, and one to the next'],
          formula: [`m = ${each} c${far ? ` + ${far}` : ''}`],
        },
        {
          heading: [`A clique’s degrees add up to ${volume}, so joining two brings`],
          formula: say`ΔQ = ${over('1', 'm')} − ${over(`${gamma}${volume} · ${volume}`, '2m²')}`,
        },
        {
          heading: ['That is positive once'],
          formula: [`2m > ${short(resolution * volume * volume)}, first at c = ${cliques}`],
        },
      ],
      ...numberQuestion(plainly(cliques), 0, [
        [cliques - 1, isTieBefore ? 'There it is a tie. Q must rise.' : 'That is one too few.'],
      ]),
    };
  },
};
