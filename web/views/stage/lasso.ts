import { polygonContains } from 'd3-polygon';
import { useState } from 'preact/hooks';
import type { Surface } from '../../draw/Figure.tsx';
import { type Point, polyline } from '../../draw/painter.ts';
import { itemAt, type Projection } from './camera.ts';
import type { Grip } from './gestures.ts';

export interface Lasso {
  /** Follows one drag, and hands over the items that it encloses or runs across. */
  grip(start: Point, projection: Projection, take: (items: number[]) => void): Grip;
  draw(surface: Surface, colour: string): void;
}

export function useLasso(): Lasso {
  const [outline, setOutline] = useState<Point[]>([]);
  return {
    grip(start, projection, take) {
      const points = [start];
      return {
        move(to) {
          points.push(to);
          setOutline([...points]);
        },
        drop() {
          setOutline([]);
          const { xs, ys } = projection;
          const inside = [...xs.keys()].filter((item) =>
            polygonContains(points, [xs[item], ys[item]]),
          );
          take([
            ...new Set([...inside, ...points.flatMap((it) => itemAt(projection, it, 0) ?? [])]),
          ]);
        },
      };
    },
    draw({ painter }, colour) {
      painter.shape((pen) => polyline(pen, outline), { fill: colour, alpha: 0.12 });
      painter.shape((pen) => polyline(pen, outline), { stroke: colour, width: 2, dash: [6, 4] });
    },
  };
}
