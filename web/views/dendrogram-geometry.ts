import { max } from 'd3-array';
import { type ScaleLinear, scaleLinear } from 'd3-scale';
import { mix } from '../draw/motion.ts';
import type { Size } from '../draw/painter.ts';
import { NO_SLOT } from '../engine/narration/names.ts';
import type { OutlineData } from '../engine/types.ts';

const NO_PARENT = NO_SLOT;
export const MARGIN = { left: 4, right: 6, top: 10, bottom: 26 };
/** A figure this tall has room for names under its leaves. */
const ROOMY_HEIGHT = 300;
export const SCORE_WIDTH = 74;
const AXIS_WIDTH = 30;
/** With so few tiers, they are spaced evenly. */
const FEW_TIERS = 9;
/** Below this, several leaves share each pixel. */
const CROWDED_SPACING = 0.2;
/** There, branches whose ends are this close look the same. */
const CROWDED_GRAIN = 6;

interface Tree {
  outline: OutlineData;
  labels: string[];
}

interface Branch {
  entry: number;
  /** Of the fork that it rises to. */
  tier: number;
  /** Its x, its foot, its top, and the x of that fork. */
  corners: number[];
}

function isUpright(x: number, fork: number): boolean {
  return Math.abs(fork - x) <= 1;
}

/** Where things go in a figure of some size. */
export class Geometry {
  readonly #counts: Uint32Array;
  /** In characters. */
  readonly labelLength: number;
  readonly floor: number;
  readonly right: number;
  readonly spacing: number;
  readonly isCrowded: boolean;

  readonly left: number;
  /** Set where the forks have heights. */
  readonly scale?: ScaleLinear<number, number>;
  readonly #heights?: Float64Array;
  readonly #levels: Float64Array;
  readonly branches: Branch[];

  constructor({ outline, labels }: Tree, { width, height }: Size) {
    // Without heights, forks stand at their tiers.
    const heights = outline.heights.length > 0 ? outline.heights : undefined;
    this.#counts = outline.dendrogram.cutCounts;
    const longest = labels.length > 100 ? 0 : Math.max(...labels.map((label) => label.length));
    this.labelLength = Math.min(
      longest,
      height > ROOMY_HEIGHT ? 16 : height > 0.7 * ROOMY_HEIGHT ? 7 : 4,
    );
    this.floor = height - Math.max(MARGIN.bottom, 10 + 6.5 * this.labelLength);
    this.left = MARGIN.left + (heights ? AXIS_WIDTH : 0);
    this.right =
      width - MARGIN.right - (outline.dendrogram.cutScores.length > 0 ? SCORE_WIDTH + 12 : 0);
    this.spacing = (this.right - this.left) / labels.length;
    this.isCrowded = this.spacing < CROWDED_SPACING;
    this.#heights = heights;
    this.scale = heights && scaleLinear([0, max(heights) || 1], [this.floor, MARGIN.top + 14]);
    this.#levels = Float64Array.from({ length: this.#counts.length + 1 }, (_, it) => this.#y(it));
    this.branches = this.#branchesOf(outline.dendrogram);
  }

  #branchesOf({ parents, tiers, positions, cutCounts }: OutlineData['dendrogram']): Branch[] {
    const [branches, taken]: [Branch[], Set<number>] = [[], new Set()];
    for (const [entry, parent] of parents.entries()) {
      const isRoot = parent === NO_PARENT;
      if (isRoot && cutCounts.at(-1) === 1) continue;
      const tier = isRoot ? cutCounts.length : tiers[parent];
      const [x, y, top] = [
        this.x(positions[entry]),
        this.#levels[tiers[entry]],
        this.#levels[tier],
      ];
      // Among many thousands of branches, most fall on the same pixels as another.
      const grain = this.isCrowded ? CROWDED_GRAIN : 1;
      const fork = isRoot ? x : this.x(positions[parent]);
      // A branch that reaches sideways must meet its sibling exactly.
      const reach = isUpright(x, fork) ? [x, top / grain] : [fork, top];
      const pixels = [x, y / grain, ...reach].reduce((key, it) => key * 4096 + Math.round(it), 0);
      if (this.spacing <= 1.5 && taken.size === taken.add(pixels).size) continue;
      branches.push({ entry, tier, corners: [x, y, top, fork] });
    }
    return this.isCrowded
      ? branches.sort(({ corners: a }, { corners: b }) => a[0] - b[0] || b[1] - a[1])
      : branches;
  }

  /** In a crowd, lets the last of the `drawn` branches cover the next as well, if it can. */
  lengthen(drawn: number[], [x, foot, top, fork]: number[]): boolean {
    const at = drawn.length - 4;
    const overlaps = drawn[at] === x && foot >= drawn[at + 2];
    const areUpright = isUpright(x, fork) && isUpright(x, drawn[at + 3]);
    if (!this.isCrowded || !overlaps || !areUpright) return false;
    drawn[at + 2] = Math.min(top, drawn[at + 2]);
    return true;
  }

  x(position: number): number {
    const x = this.left + (position + 0.5) * this.spacing;
    // Hairlines between pixels would beat against them in stripes.
    return this.spacing < 1 ? Math.round(x) + 0.5 : x;
  }

  /** Cuts with few communities get more room, since those are the ones that people want. */
  #y(tier: number): number {
    const counts = this.#counts;
    const last = counts.length - 1;
    if (tier > last) return MARGIN.top - 2;
    if (this.scale) return this.scale(this.#heights?.[tier - 1] ?? 0);
    const even = tier / Math.max(1, last);
    const logarithmic = Math.log(counts[0] / counts[tier]) / Math.log(counts[0] / counts[last]);
    return mix(
      this.floor,
      MARGIN.top + (last < FEW_TIERS ? 30 : 16),
      last < FEW_TIERS ? even : mix(even, logarithmic, 0.6),
    );
  }

  /** Between a tier's forks and the next ones up. */
  cut(tier: number): number {
    return (this.#levels[tier] + this.#levels[tier + 1]) / 2;
  }
}

const known = new WeakMap<OutlineData, Size & { labels: string[]; geometry: Geometry }>();

/** Kept from one step to the next, since a large tree takes longer to place than to draw. */
export function geometryOf(tree: Tree, { width, height }: Size): Geometry {
  const [last, { labels }] = [known.get(tree.outline), tree];
  const isSame = last?.labels === labels && last.width === width && last.height === height;
  if (isSame) return last.geometry;
  const geometry = new Geometry(tree, { width, height });
  known.set(tree.outline, { width, height, labels, geometry });
  return geometry;
}
