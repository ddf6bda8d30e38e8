import { modularityTerm, type Verdict } from '../narration/caption.ts';
import { amount, bracketed, over, resolutionFactor, symbol } from '../narration/formula.ts';
import type { Selection } from '../narration/selection.ts';
import {
  capitalised,
  communities,
  counted,
  equals,
  exactly,
  listOf,
  say,
  short,
  signed,
  type Text,
} from '../narration/text.ts';
import { oneOf, RESOLUTION, SEED } from '../options.ts';
import type { Candidate, GainWorking, WorkedBond } from '../types.ts';
import type { Caption, Context, MethodDescriptor, Sheet } from './descriptor.ts';

const [START, VISIT, MOVE, SWEEP_AGAIN, FOLD, NEXT_LEVEL] = [0, 1, 2, 3, 4, 5];

function staysPut({ anchors }: Pick<Candidate, 'anchors'>): boolean {
  return anchors[0] === anchors[1];
}

function selects([item, community]: [number, number]): Selection {
  return { groups: [{ item }, { community, withoutItem: item }], edges: 'between' };
}

function narrate(verdict: Verdict, { names }: Context): Caption {
  const { decision, taken, favourite, best, value } = verdict;
  const who = capitalised(names.item(taken.anchors[0]).full);
  const place = (candidate: Candidate): Text => names.community(candidate.anchors[1]).full;
  const where = `Level ${decision.level + 1}, sweep ${decision.pass + 1}.`;
  const runnerUp = decision.candidates[1];
  const action = staysPut(taken)
    ? say`${who} stays where it is.`
    : say`${who} joins ${place(taken)}, which changes Q by ${value(taken)}.`;

  if (taken !== favourite) {
    const gain = taken.best ? ['which scores the same'] : say`for a gain of ${value(favourite)}`;
    const own = staysPut(favourite)
      ? ['leave it in place']
      : say`move it to ${place(favourite)}, ${gain}`;
    return { headline: action, detail: say`This is your choice. Louvain would ${own}.` };
  }
  if (staysPut(taken)) {
    if (!runnerUp)
      return { headline: action, detail: say`${where} It has no neighbour in another community.` };
    const why = runnerUp.best
      ? say`Joining ${place(runnerUp)} would leave Q the same, and in a tie a node stays put.`
      : say`Its best move, to ${place(runnerUp)}, would change Q by ${value(runnerUp)}.`;
    return { headline: action, detail: say`${where} ${why}` };
  }
  if (decision.bestCount > 1) {
    const tied = listOf(
      best.map((it) => [names.community(it.anchors[1]).term]),
      decision.bestCount,
      'or',
    );
    return {
      headline: say`${who} could join ${tied}: they tie for the largest gain (${value(taken)}).`,
      detail: say`${where} The lowest-numbered candidate wins a tie, so it joins ${place(taken)}.`,
    };
  }
  const next = staysPut(runnerUp)
    ? ['No other move would raise Q.']
    : say`The next best, ${place(runnerUp)}, would give ${value(runnerUp)}.`;
  return {
    headline: say`${who} joins ${place(taken)}, which raises Q most (${value(taken)}).`,
    detail: say`${where} ${next}`,
  };
}

function openGain(working: GainWorking, { names, options, totalWeight }: Context): Sheet {
  const { anchors, join, leave, gain } = working;
  const [item, target] = anchors;
  const who = names.item(item);
  const [gamma, gammaValue] = resolutionFactor(options);
  const [w, d, vol, m] = [symbol('w'), symbol('d'), symbol('vol'), symbol('m')];
  const total = short(totalWeight);
  const worked = ({ bond, balance }: WorkedBond, community: number): Text => {
    const link = amount(bond.link, selects([item, community]));
    const degree = amount(bond.volumes[0], { groups: [{ item }], edges: 'touching' });
    const others = { community, withoutItem: item };
    const volume = amount(bond.volumes[1], { groups: [others], edges: 'touching' });
    return say`${over(link, total)} − ${over(say`${gammaValue}${degree} · ${volume}`, `2 · ${total}²`)} ${equals(balance.difference)}`;
  };
  const general = say`${over(w, m)} − ${over(say`${gamma}${d} · ${vol}`, say`2${m}²`)}`;
  const blocks = [
    { heading: ['Belonging to a community is worth'], formula: general },
    { heading: say`Joining ${names.community(target).full} brings`, formula: worked(join, target) },
  ];
  if (leave) {
    const [brought, lost] = [join, leave].map((it) => exactly(it.balance.difference, 6));
    const cost = leave.balance.difference.value < 0 ? bracketed(lost) : lost;
    blocks.push(
      { heading: say`Leaving ${names.community(item).full} costs`, formula: worked(leave, item) },
      { heading: ['So Q changes by'], formula: say`${brought} − ${cost} ${equals(gain)}` },
    );
  } else {
    blocks.push({
      heading: ['It is alone, so leaving costs nothing'],
      formula: say`ΔQ ${equals(gain)}`,
    });
  }
  return {
    title: staysPut(working)
      ? say`If ${who.full} stays`
      : say`If ${who.full} joins ${names.community(target).full}`,
    blocks,
    legend: [
      { symbol: [w], meaning: say`weight of the edges from ${who.term} into the community` },
      { symbol: [d], meaning: say`degree of ${who.term}` },
      { symbol: [vol], meaning: ['sum of the degrees of the other members'] },
      { symbol: [m], meaning: ['weight of all edges'] },
    ],
  };
}

export const louvain: MethodDescriptor = {
  title: 'Louvain',
  summary: 'Nodes move to better communities, which then fold into super-nodes.',
  options: [
    RESOLUTION,
    SEED,
    {
      name: 'sweeps',
      label: 'Each sweep visits',
      help: 'Skipping nodes whose neighbours did not move is faster, and may give another answer.',
      initial: 'full',
      choices: [
        { value: 'full', label: 'Every node' },
        { value: 'changed', label: 'Only near a move' },
      ],
      ...oneOf('full', 'changed'),
    },
  ],
  select: ({ seed, sweeps = 'full' }) => ({ name: 'louvain', seed, sweeps }),
  stepSizes: [
    { name: 'visit' },
    { name: 'move', stops: 'changes' },
    { name: 'sweep', stops: 'passes' },
    { name: 'level', stops: 'cuts' },
  ],

  pseudocode: ({ sweeps, start }) => [
    start
      ? 'Start from the painting; at later levels, each alone'
      : 'Put every node in a community of its own',
    sweeps === 'changed'
      ? 'Visit the next node that is due, and weigh its options'
      : 'Visit the next node, and weigh its options',
    'Move it if a neighbour’s community raises Q',
    'Sweep again from 2 until no node moves',
    'Fold each community into one super-node',
    'Repeat from 1 until a level changes nothing',
  ],
  lines(decision) {
    if (!decision) return [NEXT_LEVEL];
    const { outcome, opensPass, pass, level } = decision;
    if (outcome.kind === 'aggregate') return [SWEEP_AGAIN, FOLD];
    const opening = pass > 0 ? [SWEEP_AGAIN] : level > 0 ? [NEXT_LEVEL, START] : [START];
    return [...(opensPass ? opening : []), VISIT, ...(outcome.kind === 'move' ? [MOVE] : [])];
  },

  narrate,
  interlude: ({ level }, { frame }) => ({
    headline: say`Nothing moves any more, so ${communities(frame.sizes.length)} ${frame.sizes.length > 1 ? 'fold' : 'folds'} into ${counted(frame.sizes.length, 'super-node')}.`,
    detail: say`Level ${level + 1} ends. Edges inside a community become a self-loop, so Q stays at ${modularityTerm(frame.modularity ?? 0)}.`,
  }),
  conclude: ({ frame }) => ({
    headline: say`Louvain ends with ${communities(frame.sizes.length)} and Q = ${modularityTerm(frame.modularity ?? 0)}.`,
    detail: ['The last level changed nothing. Another order of visits may find another answer.'],
  }),

  riddle: ({ candidates }, { names }) =>
    say`It is the turn of ${names.item(candidates[0].anchors[0]).full}. Where does it go?`,
  poses: ({ candidates }) => ({ groups: [{ item: candidates[0].anchors[0] }] }),
  question: ({ candidates }, { names }) =>
    say`Where ${names.item(candidates[0].anchors[0]).full} can go`,
  hint: 'Click a gain to see its formula, or a name to go there instead.',
  candidateName: (candidate, { names }) =>
    staysPut(candidate) ? ['stay'] : say`join ${names.community(candidate.anchors[1]).term}`,
  selects,
  subjects: [0],
  decimals: 4,
  formatValue: signed,
  openGain,
  resumes: true,
};
