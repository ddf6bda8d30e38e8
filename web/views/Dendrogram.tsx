import { bisectRight, extent, minIndex } from 'd3-array';
import { scaleLinear } from 'd3-scale';
import type { VNode } from 'preact';
import { useContext } from 'preact/hooks';
import { Figure, type Surface, scrubbing } from '../draw/Figure.tsx';
import { clamp, mix, phase, useTransition } from '../draw/motion.ts';
import { Batch, circle, line, type Point, pill, polyline } from '../draw/painter.ts';
import { clipped, NO_SLOT } from '../engine/narration/names.ts';
import { communities, counted, fixed, tickText, whole } from '../engine/narration/text.ts';
import type { FrameData, OutlineData } from '../engine/types.ts';
import { type Geometry, geometryOf, MARGIN, SCORE_WIDTH } from './dendrogram-geometry.ts';
import { communityLegend } from './legends.ts';
import { light, SpotlightContext } from './spotlight.ts';

interface Props {
  outline: OutlineData;
  frame: FrameData;
  labels: string[];
  isComplete: boolean;
  hidesFuture?: boolean;
  /** The name of a measure that takes the place of Q, if the run has one for each tier. */
  measure?: string;
  name?: string;
  duration: number;
  onSeek(step: number): void;
}

/** The tier that the run has reached at `step`. */
function tierAt({ cuts, divisive }: OutlineData, step: number): number {
  const reached = bisectRight(cuts, step) - 1;
  return divisive ? cuts.length - 1 - reached : reached;
}

/** Whether the run is part of the way through a level. */
function isBetweenCuts({ outline, frame }: Props): boolean {
  return frame.sizes.length !== outline.dendrogram.cutCounts[tierAt(outline, frame.step)];
}

/** The score of each tier, and what to call it. */
function scoresOf({
  outline: { measures, startMeasure = 0, dendrogram },
  measure,
}: Props): [number[] | Float64Array, string] {
  return measure && dendrogram.cutCounts.length === measures.length + 1
    ? [[startMeasure, ...measures], measure]
    : [dendrogram.cutScores, 'Q of the cut'];
}

function drawTree(
  { painter, colours }: Surface,
  props: Props,
  geometry: Geometry,
  marks?: Uint8Array,
): void {
  const { outline, frame, labels } = props;
  const { positions, anchors } = outline.dendrogram;
  const current = tierAt(outline, frame.step);
  // A crowd looks solid with lines of just under a pixel, which still draw as fast as hairlines.
  const thinnest = geometry.isCrowded ? 0.95 : 0;
  const width = geometry.spacing > 5 ? 1.6 : geometry.spacing > 1.5 ? 1 : thinnest;
  const isMidLevel = isBetweenCuts(props);
  const batch = new Batch();
  for (const { entry, tier, corners } of geometry.branches) {
    const isBelow = tier <= current;
    const hasHappened = isBelow !== outline.divisive;
    const slot = frame.slots[frame.membership[anchors[entry]]];
    const isForming = isMidLevel && tier === current + 1 && slot !== NO_SLOT;
    if (props.hidesFuture && !hasHappened && !isForming) continue;
    const stroke =
      isBelow || isForming ? colours.of(slot) : hasHappened ? colours.ink : colours.faint;
    const isDimmed = marks && !(isBelow && marks[anchors[entry]]);
    const alpha = isDimmed ? 0.3 : hasHappened ? (isBelow ? 1 : 0.8) : 0.6;
    const drawn = batch.of(batch.keyOf(stroke, alpha), () => ({ stroke, width, alpha }));
    if (!geometry.lengthen(drawn, corners)) drawn.push(...corners);
  }
  batch.draw(painter, 4, (pen, it, at) => {
    pen.moveTo(it[at], it[at + 1]);
    pen.lineTo(it[at], it[at + 2]);
    pen.lineTo(it[at + 3], it[at + 2]);
  });

  const leaves = new Batch();
  const radius = Math.min(4.2, geometry.spacing * 0.42);
  const stride = Math.ceil(labels.length / 2000);
  for (let leaf = 0; leaf < labels.length; leaf++) {
    if (Math.round(positions[leaf]) % stride > 0) continue;
    const fill = colours.of(frame.slots[frame.membership[leaf]]);
    const alpha = marks && !marks[leaf] ? 0.2 : 1;
    const x = geometry.x(positions[leaf]);
    leaves.of(leaves.keyOf(fill, alpha), () => ({ fill, alpha })).push(x);
    if (geometry.spacing < 9) continue;
    const text = clipped(
      labels[leaf],
      Math.max(3, geometry.labelLength, Math.floor(geometry.spacing / 6.5)),
    );
    const lettering = { fill: colours.muted, size: Math.min(10, geometry.spacing * 0.86), alpha };
    if (geometry.labelLength > 2 && geometry.spacing < 6.5 * geometry.labelLength)
      painter.text(text, x, geometry.floor + 7, { ...lettering, upright: true, align: 'right' });
    else
      painter.text(
        text,
        x,
        geometry.floor + (geometry.spacing < 14 && positions[leaf] % 2 ? 20 : 11),
        { ...lettering, align: 'center' },
      );
  }
  leaves.draw(painter, 1, (pen, it, at) => {
    if (radius >= 2) circle(pen, it[at], geometry.floor, radius);
    else
      pen.rect(
        it[at] - geometry.spacing / 2,
        geometry.floor,
        Math.max(1, stride * geometry.spacing),
        6,
      );
  });
}

/** Q beside the tree, with the best cut marked. Gives the x of a tier's Q. */
function drawScores(
  { painter, colours, width }: Surface,
  props: Props,
  geometry: Geometry,
): (tier: number) => number {
  const { outline, isComplete } = props;
  const [scores, name] = scoresOf(props);
  const [low = 0, high = 0] = extent(scores);
  const x = scaleLinear(
    [Math.min(0, low), Math.max(high, 0.05)],
    [width - MARGIN.right - SCORE_WIDTH, width - MARGIN.right - 6],
  );
  const stride = Math.ceil(scores.length / 400);
  const current = tierAt(outline, props.frame.step);
  const isSecret = (tier: number): boolean =>
    Boolean(props.hidesFuture) && (outline.divisive ? tier < current : tier > current);
  const isDrawn = (tier: number): boolean =>
    !isSecret(tier) && (tier % stride === 0 || scores.length - tier < 300);
  const points: Point[] = [];
  for (let tier = 0; tier < scores.length; tier++)
    if (isDrawn(tier)) points.push([x(scores[tier]), geometry.cut(tier)]);
  line(painter, [x(0), MARGIN.top], [x(0), geometry.floor + 4], { stroke: colours.rule });
  painter.shape((pen) => polyline(pen, points), { stroke: colours.ink, width: 1.3, alpha: 0.8 });
  painter.text(name, width - MARGIN.right, geometry.floor + 15, {
    fill: colours.muted,
    size: 11,
    align: 'right',
  });
  if (isComplete && !props.hidesFuture) {
    const best = tierAt(outline, outline.answerStep);
    const [left, top] = [x(scores[best]), geometry.cut(best)];
    painter.shape((pen) => circle(pen, left, top, 3.5), {
      fill: colours.panel,
      stroke: colours.accent,
      width: 1.5,
    });
    painter.text('best', left - 9, top - 8, {
      fill: colours.accent,
      size: 11,
      weight: 600,
      align: 'right',
      halo: colours.panel,
    });
  }
  return (tier) => x(scores[tier]);
}

/** The run's hierarchy. Dragging its cut moves the run. */
export function Dendrogram(props: Props): VNode {
  const { outline, frame, duration, onSeek } = props;
  const { cutSteps, cutCounts, cutScores } = outline.dendrogram;
  const selection = useContext(SpotlightContext).current.value;
  const marks = selection && !frame.links ? light(selection, frame).marks : undefined;
  const tier = tierAt(outline, frame.step);
  const motion = useTransition(tier, tier, frame.membership.length > 1000 ? 0 : duration);

  const draw = (surface: Surface): boolean => {
    const { painter, colours, width, now } = surface;
    const geometry = geometryOf(props, surface);
    const from = Math.min(motion.from ?? tier, cutSteps.length - 1);
    const share = phase(motion.progress(now), 0, 0.5);
    const y = mix(geometry.cut(from), geometry.cut(tier), share);
    for (const tick of geometry.scale?.ticks(Math.max(2, geometry.floor / 45)) ?? []) {
      const at = geometry.scale?.(tick) ?? 0;
      line(painter, [geometry.left, at], [geometry.right, at], { stroke: colours.rule });
      painter.text(tickText(tick), geometry.left - 4, at, {
        fill: colours.muted,
        size: 10,
        align: 'right',
      });
    }
    if (frame.links)
      painter.text('1 − similarity', geometry.left, MARGIN.top - 3, {
        fill: colours.muted,
        size: 10,
      });
    drawTree(surface, props, geometry, marks);
    line(painter, [MARGIN.left, y], [width - MARGIN.right, y], {
      stroke: colours.accent,
      width: 1.4,
      dash: [5, 3],
    });
    if (cutScores.length > 0) {
      const scoreX = drawScores(surface, props, geometry);
      painter.shape((pen) => circle(pen, mix(scoreX(from), scoreX(tier), share), y, 4.5), {
        fill: colours.accent,
      });
    }
    const isOfParts = frame.parts.length > 0 && cutSteps[tier] === frame.step;
    const text = isOfParts
      ? `${whole(cutCounts[tier])} parts`
      : isBetweenCuts(props)
        ? `in level ${tier + 1}`
        : `k = ${whole(cutCounts[tier])}`;
    const centre: Point = [
      geometry.scale
        ? geometry.right - painter.measure(text, 11, 600) / 2 - 5
        : MARGIN.left + painter.measure(text, 11, 600) / 2 + 5,
      clamp(y, 9, geometry.floor - 15),
    ];
    pill(
      painter,
      text,
      centre,
      { fill: colours.accent },
      { fill: colours.paper, size: 11, weight: 600 },
    );
    return share < 1;
  };

  const handlers = scrubbing(({ point: [, y], size }) => {
    const geometry = geometryOf(props, size);
    const best = tierAt(outline, outline.answerStep);
    const distance = (it: number): number =>
      Math.abs(geometry.cut(it) - y) - (it === best ? 1.5 : 0);
    onSeek(cutSteps[minIndex(cutSteps, (_, it) => distance(it))]);
  });
  const onKeyDown = (event: KeyboardEvent): void => {
    const direction = { ArrowUp: 1, ArrowDown: -1 }[event.key];
    if (!direction) return;
    event.preventDefault();
    onSeek(cutSteps[tier + direction] ?? cutSteps[tier]);
  };
  return (
    <Figure
      class="dendrogram"
      exhibit={{
        name: props.name ?? 'Dendrogram',
        legend: (colours) => communityLegend(frame, colours),
        size: { width: 800, height: 420 },
        printSize: { width: 520, height: 260 },
      }}
      draw={draw}
      inputs={[
        outline,
        frame,
        selection,
        props.labels,
        props.isComplete,
        props.hidesFuture,
        props.measure,
      ]}
      role="slider"
      tabIndex={0}
      aria-label={`Cut of the ${props.name?.toLowerCase() ?? 'dendrogram'}`}
      aria-orientation="vertical"
      aria-valuemin={0}
      aria-valuemax={cutSteps.length - 1}
      aria-valuenow={tier}
      aria-valuetext={
        (frame.links || frame.parts.length > 0
          ? counted(cutCounts[tier], 'group')
          : communities(cutCounts[tier])) +
        (cutScores.length > 0 ? `, Q ${fixed(cutScores[tier])}` : '')
      }
      onKeyDown={onKeyDown}
      {...handlers}
    />
  );
}
