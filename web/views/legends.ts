// What the colours and shapes of an exported picture mean.
import { dotEntry, type LegendEntry, lineEntry } from '../draw/exhibits.ts';
import { circle, type Painter, type Point } from '../draw/painter.ts';
import type { Palette } from '../draw/palette.ts';
import { clipped, letter, NO_SLOT } from '../engine/narration/names.ts';
import { counted, whole } from '../engine/narration/text.ts';
import type { FrameData } from '../engine/types.ts';
import { communitiesInOrder } from './items.ts';
import type { Picture } from './stage/shot.ts';
import { styleOf, traceShape } from './stage/truth.ts';

const MAX_ENTRIES = 24;

export function communityLegend(frame: FrameData, colours: Palette): LegendEntry[] {
  const { slots, sizes } = frame.links ?? frame;
  const lettered = communitiesInOrder({ slots }).filter((it) => slots[it] !== NO_SLOT);
  const entries = lettered
    .slice(0, MAX_ENTRIES)
    .map((it) =>
      dotEntry(
        `${letter(slots[it])}: ${counted(sizes[it], frame.links ? 'edge' : 'node')}`,
        colours.of(slots[it]),
      ),
    );
  if (lettered.length > MAX_ENTRIES)
    entries.push({ text: `and ${whole(lettered.length - MAX_ENTRIES)} more` });
  if (lettered.length > 0 && lettered.length < sizes.length)
    entries.push(dotEntry(`${whole(sizes.length - lettered.length)} alone`, colours.lone));
  return entries;
}

/** Empty where every edge is drawn. */
export function samplingOf({ drawnEdges: { length }, scene: { ends } }: Picture): string {
  return length < ends.length / 2
    ? `Drawing ${whole(length)} of ${whole(ends.length / 2)} edges`
    : '';
}

export function stageLegend(picture: Picture, colours: Palette): LegendEntry[] {
  const { scene, truth, layers } = picture;
  const entries = communityLegend(scene.frame, colours);
  if (scene.parts.length > 0) entries.push({ text: 'shades: the parts of one community' });
  for (const [index, name] of truth?.names.slice(0, MAX_ENTRIES).entries() ?? []) {
    const style = styleOf(index);
    const mark = (painter: Painter, at: Point): void => {
      painter.shape(
        (pen) => traceShape(pen, index, at, 4.6),
        style === 'hollow' ? { stroke: colours.muted, width: 1.5 } : { fill: colours.muted },
      );
      if (style === 'dotted')
        painter.shape((pen) => circle(pen, ...at, 1.8), { fill: colours.paper });
    };
    entries.push({ text: clipped(name || 'none'), mark });
  }
  if (layers.subject?.legend)
    entries.push(lineEntry(layers.subject.legend, { stroke: colours.ink, width: 3 }));
  if (!scene.fold && scene.frame.removed.includes(1))
    entries.push(lineEntry('removed edge', { stroke: colours.faint, width: 1.2, dash: [3, 3] }));
  if (samplingOf(picture)) entries.push({ text: samplingOf(picture) });
  return entries;
}
