import type { Context } from '../methods/descriptor.ts';
import type { FrameData, ModularityWorking } from '../types.ts';
import { amount, over, resolutionFactor, squared } from './formula.ts';
import type { Selection } from './selection.ts';
import { exactly, say, short, type Text } from './text.ts';

export function communitySelection(frame: FrameData, community: number): Selection {
  return { groups: [{ community: frame.anchors[community] }], edges: 'inside' };
}

/** One community's part of Q, with its numbers in it. */
export function workedTerm(
  { community, inside, volume, balance }: ModularityWorking['terms'][0],
  { frame, options, totalWeight }: Pick<Context, 'frame' | 'options' | 'totalWeight'>,
): Text {
  const selection = communitySelection(frame, community);
  const observed = over(amount(inside, selection), short(totalWeight));
  const degrees = over(amount(volume, { ...selection, edges: 'touching' }), short(2 * totalWeight));
  return say`${observed} − ${resolutionFactor(options)[1]}${squared(degrees)}${balance.difference.exact ? say` = ${exactly(balance.difference, 4)}` : []}`;
}
