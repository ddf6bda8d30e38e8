import type { VNode } from 'preact';
import { useContext } from 'preact/hooks';
import { useExhibit } from '../draw/exhibits.ts';
import { slotColour } from '../draw/palette.ts';
import { tableExhibit } from '../draw/table.ts';
import { communitySelection } from '../engine/narration/modularity.ts';
import { clipped, letter, NO_SLOT } from '../engine/narration/names.ts';
import { fixed, short, whole } from '../engine/narration/text.ts';
import type { FrameData } from '../engine/types.ts';
import { communitiesInOrder } from './items.ts';
import { light, SpotlightContext } from './spotlight.ts';

const MAX_ROWS = 200;
const MAX_NAMED_MEMBERS = 60;

interface Props {
  frame: FrameData;
  labels: string[];
}

function nameOf({ frame: { slots, anchors }, labels }: Props, community: number): string {
  return slots[community] === NO_SLOT
    ? clipped(labels[anchors[community]], 12)
    : letter(slots[community]);
}

/** A community's swatch and name, as a button that pins it. */
export function CommunityName({ frame, labels, community }: Props & { community: number }): VNode {
  const spotlight = useContext(SpotlightContext);
  const slot = frame.slots[community];
  const selection = communitySelection(frame, community);
  return (
    <button
      type="button"
      class="community"
      aria-pressed={spotlight.isPinned(selection)}
      onClick={() => spotlight.pin(selection)}
    >
      <span class="swatch" style={{ background: slotColour(slot) }} />
      {nameOf({ frame, labels }, community)}
    </button>
  );
}

/** The communities as a table, which is also the stage in words. */
export function Communities({ frame, labels }: Props): VNode {
  const spotlight = useContext(SpotlightContext);
  const order = communitiesInOrder(frame);
  const members = new Map(order.slice(0, MAX_ROWS).map((community) => [community, [] as string[]]));
  const selection = spotlight.current.value;
  const marks = selection && light(selection, frame).marks;
  const lit = new Set<number>();
  for (const [node, community] of frame.membership.entries()) {
    const names = members.get(community);
    if (names && names.length < MAX_NAMED_MEMBERS) names.push(labels[node]);
    if (names && marks?.[node]) lit.add(community);
  }
  const rows = [...members].map(([community, names]) => ({
    community,
    list: [...names, ...(frame.sizes[community] > names.length ? ['…'] : [])].join(
      names.some((it) => it.includes(',')) ? '; ' : ', ',
    ),
    numbers: [
      whole(frame.sizes[community]),
      short(frame.inside[community], 4),
      short(frame.boundary[community], 4),
      frame.terms.length > 0 ? fixed(frame.terms[community]) : '–',
    ],
  }));
  const texts = rows.map((it) => [
    nameOf({ frame, labels }, it.community),
    ...it.numbers,
    clipped(it.list, 70),
  ]);
  const more = order.length > MAX_ROWS ? `and ${whole(order.length - MAX_ROWS)} more` : '';
  const header = ['Name', 'Size', 'Inside', 'Out', 'Q term', 'Members'];
  useExhibit(tableExhibit('Communities', [header, ...texts, ...(more ? [[more]] : [])], [0, 5]));
  return (
    <div class="scroll">
      <table class={frame.terms.length > 0 ? 'table communities' : 'table communities edgeless'}>
        <thead>
          <tr>
            <th scope="col">Name</th>
            <th scope="col">Size</th>
            <th scope="col" title="Weight of the edges inside">
              Inside
            </th>
            <th scope="col" title="Weight of the edges that leave">
              Out
            </th>
            <th scope="col" title="Its part of the modularity">
              Q term
            </th>
            <th scope="col" class="words">
              Members
            </th>
          </tr>
        </thead>
        <tbody>
          {rows.map(({ community, list, numbers }) => (
            <tr
              key={frame.anchors[community]}
              class={lit.has(community) ? 'lit' : ''}
              {...spotlight.follows(communitySelection(frame, community))}
            >
              <th scope="row">
                <CommunityName frame={frame} labels={labels} community={community} />
              </th>
              {numbers.map((text, column) => (
                <td key={column}>{text}</td>
              ))}
              <td class="words" title={list}>
                {list}
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      {more && <p class="hint">{more}</p>}
    </div>
  );
}
