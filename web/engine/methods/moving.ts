// What the methods that move one node a step share.
import { modularityTerm, type Verdict } from '../narration/caption.ts';
import { amount, bracketed, over, resolutionFactor, symbol } from '../narration/formula.ts';
import { NO_SLOT } from '../narration/names.ts';
import type { Group, Selection } from '../narration/selection.ts';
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
  type Term,
  type Text,
} from '../narration/text.ts';
import type { Candidate, Decision, GainWorking, WorkedBond } from '../types.ts';
import type { Caption, Context, MethodDescriptor, Sheet } from './descriptor.ts';

/** What a method seeks, in the words of its sentences. */
export interface Aim {
  method: string;
  /** Such as “changes Q by +0.01”. */
  effect(value: Term): Text;
  best: string;
  /** Completes “No other move would …”. */
  improve: string;
}

export function raisingQ(method: string): Aim {
  return {
    method,
    effect: (value) => say`changes Q by ${value}`,
    best: 'raises Q most',
    improve: 'raise Q',
  };
}

export function staysPut({ anchors }: Pick<Candidate, 'anchors'>): boolean {
  return anchors[0] === anchors[1];
}

/** The others in the place where `node` is: its community, or its part during a refinement. */
export function placeOf(node: number, withoutItem: number, { frame }: Context): Group {
  if (node === NO_SLOT) return { nodes: [] };
  return frame.parts.length > 0 ? { part: node, withoutItem } : { community: node, withoutItem };
}

export function placeName(node: number, { names, frame }: Context): Text {
  if (node === NO_SLOT) return ['a new community'];
  return frame.parts.length > 0 ? names.part(node) : names.community(node).full;
}

function selects([item, place]: [number, number], context: Context): Selection {
  return { groups: [{ item }, placeOf(place, item, context)], edges: 'between' };
}

export function whereIs({ round, level, pass }: Decision): string {
  return `${round > 0 ? `Round ${round + 1}, level` : 'Level'} ${level + 1}, sweep ${pass + 1}.`;
}

export function narrateMove(verdict: Verdict, context: Context, aim: Aim): Caption {
  const { decision, taken, favourite, best, value } = verdict;
  const who = capitalised(context.names.item(taken.anchors[0]).full);
  const place = (candidate: Candidate): Text => placeName(candidate.anchors[1], context);
  const where = whereIs(decision);
  const runnerUp = decision.candidates[1];
  const action = staysPut(taken)
    ? say`${who} stays where it is.`
    : say`${who} joins ${place(taken)}, which ${aim.effect(value(taken))}.`;

  if (taken !== favourite) {
    const gain = taken.best ? ['which scores the same'] : say`for a gain of ${value(favourite)}`;
    const own = staysPut(favourite)
      ? ['leave it in place']
      : say`move it to ${place(favourite)}, ${gain}`;
    return { headline: action, detail: say`This is your choice. ${aim.method} would ${own}.` };
  }
  if (staysPut(taken)) {
    if (!runnerUp)
      return { headline: action, detail: say`${where} It has no neighbour in another community.` };
    const why = runnerUp.best
      ? say`Joining ${place(runnerUp)} would score the same, and in a tie a node stays put.`
      : say`Its best move, to ${place(runnerUp)}, ${aim.effect(value(runnerUp))}.`;
    return { headline: action, detail: say`${where} ${why}` };
  }
  if (decision.bestCount > 1) {
    const tied = listOf(
      best.map((it) => shortName(it.anchors[1], context)),
      decision.bestCount,
      'or',
    );
    return {
      headline: say`${who} could join ${tied}: they tie for the largest gain (${value(taken)}).`,
      detail: say`${where} The lowest-numbered candidate wins a tie, so it joins ${place(taken)}.`,
    };
  }
  const next = staysPut(runnerUp)
    ? [`No other move would ${aim.improve}.`]
    : say`The next best, ${place(runnerUp)}, would give ${value(runnerUp)}.`;
  return {
    headline: say`${who} joins ${place(taken)}, which ${aim.best} (${value(taken)}).`,
    detail: say`${where} ${next}`,
  };
}

function shortName(node: number, context: Context): Text {
  const { names, frame } = context;
  return node === NO_SLOT || frame.parts.length > 0
    ? placeName(node, context).filter((it) => !['node ', 'super-node '].includes(it as string))
    : [names.community(node).term];
}

export function foldCaption({ level }: Decision, { frame }: Context): Caption {
  return {
    headline: say`Nothing moves any more, so ${communities(frame.sizes.length)} ${frame.sizes.length > 1 ? 'fold' : 'folds'} into ${counted(frame.sizes.length, 'super-node')}.`,
    detail: say`Level ${level + 1} ends. Edges inside a community become a self-loop, so Q stays at ${modularityTerm(frame.modularity ?? 0)}.`,
  };
}

export function unfoldCaption({ round }: Decision): Caption {
  return {
    headline: ['No super-node moves any more, so they open into their nodes again.'],
    detail: [`Round ${round + 2} starts from these communities, and single nodes may leave them.`],
  };
}

export function openGain(working: GainWorking, context: Context): Sheet {
  const { anchors, join, leave, gain } = working;
  const { names, options, totalWeight, frame } = context;
  const [item, target] = anchors;
  const [who, noun] = [names.item(item), frame.parts.length > 0 ? 'part' : 'community'];
  const [gamma, gammaValue] = resolutionFactor(options);
  const [w, d, vol, m] = [symbol('w'), symbol('d'), symbol('vol'), symbol('m')];
  const total = short(totalWeight);
  const worked = ({ bond, balance }: WorkedBond, place: number): Text => {
    const link = amount(bond.link, selects([item, place], context));
    const degree = amount(bond.volumes[0], { groups: [{ item }], edges: 'touching' });
    const volume = amount(bond.volumes[1], {
      groups: [placeOf(place, item, context)],
      edges: 'touching',
    });
    return say`${over(link, total)} − ${over(say`${gammaValue}${degree} · ${volume}`, `2 · ${total}²`)} ${equals(balance.difference)}`;
  };
  const general = say`${over(w, m)} − ${over(say`${gamma}${d} · ${vol}`, say`2${m}²`)}`;
  const blocks = [
    { heading: [`Belonging to a ${noun} is worth`], formula: general },
    { heading: say`Joining ${placeName(target, context)} brings`, formula: worked(join, target) },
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
      heading: [
        noun === 'part'
          ? 'So the Q of the parts changes by'
          : 'It is alone, so leaving costs nothing',
      ],
      formula: say`ΔQ ${equals(gain)}`,
    });
  }
  return {
    title: moveTitle(anchors, context),
    blocks,
    legend: [
      { symbol: [w], meaning: say`weight of the edges from ${who.term} into the ${noun}` },
      { symbol: [d], meaning: say`degree of ${who.term}` },
      { symbol: [vol], meaning: ['sum of the degrees of the other members'] },
      { symbol: [m], meaning: ['weight of all edges'] },
    ],
  };
}

export function moveTitle(anchors: [number, number], context: Context): Text {
  const who = context.names.item(anchors[0]).full;
  return staysPut({ anchors })
    ? say`If ${who} stays`
    : say`If ${who} joins ${placeName(anchors[1], context)}`;
}

export const MOVING = {
  stepSizes: [
    { name: 'visit' },
    { name: 'move', stops: 'changes' },
    { name: 'sweep', stops: 'passes' },
    { name: 'level', stops: 'marks' },
  ],
  riddle: ({ candidates }, { names }) =>
    say`It is the turn of ${names.item(candidates[0].anchors[0]).full}. Where does it go?`,
  poses: ({ candidates }) => ({ groups: [{ item: candidates[0].anchors[0] }] }),
  question: ({ candidates }, { names }) =>
    say`Where ${names.item(candidates[0].anchors[0]).full} can go`,
  hint: 'Click a gain to see its formula, or a name to go there.',
  candidateName: (candidate, context) =>
    staysPut(candidate)
      ? ['stay']
      : candidate.anchors[1] === NO_SLOT
        ? ['go alone']
        : say`join ${shortName(candidate.anchors[1], context)}`,
  selects,
  subjects: [0],
  decimals: 4,
  formatValue: signed,
} satisfies Partial<MethodDescriptor>;
