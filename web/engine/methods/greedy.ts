import type { Verdict } from '../narration/caption.ts';
import { amount, bracketed, over, resolutionFactor, symbol } from '../narration/formula.ts';
import {
  capitalised,
  equals,
  exactly,
  listOf,
  say,
  short,
  signed,
  type Text,
} from '../narration/text.ts';
import { RESOLUTION } from '../options.ts';
import type { Candidate, GainWorking } from '../types.ts';
import type { Caption, Context, MethodDescriptor, Sheet } from './descriptor.ts';
import { merging, pairName, selectsPair } from './merging.ts';

function narrate({ decision, taken, favourite, best, value }: Verdict, context: Context): Caption {
  const { names, frame, outline } = context;
  const [a, b] = taken.anchors.map((node) => names.community(node).full);
  const pair = (candidate: Candidate): Text => pairName(candidate, context);
  const merge = say`${capitalised(a)} and ${b} merge`;
  const peak = frame.step === outline.answerStep ? 'This is the peak of Q. ' : '';
  const runnerUp = decision.candidates[1];

  if (taken !== favourite) {
    return {
      headline: say`${merge}, which changes Q by ${value(taken)}.`,
      detail: say`This is your choice. The method would take ${pair(favourite)} (${value(favourite)}).`,
    };
  }
  if (decision.bestCount > 1) {
    return {
      headline: say`The pairs ${listOf(best.map(pair), decision.bestCount)} tie for the best change in Q (${value(taken)}).`,
      detail: say`${peak}The lowest-numbered pair goes next, so ${a} and ${b} merge.`,
    };
  }
  const next = runnerUp
    ? say`The next best pair, ${pair(runnerUp)}, would give ${value(runnerUp)}.`
    : ['It is the only pair with an edge between them.'];
  return taken.value < -1e-14
    ? {
        headline: say`${merge}, which lowers Q${runnerUp ? ' least' : ''} (${value(taken)}).`,
        detail: say`${peak}No merge raises Q here, but the run goes on to finish the tree.`,
      }
    : {
        headline: say`${merge}, which raises Q most (${value(taken)}).`,
        detail: say`${peak}${next}`,
      };
}

function openGain({ anchors, join, gain }: GainWorking, context: Context): Sheet {
  const { names, options, totalWeight } = context;
  const [first, second] = anchors.map((node) => names.community(node));
  const [gamma, gammaValue] = resolutionFactor(options);
  const [e, ai, aj] = [symbol('E', 'ij'), symbol('a', 'i'), symbol('a', 'j')];
  const ends = short(2 * totalWeight);
  const link = over(amount(join.bond.link, selectsPair(anchors)), ends);
  const [shareI, shareJ] = anchors.map((community, side) =>
    over(amount(join.bond.volumes[side], { groups: [{ community }], edges: 'touching' }), ends),
  );
  const { observed, expected } = join.balance;
  return {
    title: say`If ${first.full} and ${second.full} merge`,
    blocks: [
      {
        heading: ['Merging i and j changes Q by'],
        formula: say`ΔQ = 2 (${e} − ${gamma}${ai} · ${aj})`,
      },
      {
        heading: say`With i = ${first.term} and j = ${second.term}`,
        formula: say`ΔQ = 2 ${bracketed(say`${link} − ${gammaValue}${shareI} · ${shareJ}`)}`,
      },
      {
        heading: ['Observed, less expected by chance'],
        formula: say`${exactly(observed, 6)} − ${exactly(expected, 6)} ${equals(gain)}`,
      },
    ],
    legend: [
      { symbol: [e], meaning: say`weight of the edges between them ÷ 2${symbol('m')}` },
      { symbol: [ai], meaning: say`sum of row i of E: its members’ degrees ÷ 2${symbol('m')}` },
      { symbol: [symbol('m')], meaning: [`weight of all edges, ${short(totalWeight)}`] },
    ],
  };
}

export const greedy: MethodDescriptor = {
  title: 'Greedy merging',
  summary: 'The best pair of communities merges, for good. Also called FastModularity or CNM.',
  family: 'By modularity',
  options: [RESOLUTION],
  select: () => 'greedy',
  ...merging,

  pseudocode: () => [
    'Put every node in a community of its own',
    'Compute ΔQ for every pair joined by an edge',
    'Merge the pair with the largest ΔQ',
    'Repeat from 2, and keep the level with the best Q',
  ],

  narrate,

  hint: 'Click a gain to see its formula, or a pair to merge it.',
  formatValue: signed,
  opens: { gain: openGain },
  moduleMatrix: 'E',
};
