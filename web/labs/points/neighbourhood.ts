// The places that are near a point, as a shape on the stage.
import { contours } from 'd3-contour';
import type { Surface } from '../../draw/Figure.tsx';
import { polyline } from '../../draw/painter.ts';
import type { Distance } from '../../engine/types.ts';
import type { Network } from '../../session/network.ts';
import { coordinatesOf } from '../../session/placing.ts';
import { boundsOf, type Camera } from '../../views/stage/camera.ts';
import type { Api } from '../kit/job.ts';

const SAMPLES = 170;
const REACH = 0.35;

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
  const [across, down] = [right - left, bottom - top].map((it) => (it + 2 * spare) / SAMPLES);
  const place = (column: number, row: number): [number, number] => [
    left - spare + column * across,
    top - spare + row * down,
  ];
  const places = Array.from({ length: SAMPLES ** 2 }, (_, at) =>
    coordinatesOf(plane, place((at % SAMPLES) + 0.5, Math.floor(at / SAMPLES) + 0.5), 6),
  );
  const gaps = await api.distancesTo(item, Float64Array.from(places.flat()), distance);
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
