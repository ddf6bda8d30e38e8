import type { Verdict } from '../narration/caption.ts';
import { amount, over, symbol } from '../narration/formula.ts';
import type { Selection } from '../narration/selection.ts';
import { capitalised, counted, fixed, say, short, type Text } from '../narration/text.ts';
import { RESOLUTION_SHOWN, SEED } from '../options.ts';
import type { Decision, RankWorking } from '../types.ts';
import type { Caption, Context, MethodDescriptor, Sheet } from './descriptor.ts';

const [SPREAD, ORDER, TAKE, DIP] = [0, 1, 2, 3];
const SPREAD_STEPS = 6;

function selects([seed, node]: [number, number]): Selection {
  return { groups: [{ nodes: [node] }, { community: seed }], edges: 'between' };
}

function conductanceAt({ outline }: Context, step: number): number {
  return outline.measures[step - SPREAD_STEPS - 1] ?? outline.startMeasure ?? 0;
}

function narrate({ decision, taken, favourite, value }: Verdict, context: Context): Caption {
  const { names, frame, outline } = context;
  const [now, next] = [frame.step, frame.step + 1].map((it) => conductanceAt(context, it));
  const who = names.node(taken.anchors[1]).full;
  if (outline.marks.includes(frame.step) && taken === favourite)
    return {
      headline: [
        `The conductance dips here, to ${fixed(now)}. These ${counted(frame.step - SPREAD_STEPS + 1, 'node')} are a community.`,
      ],
      detail: say`The sweep goes on with ${who} (${value(taken)}), for any larger one.`,
    };
  const note =
    taken !== favourite
      ? 'This is your choice. '
      : decision.bestCount > 1
        ? 'In a tie, the lowest number goes first. '
        : '';
  return {
    headline: say`${capitalised(who)} comes next, with a rank ÷ degree of ${value(taken)}.`,
    detail: [
      `${note}With it the conductance ${next < now ? 'falls' : next > now ? 'rises' : 'goes'} from ${fixed(now)} to ${fixed(next)}.`,
    ],
  };
}

function interlude(_: Decision, { frame: { step }, names, options, ends }: Context): Caption {
  const seed = names.node(options.seed ?? ends[0]).full;
  if (step === 0)
    return {
      headline: say`A walker starts at ${seed}, the seed. Click any node to make it the seed.`,
      detail: ['At each step it goes to a neighbour, or with a chance of 15% back to the seed.'],
    };
  return step < SPREAD_STEPS - 1
    ? {
        headline: [`After ${counted(step, 'step')}, the halos show where the walker may be.`],
        detail: ['Few edges leave a community, so little of the chance does.'],
      }
    : {
        headline: ['Now the walk goes on until these chances settle.'],
        detail: say`They are then the personalised PageRank of ${seed}.`,
      };
}

function openRank(
  { anchors, rank, degree, value, link, sets }: RankWorking,
  { names, totalWeight }: Context,
): Sheet {
  const [seed, node] = anchors;
  const [c, vol, m] = [symbol('c'), symbol('vol'), symbol('m')];
  const worked = ([cut, volume, conductance]: number[]): Text =>
    say`${over(short(cut), `min(${short(volume)}, ${short(2 * totalWeight - volume)})`)} = ${fixed(conductance)}`;
  const own = amount(degree, { groups: [{ nodes: [node] }], edges: 'touching' });
  return {
    title: say`If ${names.node(node).full} comes next`,
    blocks: [
      {
        heading: ['Its PageRank, over its degree'],
        formula: say`${over(short(rank, 4), own)} = ${short(value, 4)}`,
      },
      {
        heading: ['The conductance of the set so far'],
        formula: say`${over(c, say`min(${vol}, 2${m} − ${vol})`)} = ${worked(sets[0])}`,
      },
      {
        heading: say`Of its ${own} edges, ${amount(link, selects([seed, node]))} lead into the set. With it`,
        formula: worked(sets[1]),
      },
    ],
    legend: [
      { symbol: [c], meaning: ['weight of the edges that leave the set'] },
      { symbol: [vol], meaning: ['sum of its members’ degrees'] },
    ],
  };
}

export const local: MethodDescriptor = {
  title: 'Local community',
  summary: 'One community grows from a seed, up to a dip in its conductance.',
  family: 'By flow',
  options: [
    {
      ...SEED,
      label: 'Seed node',
      help: 'Its number in node order. Or click a node.',
      isNode: true,
    },
    RESOLUTION_SHOWN,
  ],
  select: ({ seed }) => ({ local: { seed } }),
  stepSizes: [{ name: 'node' }, { name: 'dip', stops: 'marks' }],

  pseudocode: () => [
    'Spread PageRank from the seed',
    'Order the nodes by rank ÷ degree',
    'Add the next, and measure the conductance',
    'Keep each set at which it dips',
  ],
  lines: (decision, { frame: { step }, outline }) =>
    !decision || outline.marks.includes(step)
      ? [DIP]
      : step < SPREAD_STEPS
        ? [SPREAD]
        : step === SPREAD_STEPS
          ? [ORDER, TAKE]
          : [TAKE],
  narrate,
  interlude,
  conclude: (context) => ({
    headline: [
      context.outline.marks.length > 0
        ? 'The sweep is over.'
        : 'There is no node to add, so the seed stays alone. Click another node.',
    ],
    detail: [...context.outline.marks.slice(0, 1)].map(
      (step) =>
        `The answer is ${counted(step - SPREAD_STEPS + 1, 'node')} at step ${step}, with a conductance of ${fixed(conductanceAt(context, step))}.`,
    ),
  }),

  riddle: () => ['Which node does the sweep take next?'],
  question: () => ['PageRank ÷ degree'],
  hint: 'Click a number to see its working, or a name to take it.',
  candidateName: ({ anchors }, { names }) => [names.node(anchors[1]).term],
  selects,
  subjects: [0],
  decimals: 5,
  formatValue: fixed,
  opens: { rank: openRank },
  measure: { name: 'Conductance', leads: true, mark: 'dip' },
  tally: ({ frame }) => `${counted(Math.max(1, frame.step - SPREAD_STEPS + 1), 'node')} in the set`,
  overlaps: true,
};
