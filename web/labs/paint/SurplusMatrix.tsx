import { max } from 'd3-array';
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { letter, NO_SLOT } from '../../engine/narration/names.ts';
import { fixed, signed } from '../../engine/narration/text.ts';
import { changeSettings } from '../../state/store.ts';
import { Grid, type Heading } from '../../views/Grid.tsx';
import type { Look } from '../kit/LabStage.tsx';
import { pairSetting } from '../kit/settings.tsx';

/** With more nodes than this, the matrix is summed by community. */
export const MAX_ROWS = 300;

/** `entries` has a row for each node, or else for each community. */
export function SurplusMatrix({
  network,
  frame,
  entries,
  gamma,
}: Look & { entries: Float64Array; gamma: string }): VNode {
  const isFolded = network.labels.length > MAX_ROWS;
  const count = Math.sqrt(entries.length);
  const anchor = (item: number): number => (isFolded ? frame.anchors[item] : item);
  const slotOf = (item: number): number => frame.slots[frame.membership[anchor(item)]];
  const order = Array.from({ length: count }, (_, it) => it).sort((a, b) => slotOf(a) - slotOf(b));
  const largest = useMemo(() => max(entries, (it) => Math.abs(it)) || 1, [entries]);
  const headings = order.map((item): Heading => {
    const slot = slotOf(item) === NO_SLOT ? undefined : slotOf(item);
    return {
      text: isFolded && slot !== undefined ? letter(slot) : network.labels[anchor(item)],
      slot,
    };
  });
  const slots = order.map(slotOf);
  const blocks = [...new Set(slots)]
    .filter((slot) => slot !== NO_SLOT)
    .map((slot) => ({
      slot,
      start: slots.indexOf(slot),
      size: slots.lastIndexOf(slot) - slots.indexOf(slot) + 1,
    }));
  const at = (row: number, column: number): number => entries[order[row] * count + order[column]];
  const pair = isFolded ? undefined : pairSetting(count);
  return (
    <Grid
      name="Modularity matrix"
      title={`A − ${gamma}ddᵀ/2m${isFolded ? ' by community' : ''}: blue is above chance`}
      rows={headings}
      columns={headings}
      blocks={blocks}
      entry={(row, column) => ({
        tone: at(row, column) > 0 ? 'accent' : 'contrast',
        strength: Math.min(1, (1.4 * Math.abs(at(row, column))) / largest) ** 0.75,
        text: fixed(at(row, column), largest < 10 ? 2 : 0),
      })}
      picked={pair && [order.indexOf(pair[0]), order.indexOf(pair[1])]}
      about={([row, column]) =>
        `${headings[row].text} and ${headings[column].text}: ${signed(at(row, column), 3)} against chance`
      }
      selects={(place) => ({
        groups: place.map((it) =>
          isFolded ? { community: anchor(order[it]) } : { nodes: [order[it]] },
        ),
        edges: 'between',
      })}
      onPick={
        isFolded
          ? undefined
          : (place) =>
              changeSettings({
                pair:
                  String(place.map((it) => order[it])) === String(pair)
                    ? undefined
                    : place.map((it) => order[it] + 1).join('-'),
              })
      }
    />
  );
}
