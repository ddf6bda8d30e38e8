import { modularityTerm } from '../narration/caption.ts';
import { symbol } from '../narration/formula.ts';
import type { Selection } from '../narration/selection.ts';
import { counted, fixed, say, short, signed, type Term, type Text } from '../narration/text.ts';
import { between, RESOLUTION_SHOWN, SEED } from '../options.ts';
import type { CodeWorking, Decision } from '../types.ts';
import type { Caption, Context, MethodDescriptor, Sheet } from './descriptor.ts';
import {
  type Aim,
  foldCaption,
  MOVING,
  moveTitle,
  narrateMove,
  openGain,
  placeName,
  placeOf,
  staysPut,
} from './moving.ts';
import { narrateJoin, refiningCaption } from './refining.ts';

const [START, VISIT, MOVE, FOLD, UNFOLD, CHECK] = [0, 1, 2, 3, 4, 5];
const TRIALS = 5;

const AIM: Aim = {
  method: 'Infomap',
  effect: (value) => say`has a saving of ${value} bits`,
  best: 'shortens the code most',
  improve: 'shorten it',
};

function openCode(
  { anchors, index, modules, length, saving }: CodeWorking,
  context: Context,
): Sheet {
  const [L, q, p, g] = ['L', 'q', 'p', 'g'].map((it) => symbol(it));
  const change = (before: number, after: number, selects?: Selection): Term => ({
    text: `${fixed(before)} → ${fixed(after)}`,
    selects,
  });
  const ofModule = (side: 0 | 1, verb: string): Sheet['blocks'][0] => {
    const [[exit, visits, term], after] = modules[side];
    const selects: Selection = {
      groups: [placeOf(anchors[side], anchors[0], context)],
      edges: 'touching',
    };
    return {
      heading: say`${verb} ${placeName(anchors[side], context)} changes ${g}(${q} + ${p}) − 2${g}(${q}) by ${signed(after[2] - term)}`,
      formula: say`${q}: ${change(exit, after[0], selects)}   ${p}: ${change(visits, after[1], selects)}`,
    };
  };
  const moves: Sheet['blocks'] = [
    ofModule(0, 'Leaving'),
    ofModule(1, 'Joining'),
    {
      heading: say`All exits together change ${g}(Σ${q}) by ${signed(index[1][1] - index[0][1])}`,
      formula: say`Σ${q}: ${change(index[0][0], index[1][0])}`,
    },
  ];
  const equation: Text = say`${L} = ${g}(Σ${q}) + Σ [${g}(${q} + ${p}) − 2${g}(${q})] + ${symbol('H')}`;
  return {
    title: moveTitle(anchors, context),
    blocks: [
      { heading: ['A step takes this many bits'], formula: equation },
      ...(staysPut({ anchors }) ? [] : moves),
      {
        heading: [`So it saves ${signed(saving)} bits`],
        formula: say`${L}: ${change(length, length - saving)}`,
      },
    ],
    legend: [
      { symbol: [q], meaning: ['share of the steps that leave a module: its cut ÷ 2m'] },
      { symbol: [p], meaning: ['share of the steps that end in it: its volume ÷ 2m'] },
      { symbol: say`${g}(${symbol('x')})`, meaning: say`${symbol('x')} log₂ ${symbol('x')}` },
      { symbol: [symbol('H')], meaning: ['bits a step with one codebook, which no move changes'] },
    ],
  };
}

function interlude(decision: Decision, context: Context): Caption {
  if (context.frame.parts.length > 0 || ['unfold', 'refine'].includes(decision.outcome.kind))
    return refiningCaption(decision, context);
  if (decision.outcome.kind === 'aggregate')
    return {
      ...foldCaption(decision, context),
      detail: [
        `Level ${decision.level + 1} ends. The walker sees the same modules, so the code stays as long.`,
      ],
    };
  return {
    headline: [
      'A code without modules would be shorter still, so all that is connected becomes one.',
    ],
    detail: ['The walker stays nowhere for long enough to pay for an index.'],
  };
}

export const infomap: MethodDescriptor = {
  ...MOVING,
  title: 'Infomap',
  summary: 'The modules that give a random walk its shortest description.',
  family: 'By flow',
  options: [
    {
      name: 'trials',
      label: 'Trials',
      help: 'The run shows the one that ends best. All but the first shuffle the nodes.',
      initial: TRIALS,
      increment: 1,
      ...between(1, 1000, 1),
    },
    SEED,
    RESOLUTION_SHOWN,
  ],
  select: ({ seed, trials = TRIALS }) => ({ infomap: { seed, trials } }),

  pseudocode: () => [
    'Put every node in a module of its own',
    'Visit the next node, and weigh its options',
    'Move it if that shortens the code',
    'When none moves, fold the modules and go on',
    'Unfold, and let nodes and sub-modules move',
    'Keep the modules if they beat having none',
  ],
  lines(decision, { frame }) {
    const own: Record<string, number[]> = {
      aggregate: [FOLD],
      unfold: [UNFOLD],
      refine: [UNFOLD],
      move: [VISIT, MOVE],
      stay: [VISIT],
    };
    if (frame.parts.length > 0) return [UNFOLD];
    return [
      ...(frame.step === 0 ? [START] : []),
      ...(own[decision?.outcome.kind ?? ''] ?? [CHECK]),
    ];
  },

  narrate: (verdict, context) =>
    verdict.decision.outcome.kind === 'join'
      ? narrateJoin(verdict, context)
      : narrateMove(verdict, context, AIM),
  interlude,
  conclude: ({ frame, outline }) => ({
    headline: [
      `Infomap ends with ${counted(frame.sizes.length, 'module')}, and ${short(outline.measures.at(-1) ?? outline.startMeasure ?? 0)} bits a step.`,
    ],
    detail: say`It never looks at Q, which is ${modularityTerm(frame.modularity ?? 0)} here.`,
  }),
  question: (decision, context) =>
    say`${MOVING.question(decision, context)}${decision.outcome.kind === 'join' ? ', by ΔQ' : ', in bits saved'}`,
  hint: 'Click a saving to see its formula, or a name to go there.',
  opens: {
    code: openCode,
    gain: (working, context) => openGain(working, { ...context, options: {} }),
  },
  measure: { name: 'Bits a step', leads: true },
  sketch: { name: 'Codes', isNeeded: true },
};
