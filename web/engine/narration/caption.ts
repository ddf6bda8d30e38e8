import type { Caption, Context, MethodDescriptor, Sheet } from '../methods/descriptor.ts';
import type { RunOptions } from '../options.ts';
import type { Candidate, Decision, EdgeData, FrameData, OutlineData, Working } from '../types.ts';
import { Names } from './names.ts';
import { communities, decimalsFor, fixed, say, type Term, whole } from './text.ts';

/** A decision with its candidates picked out, as a method's sentences need them. */
export interface Verdict {
  decision: Decision;
  taken: Candidate;
  /** What the method takes when nobody overrules it. */
  favourite: Candidate;
  /** The listed candidates that share the best score. */
  best: Candidate[];
  /** A candidate's number, which opens on a click. */
  value(candidate: Candidate): Term;
}

/** None for a decision without candidates. */
export function verdictOf(method: MethodDescriptor, decision: Decision): Verdict | undefined {
  const { candidates, bestCount } = decision;
  const taken = candidates.find((it) => it.taken);
  if (!taken) return undefined;
  const [favourite] = candidates;
  // A runner-up must not look tied with the best just because it was rounded.
  const lead = Math.abs(favourite.value - (candidates[bestCount]?.value ?? favourite.value));
  const size = Math.max(...candidates.slice(0, bestCount + 1).map((it) => Math.abs(it.value)));
  const decimals = Math.max(decimalsFor(size, method.decimals), decimalsFor(10 * lead, 0));
  return {
    decision,
    taken,
    favourite,
    best: candidates.filter((it) => it.best),
    value: ({ value, choice }) => ({
      text:
        (decision.estimates.some((it) => String(it) === String(choice)) ? '≈' : '') +
        method.formatValue(value, decimals),
      opens: choice,
    }),
  };
}

export function modularityTerm(modularity: number): Term {
  return { text: fixed(modularity), opens: 'q' };
}

/** The sentence about the decision that follows a frame. */
export function captionOf(
  method: MethodDescriptor,
  decision: Decision | undefined,
  context: Context,
): Caption {
  if (
    context.frame.modularity === undefined &&
    context.outline.stepCount === 0 &&
    !context.points
  ) {
    return {
      headline: ['This graph has no edges, so every node stays alone.'],
      detail: ['Modularity divides by the number of edges, and so is undefined here.'],
    };
  }
  if (!decision) return method.conclude(context);
  const verdict = verdictOf(method, decision);
  return verdict
    ? method.narrate(verdict, context)
    : (method.interlude?.(decision, context) ?? method.conclude(context));
}

/** The last line of a run that goes on past its answer. */
export function bestCutSentence({ outline }: Context): Caption['detail'] {
  const { cutSteps, cutCounts, cutScores } = outline.dendrogram;
  const tier = cutSteps.indexOf(outline.answerStep);
  return say`The answer is the best cut on the way: ${communities(cutCounts[tier])} at step ${whole(outline.answerStep)}, with Q = ${fixed(cutScores[tier])}.`;
}

/** The coming decision as a question, which gives nothing away. */
export function riddleOf(
  method: MethodDescriptor,
  decision: Decision,
  context: Context,
): Caption['headline'] {
  return decision.candidates.length > 0 ? method.riddle(decision, context) : ['What happens next?'];
}

export function contextOf(
  { edges, labels }: { edges: EdgeData; labels: string[] },
  frame: FrameData,
  outline: OutlineData,
  options: RunOptions,
): Context {
  const { totalWeight, weights, points, ends } = edges;
  return {
    frame,
    outline,
    options,
    totalWeight,
    points,
    ends,
    weighted: weights.length > 0,
    names: new Names(labels, frame, points !== undefined),
  };
}

/** An opened number as formulas, where it has that form. */
export function sheetOf(
  method: MethodDescriptor,
  working: Working,
  context: Context,
): Sheet | undefined {
  return method.opens?.[working.kind]?.(working as never, context);
}
