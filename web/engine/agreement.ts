// How far two clusterings agree.
import { type Labels, numbered } from './labels.ts';
import { between, checkOptions, requireCount, SEED } from './options.ts';
import { engine } from './runtime.ts';
import type { Agreement, ByChance, Contingency, CoverAgreement, LandscapeData } from './types.ts';

/** The members of each group, numbered from 0. Groups may overlap, and leave items out. */
export type Cover = ArrayLike<number>[];

export function compare(a: Labels, b: Labels): Agreement {
  return engine().compareLabels(numbered(a), numbered(b));
}

/** The table behind `compare`, of two memberships or of rows of counts. */
export function contingency(a: Labels, b: Labels): Contingency;
export function contingency(counts: number[][]): Contingency;
export function contingency(a: Labels | number[][], b?: Labels): Contingency {
  if (b) return engine().tableOfLabels(numbered(a as Labels), numbered(b));
  const rows = a as number[][];
  if (!Array.isArray(rows) || !rows.every(Array.isArray) || !rows[0]?.length)
    throw new Error('Give two memberships, or a table of counts as a list of rows.');
  const odd = rows.findIndex((row) => row.length !== rows[0].length);
  if (odd >= 0)
    throw new Error(
      `Row ${odd + 1} is ${rows[odd].length} long, and row 1 is ${rows[0].length} long.`,
    );
  return engine().tableOfCounts(Float64Array.from(rows.flat()), rows[0].length);
}

function coverData(
  covers: Cover[],
  itemCount?: number,
): { itemCount: number; groups: number[][] }[] {
  let highest = -1;
  const check = (item: number): number => {
    highest = Math.max(highest, requireCount('A member of a group', item));
    return item;
  };
  const members = (group: ArrayLike<number>): number[] => {
    if (typeof group?.length !== 'number')
      throw new Error('A cover is a list of groups, each a list of items.');
    return Array.from(group, check);
  };
  return covers
    .map((cover) => Array.from(cover, members))
    .map((groups) => ({
      groups,
      itemCount: requireCount('The item count', itemCount ?? highest + 1),
    }));
}

/** Without `itemCount`, the items end at the highest that is named. */
export function compareCovers(a: Cover, b: Cover, itemCount?: number): CoverAgreement {
  const [first, second] = coverData([a, b], itemCount);
  return engine().compareCovers(first, second);
}

/** UUᵀ, row by row: the groups that each two items share. */
export function coMembership(cover: Cover, itemCount?: number): Uint32Array {
  return engine().coMembership(coverData([cover], itemCount)[0]);
}

/** UᵀU, row by row: the items that each two groups share. */
export function overlaps(cover: Cover): Uint32Array {
  return engine().overlaps(coverData([cover])[0]);
}

/** What the measures give when every item gets one of `k` labels at random. */
export function randomLabels(
  truth: Labels,
  k: number,
  options: { draws?: number; seed?: number } = {},
): ByChance {
  checkOptions(options, [{ name: 'draws', ...between(1, 1e6, 1) }, SEED]);
  return engine().byChance(
    numbered(truth),
    requireCount('k', k),
    options.draws ?? 200,
    options.seed ?? 1,
  );
}

/** How partitions of the same items differ from each other, and from the first. */
export function landscape(memberships: Labels[]): LandscapeData {
  const count = memberships[0]?.length ?? 0;
  const all = new Uint32Array(count * memberships.length);
  for (const [index, membership] of memberships.entries()) {
    if (membership.length !== count) throw new Error('The memberships must be of the same length.');
    all.set(numbered(membership), index * count);
  }
  return engine().landscape(all, count);
}

/** A colour for each item, from 0. Groups take the colours of their partners in `model`. */
export function slotsOf(membership: Labels, model?: Uint32Array): Uint32Array {
  return engine().slotsLike(numbered(membership), model);
}
