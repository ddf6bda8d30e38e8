// The places that are near a point, as a shape on the stage.
import { range } from 'd3-array';
import { contours } from 'd3-contour';
import type { Surface } from '../../draw/Figure.tsx';
import { clamp, mix } from '../../draw/motion.ts';
import { polyline } from '../../draw/painter.ts';
import type { Distance } from '../../engine/types.ts';
import type { Network } from '../../session/network.ts';
import { coordinatesOf } from '../../session/placing.ts';
import { boundsOf, type Camera } from '../../views/stage/camera.ts';
import type { Api } from '../kit/job.ts';

/** Along each axis: even samples over the points, and on either side ever wider ones, for zooming out. */
const [INNER, OUTER, WIDENING] = [130, 45, 1.12];
const SAMPLES = INNER + 2 * OUTER;
const REACH = 0.15;

/** Where a sample lies, from 0 to 1 for the even ones. */
function shareAt(sample: number): number {
  const even = clamp(sample - OUTER, 0, INNER);
  const beyond = sample - OUTER - even;
  return (
    (even + (Math.sign(beyond) * (WIDENING ** Math.abs(beyond) - 1)) / Math.log(WIDENING)) / INNER
  );
}

/** Rings of points, in the stage's units. */
export type Outline = [number, number][][];

export async function neighbourhoodOf(
  api: Api,
  { plane, positions }: Network,
  item: number,
  radius: number,
  distance?: Distance,
): Promise<Outline> {
  if (!plane) return [];
  const [left, top, right, bottom] = boundsOf(positions);
  const spare = REACH * Math.max(right - left, bottom - top, 1);
  const place = (column: number, row: number): [number, number] => [
    mix(left - spare, right + spare, shareAt(column)),
    mix(top - spare, bottom + spare, shareAt(row)),
  ];
  const diagonal = range(0.5, SAMPLES).map((it) => coordinatesOf(plane, place(it, it), 6));
  const places = new Float64Array(2 * SAMPLES ** 2).map((_, at) =>
    at % 2 === 0 ? diagonal[(at / 2) % SAMPLES][0] : diagonal[Math.floor(at / 2 / SAMPLES)][1],
  );
  const gaps = await api.distancesTo(item, places, distance);
  const { coordinates } = contours()
    .size([SAMPLES, SAMPLES])
    .contour(
      Array.from(gaps, (it) => -Math.min(it, 1e100)),
      -radius * (1 + 1e-9),
    );
  return coordinates.flat().map((ring) => ring.map(([column, row]) => place(column, row)));
}

export function drawNeighbourhood(
  { painter, colours }: Surface,
  camera: Camera,
  outline: Outline,
): void {
  const trace: Parameters<typeof painter.shape>[0] = (pen) => {
    for (const ring of outline)
      polyline(
        pen,
        ring.map((it) => camera.place(it)),
      );
  };
  painter.shape(trace, { fill: colours.accent, alpha: 0.12 });
  painter.shape(trace, { stroke: colours.accent, width: 1.2, alpha: 0.7 });
}
