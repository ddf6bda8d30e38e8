// The refinement of communities into parts, which Leiden and Infomap share.
import { modularityTerm, type Verdict } from '../narration/caption.ts';
import { capitalised, communities, counted, say } from '../narration/text.ts';
import type { Decision } from '../types.ts';
import type { Caption, Context } from './descriptor.ts';
import { placeName, staysPut, unfoldCaption } from './moving.ts';

export function narrateJoin(
  { decision, taken, favourite, value }: Verdict,
  context: Context,
): Caption {
  const { names } = context;
  const who = capitalised(names.item(taken.anchors[0]).full);
  const within = say`Refining ${names.community(taken.anchors[0]).full}.`;
  const headline = staysPut(taken)
    ? say`${who} stays a part of its own.`
    : say`${who} joins ${placeName(taken.anchors[1], context)} (${value(taken)}).`;
  const why =
    taken !== favourite
      ? 'This is your choice.'
      : decision.candidateCount === 1
        ? 'It, or every part next to it, is tied to the community less than chance expects.'
        : staysPut(taken)
          ? 'Joining any part next to it would be a loss.'
          : decision.bestCount > 1
            ? 'In a tie, the lowest-numbered part wins.'
            : 'Of the parts next to it, that gains most. The community stays as it is.';
  return { headline, detail: say`${within} ${why}` };
}

export function refiningCaption(decision: Decision, { frame }: Context): Caption {
  if (decision.outcome.kind === 'unfold') return unfoldCaption(decision);
  if (decision.outcome.kind === 'refine')
    return {
      headline: ['Nothing moves any more. Before folding, each community is refined.'],
      detail: [
        'Its members start alone again, and join up only along edges. So every part is connected.',
      ],
    };
  if (decision.outcome.kind === 'gather')
    return {
      headline: ['No part could grow, so each community is taken whole.'],
      detail: ['Otherwise nothing would be left to fold.'],
    };
  const parts = new Set(frame.parts).size;
  return {
    headline: [
      `The ${counted(parts, 'part folds', 'parts fold')} into ${counted(parts, 'super-node')}, in ${communities(frame.sizes.length)}.`,
    ],
    detail: say`Each stays in its community, so Q stays at ${modularityTerm(frame.modularity ?? 0)}. At the next level it may leave.`,
  };
}
