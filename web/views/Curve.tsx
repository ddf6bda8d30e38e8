import { bisectLeft, extent, max, min } from 'd3-array';
import { type ScaleLinear, scaleLinear } from 'd3-scale';
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { Figure, type Surface, scrubbing } from '../draw/Figure.tsx';
import { circle, line, type Pen, polyline, type Size } from '../draw/painter.ts';
import type { MethodDescriptor } from '../engine/methods/descriptor.ts';
import { fixed, short, tickText, whole } from '../engine/narration/text.ts';
import type { OutlineData } from '../engine/types.ts';

const MARGIN = { left: 40, right: 22, top: 20, bottom: 22 };
/** A pointer this near to the best step means that step. */
const SNAP = 4;
const LOWEST_STAIR = 0.25;

interface Props {
  outline: OutlineData;
  isComplete: boolean;
  hidesFuture: boolean;
  step: number;
  /** The method's own measure, which is drawn beside Q, or in its place if it leads or there is none. */
  measure?: MethodDescriptor['measure'];
  /** Another run to draw behind this one. */
  baseline?: { label: string; outline: OutlineData };
  /** The steps at which the user overruled the method. */
  forks: number[];
  onSeek(step: number): void;
}

type Scale = ScaleLinear<number, number>;

function scoreAt({ changes, scores, startScore = 0 }: OutlineData, step: number): number {
  return scores[bisectLeft(changes, step) - 1] ?? startScore;
}

/** The run with its own measure in the place of Q. */
function measured(outline: OutlineData): OutlineData {
  const { measures, startMeasure = 0 } = outline;
  return {
    ...outline,
    scores: measures,
    startScore: startMeasure,
  };
}

export function curveName({ startScore }: OutlineData): string {
  return startScore === undefined ? 'Height curve' : 'Q curve';
}

export function isLedBy(measure: Props['measure'], { startScore, measures }: OutlineData): boolean {
  return measures.length > 0 && (startScore === undefined || Boolean(measure?.leads));
}

export function measureAt(outline: OutlineData, step: number): number {
  const value = scoreAt(measured(outline), step);
  // Rounding is no height.
  return Math.abs(value) < 1e-14 * (outline.measures.at(-1) ?? 0) ? 0 : value;
}

function stepScale({ outline, baseline }: Props, { width }: Size): Scale {
  const last = Math.max(
    1,
    outline.expectedSteps ?? outline.stepCount,
    baseline?.outline.stepCount ?? 0,
  );
  return scaleLinear([0, last], [MARGIN.left, width - MARGIN.right]);
}

/** A staircase, with at most two stairs to a pixel, and none too low to see. */
function staircase(
  pen: Pen,
  outline: OutlineData,
  [first, last]: number[],
  x: Scale,
  y: Scale,
): void {
  const stride = Math.max(1, Math.floor(x.invert(MARGIN.left + 0.5)));
  let height = y(scoreAt(outline, first));
  pen.moveTo(x(first), height);
  for (let step = first; step < last;) {
    step = Math.min(last, step + stride);
    const next = y(scoreAt(outline, step));
    if (Math.abs(next - height) < LOWEST_STAIR && step < last) continue;
    pen.lineTo(x(step), height);
    height = next;
    pen.lineTo(x(step), height);
  }
}

function drawAxes(
  { painter, colours, width, height }: Surface,
  x: Scale,
  y: Scale,
  name: string,
): void {
  const lettering = { fill: colours.muted, size: 11 };
  // Only an export is this tall. On the screen, the score and the step stand right beside the axes.
  if (height > 200) {
    painter.text(name, 8, 7, { ...lettering, weight: 600 });
    painter.text('step', MARGIN.left - 9, height - 9, {
      ...lettering,
      align: 'right',
      weight: 600,
    });
  }
  for (const tick of y.ticks(2.6)) {
    line(painter, [MARGIN.left, y(tick)], [width - MARGIN.right, y(tick)], {
      stroke: colours.rule,
    });
    painter.text(tickText(tick), MARGIN.left - 9, y(tick), { ...lettering, align: 'right' });
  }
  for (const tick of x.ticks(width / 110).filter(Number.isInteger)) {
    painter.text(whole(tick), x(tick), height - 9, { ...lettering, align: 'center' });
  }
}

function drawCurve(
  surface: Surface,
  props: Props,
  scores: [number, number],
  plain: OutlineData,
): undefined {
  const { painter, colours, width, height } = surface;
  const { outline, baseline, step, forks, isComplete, hidesFuture } = props;
  const x = stepScale(props, surface);
  const y = scaleLinear(scores, [height - MARGIN.bottom, MARGIN.top]);
  const dot = (at: number, radius: number, fill: string, stroke: string): void =>
    painter.shape((pen) => circle(pen, x(at), y(scoreAt(outline, at)), radius), {
      fill,
      stroke,
      width: 1.5,
    });
  const isOwn = outline.scores === outline.measures;
  drawAxes(surface, x, y, (isOwn && props.measure?.name) || 'Q');
  if (plain.startScore !== undefined && outline.measures.length > 0) {
    const own = isOwn ? plain : measured(outline);
    const scale = scaleLinear(
      [Math.min(0, min(own.scores) ?? 0, own.startScore ?? 0), max(own.scores) || 1],
      y.range(),
    );
    const [first, last] = [isOwn ? 0 : own.changes[0] + 1, hidesFuture ? step : outline.stepCount];
    painter.shape((pen) => staircase(pen, own, [Math.min(first, last), last], x, scale), {
      stroke: colours.muted,
      width: 1.2,
      dash: [2, 3],
    });
    if (!baseline)
      painter.text(
        `dotted: ${isOwn ? 'Q' : props.measure?.name.toLowerCase()}${step < first ? '' : `, ${(isOwn ? fixed : short)(scoreAt(own, step), 4)}`}`,
        MARGIN.left + (height > 200 ? 120 : 8),
        9,
        { fill: colours.muted, size: 11, halo: colours.paper },
      );
  }

  if (baseline) {
    const paint = { stroke: colours.contrast, width: 1.6, dash: [4, 3] };
    painter.shape(
      (pen) =>
        staircase(
          pen,
          baseline.outline,
          [0, Math.min(hidesFuture ? step : Infinity, baseline.outline.stepCount)],
          x,
          y,
        ),
      paint,
    );
  }
  if (!hidesFuture)
    painter.shape((pen) => staircase(pen, outline, [step, outline.stepCount], x, y), {
      stroke: colours.faint,
      width: 1.6,
    });
  painter.shape((pen) => staircase(pen, outline, [0, step], x, y), {
    stroke: colours.accent,
    width: 2.2,
  });

  for (const fork of forks.filter((it) => it <= outline.stepCount)) {
    const [left, top] = [x(fork), y(scoreAt(outline, fork))];
    const corners = [
      [0, -5],
      [5, 0],
      [0, 5],
      [-5, 0],
    ].map(([dx, dy]): [number, number] => [left + dx, top + dy]);
    painter.shape((pen) => polyline(pen, corners), { fill: colours.contrast });
  }
  line(painter, [x(step), MARGIN.top - 6], [x(step), height - MARGIN.bottom + 3], {
    stroke: colours.accent,
  });
  const lettering = { size: 11, weight: 600, halo: colours.paper };
  const best = x(outline.answerStep);
  if (isComplete && !hidesFuture) {
    for (const mark of props.measure?.mark ? outline.marks : [])
      dot(mark, 3.5, colours.paper, colours.accent);
    dot(outline.answerStep, 3.5, colours.paper, colours.accent);
    const top = y(scoreAt(outline, outline.answerStep)) - 13;
    const isJump = plain.startScore === undefined;
    const align = isJump || best > width - 60 ? 'right' : 'left';
    const isPeak =
      scoreAt(outline, outline.answerStep) >= (max(outline.scores) ?? -Infinity) - 1e-9;
    painter.text(
      isJump ? 'largest jump' : (isOwn && props.measure?.mark) || (isPeak ? 'best' : 'answer'),
      best + (align === 'left' ? 7 : -7),
      top,
      {
        ...lettering,
        fill: colours.accent,
        align,
      },
    );
  }
  dot(step, 5.5, colours.accent, colours.paper);
  if (baseline) {
    const answer = fixed(scoreAt(baseline.outline, baseline.outline.answerStep));
    const text =
      width < 520 || hidesFuture || isOwn ? baseline.label : `${baseline.label}: Q = ${answer}`;
    const length = painter.measure(text, 11, 600) + 26;
    const left = best < width / 2 ? width - MARGIN.right - length : MARGIN.left + 8;
    line(painter, [left, 9], [left + 18, 9], {
      stroke: colours.contrast,
      width: 1.6,
      dash: [4, 3],
    });
    painter.text(text, left + 24, 9, { ...lettering, fill: colours.contrast });
  }
}

/** Q against the step, which is also the scrubber. */
export function Curve(given: Props): VNode {
  const isOwn = isLedBy(given.measure, given.outline);
  const own = useMemo(
    () =>
      isOwn && {
        outline: measured(given.outline),
        baseline: given.baseline && {
          ...given.baseline,
          outline: measured(given.baseline.outline),
        },
      },
    [given.outline, given.baseline],
  );
  const props = { ...given, ...own };
  const { outline, baseline, step, isComplete, onSeek } = props;
  const scores = useMemo((): [number, number] => {
    const runs = [outline, baseline?.outline ?? outline];
    const bounds = runs.flatMap((it) => [it.startScore, ...extent(it.scores)]);
    if (isOwn) {
      // A code length never comes near 0, and its fall would not show.
      const least = min(bounds, (it) => it) ?? 0;
      return [
        least > 1 && given.measure?.leads ? Math.floor(least) : 0,
        max(bounds, (it) => it) || 1,
      ];
    }
    // While the peak is unknown, the axis leaves room for any.
    const [low = 0, high = 0] = extent([0, isComplete ? 0.05 : 1, ...bounds], (it) => it);
    // A hidden peak must not be read off the axis.
    return [
      low,
      props.hidesFuture
        ? Math.ceil(4 * high + 0.2) / 4
        : Math.max(high, Math.round(10 * high) / 10),
    ];
  }, [outline, baseline?.outline, isComplete, props.hidesFuture]);

  const handlers = scrubbing(({ point: [pointer], size }) => {
    const x = stepScale(props, size);
    const near = [outline.answerStep, ...(given.measure?.mark ? outline.marks : [])].find(
      (it) => Math.abs(pointer - x(it)) <= SNAP,
    );
    onSeek(near ?? Math.max(0, Math.min(outline.stepCount, Math.round(x.invert(pointer)))));
  });
  return (
    <Figure
      class="curve"
      exhibit={{ name: curveName(given.outline), size: { width: 800, height: 260 } }}
      draw={(surface) =>
        outline.startScore === undefined
          ? undefined
          : drawCurve(surface, props, scores, given.outline)
      }
      role="slider"
      tabIndex={0}
      aria-label={`${isOwn ? given.measure?.name : 'Q'} at each step${baseline ? `, beside the run ${baseline.label}` : ''}`}
      aria-valuemin={0}
      aria-valuemax={outline.stepCount}
      aria-valuenow={step}
      aria-valuetext={`Step ${step}${outline.startScore === undefined ? '' : `, ${isOwn ? given.measure?.name : 'Q'} ${fixed(scoreAt(outline, step))}`}`}
      {...handlers}
    />
  );
}
