import type { Verdict } from '../narration/caption.ts';
import { over, symbol } from '../narration/formula.ts';
import { capitalised, counted, fixed, listOf, say, short, type Text } from '../narration/text.ts';
import { between, RESOLUTION } from '../options.ts';
import type { WalkWorking } from '../types.ts';
import type { Caption, Context, MethodDescriptor, Sheet } from './descriptor.ts';
import { merging, pairName } from './merging.ts';

const STEPS = 4;

function narrate({ decision, taken, favourite, best, value }: Verdict, context: Context): Caption {
  const [a, b] = taken.anchors.map((node) => context.names.community(node).full);
  const peak = context.frame.step === context.outline.answerStep ? 'This is the peak of Q. ' : '';
  const runnerUp = decision.candidates[1];
  if (taken !== favourite)
    return {
      headline: say`${capitalised(a)} and ${b} merge, at a cost of ${value(taken)}.`,
      detail: say`This is your choice. Walktrap would take ${pairName(favourite, context)} (${value(favourite)}).`,
    };
  if (decision.bestCount > 1)
    return {
      headline: say`The pairs ${listOf(
        best.map((it) => pairName(it, context)),
        decision.bestCount,
      )} tie for the least cost (${value(taken)}).`,
      detail: say`${peak}The lowest-numbered pair goes next, so ${a} and ${b} merge.`,
    };
  return {
    headline: say`${capitalised(a)} and ${b} merge: their walks differ least (${value(taken)}).`,
    detail: runnerUp
      ? say`${peak}The next pair, ${pairName(runnerUp, context)}, stands at ${value(runnerUp)}.`
      : [`${peak}Only communities with an edge between them may merge.`],
  };
}

function openWalk(
  { anchors, sizes, terms, sum, count, cost, estimate }: WalkWorking,
  { names, options }: Context,
): Sheet {
  const [first, second] = anchors.map((node) => names.community(node));
  const [p1, p2, s, n1, n2] = [
    symbol('P', '1k'),
    symbol('P', '2k'),
    symbol('s', 'k'),
    symbol('n', '1'),
    symbol('n', '2'),
  ];
  const listed = terms.flatMap(
    ([node, [a, b], strength, term]): Text =>
      say`${names.node(node).term}:  (${fixed(a, 3)} − ${fixed(b, 3)})² ÷ ${short(strength, 3)} = ${short(term, 3)}\n`,
  );
  const lazy = {
    heading: ['The list has an estimate from earlier merges, until this pair comes first'],
    formula: [`≈ ${short(estimate ?? 0, 4)}`],
  };
  return {
    title: say`If ${first.full} and ${second.full} merge`,
    blocks: [
      {
        heading: ['A merge costs'],
        formula: say`Δ = ${over(say`${n1} ${n2}`, say`${n1} + ${n2}`)} Σ ${over(say`(${p1} − ${p2})²`, s)}`,
      },
      {
        heading: [`The ${count > terms.length ? 'largest of the ' : ''}${counted(count, 'term')}`],
        formula: listed,
      },
      {
        heading: ['With their sum'],
        formula: say`Δ = ${over(`${sizes[0]} · ${sizes[1]}`, `${sizes[0]} + ${sizes[1]}`)} · ${short(sum, 4)} = ${short(cost, 4)}`,
      },
      ...(estimate === undefined ? [] : [lazy]),
    ],
    legend: [
      {
        symbol: [p1],
        meaning: say`chance that a walk of ${counted(options.steps ?? STEPS, 'step')} from ${first.term} ends at node k`,
      },
      { symbol: [s], meaning: ['degree of k, with the self-loop that every node is given'] },
      { symbol: [n1], meaning: say`size of ${first.term}` },
    ],
  };
}

export const walktrap: MethodDescriptor = {
  title: 'Walktrap',
  summary: 'Neighbours merge if short random walks from them end alike.',
  family: 'By flow',
  options: [
    {
      name: 'steps',
      label: 'Steps of a walk',
      help: 'Longer walks see larger communities.',
      initial: STEPS,
      increment: 1,
      ...between(1, 20, 1),
    },
    RESOLUTION,
  ],
  select: ({ steps = STEPS }) => ({ walktrap: { steps } }),
  ...merging,

  pseudocode: ({ steps = STEPS }) => [
    `Walk ${counted(steps, 'step')} from each node, which starts alone`,
    'Compare where the walks of neighbours end',
    'Merge the pair whose walks differ least',
    'Repeat from 2, and keep the level with the best Q',
  ],
  narrate,

  hint: '≈ marks an estimate. Click a cost for its terms, or a pair to merge it.',
  formatValue: fixed,
  opens: { walk: openWalk },
  measure: { name: 'Cost of the merge' },
  sketch: { name: 'Walk', isNeeded: true },
};
