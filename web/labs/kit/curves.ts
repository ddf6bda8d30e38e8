import { groups } from 'd3-array';
import type { Spread } from '../../engine/types.ts';
import type { Mark } from '../../views/plot/model.ts';
import type { Api } from './job.ts';

/** For each line, the spread of its values at each x. */
export type Curves = Map<string, [x: number, spread: Spread][]>;

export async function curvesOf(
  api: Api,
  samples: { line: string; x: number; y: number | undefined }[],
): Promise<Curves> {
  const known = samples.filter((it) => it.y !== undefined).sort((a, b) => a.x - b.x);
  const curve = async ([line, points]: [string, [number, typeof samples][]]): Promise<
    [string, [number, Spread][]]
  > => {
    const spreads = await api.spreads(points.map(([, all]) => all.map((it) => it.y as number)));
    return [line, points.map(([x], at) => [x, spreads[at] as Spread])];
  };
  return new Map(
    await Promise.all(
      groups(
        known,
        (it) => it.line,
        (it) => it.x,
      ).map(curve),
    ),
  );
}

/** The means, in a band from the lowest to the highest. */
export function marksOf(
  curve: [number, Spread][] | undefined,
  about: (x: number, spread: Spread) => string,
): Mark[] {
  return (curve ?? []).map(([x, it]) => ({
    x,
    y: it.mean,
    range: [it.lowest, it.highest],
    about: about(x, it),
  }));
}
