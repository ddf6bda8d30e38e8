import { range, sum } from 'd3-array';
import type { Surface } from '../../draw/Figure.tsx';
import { Batch, circle, line, type Point, polyline } from '../../draw/painter.ts';
import { tickText, whole } from '../../engine/narration/text.ts';
import { traceShape } from '../stage/truth.ts';
import {
  type Axis,
  type Chart,
  colourOf,
  KEY_ROW_HEIGHT,
  keyOf,
  type Mark,
  type Scale,
  type Series,
  scalesOf,
} from './model.ts';

const SIZE = 12;
/** A line with more marks than this shows no dots. */
const MAX_DOTTED = 26;
const DOT = 3.6;

interface Sheet extends Surface {
  x: Scale;
  y: Scale;
}

function ticksOf({ isLog, isWhole, isBare }: Axis, scale: Scale, count: number): number[] {
  if (isBare) return [];
  if (!isLog) return scale.ticks(count).filter((it) => !isWhole || Number.isInteger(it));
  const [low, high] = scale.domain();
  const decades = range(Math.floor(Math.log10(low)), Math.log10(high) + 1);
  const at = (digits: number[]): number[] =>
    decades
      .flatMap((power) => digits.map((it) => Number(`${it}e${power}`)))
      .filter((it) => it >= low && it <= high);
  return at([1, 2, 5]).length <= Math.max(5, 1.6 * count) ? at([1, 2, 5]) : at([1]);
}

function drawAxes({ painter, colours, x, y, height }: Sheet, chart: Chart): void {
  const [[left, right], [bottom, top]] = [x.range(), y.range()];
  const lettering = { fill: colours.muted, size: SIZE - 0.5 };
  const text = (tick: number): string =>
    tick >= 1000 && tick < 1e5 ? whole(tick) : tickText(tick);
  for (const tick of ticksOf(chart.y, y, Math.max(2, (bottom - top) / 48))) {
    if (!chart.regions) line(painter, [left, y(tick)], [right, y(tick)], { stroke: colours.rule });
    painter.text(text(tick), left - 8, y(tick), { ...lettering, align: 'right' });
  }
  if (!chart.x.isBare) line(painter, [left, bottom], [right, bottom], { stroke: colours.faint });
  for (const tick of ticksOf(chart.x, x, Math.max(2, (right - left) / 75))) {
    line(painter, [x(tick), bottom], [x(tick), bottom + 4], { stroke: colours.faint });
    painter.text(text(tick), x(tick), bottom + 14, { ...lettering, align: 'center' });
  }
  painter.text(chart.x.label, (left + right) / 2, height - 10, {
    ...lettering,
    size: SIZE,
    align: 'center',
  });
  painter.text(chart.y.label, 14, 13, { fill: colours.ink, size: SIZE + 0.5, weight: 600 });
}

function drawKey(sheet: Sheet, chart: Chart): void {
  const { painter, width, now } = sheet;
  const rows = keyOf(chart, width, !Number.isFinite(now));
  const length = sum(rows.flat(), (it) => painter.measure(it.name ?? '', SIZE) + 36);
  // On a narrow plot it goes under the title.
  const first = length + painter.measure(chart.y.label, SIZE + 0.5, 600) + 26 > width ? 28 : 13;
  for (const [at, row] of rows.entries()) drawKeyRow(sheet, row, first + KEY_ROW_HEIGHT * at);
}

function drawKeyRow({ painter, colours, width }: Sheet, row: Series[], top: number): void {
  let right = width - 18;
  for (const { name = '', tone, kind, shape = 0, dash, isHollow } of row.toReversed()) {
    const [fill, left] = [colourOf(tone, colours), right - painter.measure(name, SIZE)];
    painter.text(name, left, top, { fill: colours.ink, size: SIZE });
    if (kind === 'line')
      line(painter, [left - 23, top], [left - 5, top], { stroke: fill, width: 2, dash });
    if (!dash)
      painter.shape(
        (pen) => traceShape(pen, shape, [left - 14, top], DOT),
        isHollow ? { stroke: fill, width: 1.5 } : { fill },
      );
    right = left - 36;
  }
}

function drawGuides({ painter, colours, x, y }: Sheet, { rules = [], regions = [] }: Chart): void {
  const [[left, right], [bottom, top]] = [x.range(), y.range()];
  for (const [index, region] of regions.entries()) {
    const [[x0, x1], [y0, y1]] = [region.x.map(x), region.y.map(y)];
    const trace = (pen: Parameters<typeof circle>[0]): void => pen.rect(x0, y1, x1 - x0, y0 - y1);
    painter.shape(trace, { fill: colours.faint, alpha: index % 2 === 0 ? 0.16 : 0.05 });
    painter.shape(trace, { stroke: colours.rule });
    painter.text(region.label, (x0 + x1) / 2, region.y[0] > 0 ? y1 + 11 : y0 - 10, {
      fill: colours.muted,
      size: 11,
      weight: 600,
      align: 'center',
    });
  }
  for (const [index, rule] of rules.entries()) {
    const stroke = colourOf(rule.tone, colours);
    const [paint, lettering] = [
      { stroke, width: 1.5, dash: [5, 4] },
      { fill: stroke, size: SIZE, weight: 600, halo: colours.paper },
    ];
    if (rule.x === undefined) {
      const at = y(rule.y ?? 0);
      line(painter, [left, at], [right, at], paint);
      painter.text(rule.label, right, at - 14, { ...lettering, align: 'right' });
    } else {
      const at = x(rule.x);
      const isLeft = at + painter.measure(rule.label, SIZE, 600) + 8 > right;
      line(painter, [at, top - 4], [at, bottom], paint);
      painter.text(rule.label, at + (isLeft ? -6 : 6), top + 3 + 16 * index, {
        ...lettering,
        align: isLeft ? 'right' : 'left',
      });
    }
  }
}

function drawSeries({ painter, colours, x, y }: Sheet, series: Series, pointed?: Mark): void {
  const { kind, tone, shape = 0, dash, marks } = series;
  const colour = colourOf(tone, colours);
  const at = (mark: Mark): Point => [x(mark.x), y(mark.y)];
  if (kind === 'bars') {
    for (const mark of marks) {
      const half = (mark.width ?? 1) / 2;
      const [left, right, base] = [x(mark.x - half), x(mark.x + half), y.range()[0]];
      const tall = Math.max(mark.y > 0 ? 2 : 0, base - y(mark.y));
      painter.shape(
        (pen) => pen.rect(left + 0.5, base - tall, Math.max(1.5, right - left - 1), tall),
        {
          fill:
            mark === pointed || mark.isPicked ? colours.ink : colourOf(mark.tone ?? tone, colours),
          alpha: mark.isDimmed ? 0.3 : 0.85,
        },
      );
    }
    return;
  }
  if (kind === 'line') {
    const [floor, ceiling] = y.domain();
    const side = (which: 0 | 1): Point[] =>
      marks.map((it) => [
        x(it.x),
        y(Math.min(ceiling, Math.max(floor, it.range?.[which] ?? it.y))),
      ]);
    painter.shape((pen) => polyline(pen, [...side(0), ...side(1).reverse()]), {
      fill: colour,
      alpha: 0.15,
    });
    painter.shape((pen) => polyline(pen, marks.map(at)), { stroke: colour, width: 2, dash });
  }
  const dots = new Batch();
  for (const mark of kind === 'dots' || (marks.length <= MAX_DOTTED && !dash) ? marks : []) {
    const own = colourOf(mark.tone ?? tone, colours);
    const alpha = mark.isDimmed ? 0.15 : kind === 'dots' ? 0.85 : 1;
    const paint = series.isHollow ? { stroke: own, width: 2, alpha } : { fill: own, alpha };
    dots.of(`${own} ${alpha}`, () => paint).push(...at(mark), mark.radius ?? DOT);
  }
  dots.draw(painter, 3, (pen, it, index) =>
    traceShape(pen, shape, [it[index], it[index + 1]], it[index + 2]),
  );
  for (const mark of marks.filter((it) => it === pointed || it.isPicked))
    painter.shape((pen) => circle(pen, ...at(mark), (mark.radius ?? DOT) + 3), {
      stroke: colours.ink,
      width: 2,
    });
}

function drawLabels({ painter, colours, x, y, width }: Sheet, { series }: Chart): void {
  const taken: number[][] = [];
  for (const mark of series.flatMap((it) => it.marks)) {
    if (!mark.label || mark.isDimmed) continue;
    const [length, reach] = [painter.measure(mark.label, SIZE, 600), (mark.radius ?? DOT) + 5];
    const [left, top] = [
      x(mark.x) + reach + length > width ? x(mark.x) - reach - length : x(mark.x) + reach,
      y(mark.y),
    ];
    if (
      taken.some(
        (it) => left < it[0] + it[2] && it[0] < left + length && Math.abs(top - it[1]) < SIZE,
      )
    )
      continue;
    taken.push([left, top, length]);
    painter.text(mark.label, left, top, {
      fill: colours.ink,
      size: SIZE,
      weight: 600,
      halo: colours.paper,
    });
  }
}

export function drawChart(surface: Surface, chart: Chart, pointed?: Mark): undefined {
  const [x, y] = scalesOf(chart, surface, !Number.isFinite(surface.now));
  const sheet = { ...surface, x, y };
  drawAxes(sheet, chart);
  drawKey(sheet, chart);
  drawGuides(sheet, { ...chart, rules: [] });
  for (const series of chart.series) drawSeries(sheet, series, pointed);
  drawGuides(sheet, { ...chart, regions: [] });
  drawLabels(sheet, chart);
}
