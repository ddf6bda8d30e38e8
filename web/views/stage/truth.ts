import { circle, type Pen, type Point, polyline } from '../../draw/painter.ts';
import type { Attribute } from '../../engine/types.ts';

/** A known split of the nodes. Colour is taken by the communities, so classes are shapes. */
export interface Truth {
  names: string[];
  classes: number[];
}

export function truthOf({ values }: Attribute): Truth {
  const numbers = new Map([...new Set(values)].map((value, index) => [value, index]));
  return {
    names: [...numbers.keys()],
    classes: values.map((value) => numbers.get(value) as number),
  };
}

/** Corners, a turn in degrees, and a size that gives about the area of the unit circle. */
const POLYGONS = [
  [4, 45, 1.27],
  [3, 0, 1.5],
  [4, 0, 1.3],
  [3, 180, 1.5],
  [5, 0, 1.16],
];

export const SHAPE_COUNT = POLYGONS.length + 1;

/** None for the first class, which is a circle. */
export function cornersOf(truthClass: number, [x, y]: Point, radius: number): Point[] | undefined {
  if (truthClass % SHAPE_COUNT === 0) return undefined;
  const [count, turn, size] = POLYGONS[(truthClass % SHAPE_COUNT) - 1];
  return Array.from({ length: count }, (_, corner) => {
    const angle = 2 * Math.PI * (corner / count + turn / 360);
    return [x + size * radius * Math.sin(angle), y - size * radius * Math.cos(angle)];
  });
}

export function traceShape(pen: Pen, truthClass: number, centre: Point, radius: number): void {
  const corners = cornersOf(truthClass, centre, radius);
  // On a path of many shapes, `closePath` takes a canvas longer than the drawing does.
  if (corners) polyline(pen, [...corners, ...corners.slice(0, 2)]);
  else circle(pen, ...centre, radius);
}

/** After the shapes run out they come again: hollow, and then with a dot. */
export function styleOf(truthClass: number): 'solid' | 'hollow' | 'dotted' {
  return (['solid', 'hollow', 'dotted'] as const)[Math.floor(truthClass / SHAPE_COUNT) % 3];
}
