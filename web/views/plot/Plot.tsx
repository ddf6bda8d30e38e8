import { least } from 'd3-array';
import type { VNode } from 'preact';
import { useContext, useState } from 'preact/hooks';
import { Figure, locate } from '../../draw/Figure.tsx';
import { SpotlightContext } from '../spotlight.ts';
import { drawChart } from './draw.ts';
import { type Chart, type Mark, scalesOf } from './model.ts';

/** How far from a mark a pointer still means it. */
const REACH = 28;
const MAX_MIRRORED = 120;

interface Props extends Chart {
  name: string;
  onPoint?(mark: Mark | undefined): void;
}

/** Lines, dots and bars. Pointing at a mark describes it; the arrow keys do the same. */
export function Plot({ name, onPoint, ...chart }: Props): VNode {
  const spotlight = useContext(SpotlightContext);
  const [index, setIndex] = useState(-1);
  const marks = chart.series.flatMap((it) => it.marks);
  const pointed: Mark | undefined = marks[index];
  const point = (next: number): void => {
    setIndex(next);
    spotlight.hover(marks[next]?.selects);
    onPoint?.(marks[next]);
  };
  const nearest = (event: MouseEvent): number => {
    const { point: at, size } = locate(event);
    const [x, y] = scalesOf(chart, size);
    const gap = (mark: Mark): number =>
      Math.hypot(x(mark.x) - at[0], mark.width ? 0 : y(mark.y) - at[1]);
    const mark = least(marks, gap);
    return mark && gap(mark) < REACH ? marks.indexOf(mark) : -1;
  };
  const pick = (mark?: Mark): void => (mark?.pick ? mark.pick() : spotlight.pin(mark?.selects));
  const onKeyDown = (event: KeyboardEvent): void => {
    const direction = { ArrowRight: 1, ArrowLeft: -1 }[event.key];
    if (direction) point(index < 0 ? 0 : (index + direction + marks.length) % marks.length);
    else if (event.key === 'Enter') pick(pointed);
    else return;
    event.preventDefault();
  };
  return (
    <div class="plot">
      <Figure
        exhibit={{
          name,
          size: { width: 720, height: 400 },
          printSize: { width: 480, height: 280 },
        }}
        draw={(surface) =>
          drawChart(surface, chart, Number.isFinite(surface.now) ? pointed : undefined)
        }
        role="img"
        tabIndex={0}
        aria-label={`${name}. The left and right arrows go through its values.`}
        style={{ cursor: pointed?.pick ? 'pointer' : 'default' }}
        onPointerMove={(event) => point(nearest(event))}
        onPointerLeave={(event) => event.pointerType !== 'touch' && point(-1)}
        onBlur={() => point(-1)}
        onClick={(event) => {
          point(nearest(event));
          pick(marks[nearest(event)]);
        }}
        onKeyDown={onKeyDown}
      />
      <p class="status" aria-live="polite">
        {pointed?.about}
      </p>
      <ul class="unseen" aria-label={`Values of: ${name}`}>
        {marks.length <= MAX_MIRRORED && marks.map((it, at) => <li key={at}>{it.about}</li>)}
      </ul>
    </div>
  );
}
