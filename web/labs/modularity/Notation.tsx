// A partition or a cover, written as a vector, as sets and as a membership matrix.
import { max } from 'd3-array';
import type { VNode } from 'preact';
import { useContext } from 'preact/hooks';
import { slotColour } from '../../draw/palette.ts';
import { groupsOf } from '../../engine/labels.ts';
import { clipped, letter, NO_SLOT } from '../../engine/narration/names.ts';
import type { Selection } from '../../engine/narration/selection.ts';
import { counted, whole } from '../../engine/narration/text.ts';
import { settingsOf } from '../../state/labs.ts';
import { Grid, type Heading } from '../../views/Grid.tsx';
import { SpotlightContext } from '../../views/spotlight.ts';
import type { Api } from '../kit/job.ts';
import type { Look } from '../kit/LabStage.tsx';
import type { Sourced } from '../kit/sources.ts';

const [MAX_ITEMS, MAX_GROUPS] = [200, 60];

export type NotationName = 'vector' | 'sets' | 'u' | 'uut' | 'utu';
export const NOTATIONS = (
  settingsOf('notation').find((it) => it.name === 'show')?.choices ?? []
).map((it): [NotationName, string] => [it.value as NotationName, it.label]);

export interface Group extends Heading {
  members: number[];
}

export interface Notation {
  labels: string[];
  /** The first groups, and for the first items the groups that each is in. */
  groups: Group[];
  groupsOfItem: Group[][];
  groupCount: number;
  coMembership: Uint32Array;
  overlaps: Uint32Array;
}

export async function notationOfGroups(
  api: Api,
  labels: string[],
  all: Group[],
): Promise<Notation> {
  const count = Math.min(labels.length, MAX_ITEMS);
  const groupsOfItem = Array.from({ length: count }, (): Group[] => []);
  for (const group of all) for (const item of group.members) groupsOfItem[item]?.push(group);
  const groups = all.slice(0, MAX_GROUPS);
  const shown = [...new Set(groupsOfItem.flat())].map((it) =>
    it.members.filter((item) => item < count),
  );
  const [coMembership, overlaps] = await Promise.all([
    api.coMembership(shown, count),
    api.overlaps(groups.map((it) => it.members)),
  ]);
  return { labels, groups, groupsOfItem, groupCount: all.length, coMembership, overlaps };
}

export function groupsIn({ network, frame }: Look, source?: Sourced): Group[] {
  if (source?.cover) {
    const { cover, names = [], slots } = source;
    return cover.groups.map((members, at) => ({
      members,
      text: cover.names[at],
      slot: cover.slots?.[at] ?? slots[names.indexOf(cover.names[at])],
    }));
  }
  const named = groupsOf(frame.membership).map((members, community): Group => {
    const slot = frame.slots[community];
    return slot === NO_SLOT
      ? { members, text: `{${network.labels[members[0]]}}` }
      : { members, text: letter(slot), slot };
  });
  return named.sort((a, b) => (a.slot ?? NO_SLOT) - (b.slot ?? NO_SLOT));
}

export function notationOf(api: Api, look: Look, source?: Sourced): Promise<Notation> {
  return notationOfGroups(api, look.network.labels, groupsIn(look, source));
}

function Letter({ group }: { group: Heading }): VNode {
  return (
    <span class="letter" style={{ '--colour': slotColour(group.slot ?? NO_SLOT) }}>
      {clipped(group.text, 14)}
    </span>
  );
}

const of = (nodes: number[]): Selection => ({ groups: [{ nodes }], edges: 'inside' });

function Written({ notation: { labels, groups, groupsOfItem, groupCount }, kind }: Props): VNode {
  const spotlight = useContext(SpotlightContext);
  const lights = (nodes: number[]): object => ({
    onClick: () => spotlight.pin(of(nodes)),
    ...spotlight.follows(of(nodes)),
  });
  const more = kind === 'vector' ? labels.length - groupsOfItem.length : groupCount - groups.length;
  return (
    <div class={`scroll written ${kind}`}>
      {kind === 'vector'
        ? groupsOfItem.map((own, item) => (
            <button type="button" class="entry" key={item} {...lights([item])}>
              <small>{clipped(labels[item], 10)}</small>
              <span>
                {own.map((group, at) => (
                  <Letter key={at} group={group} />
                ))}
              </span>
            </button>
          ))
        : groups.map((group, at) => (
            <button type="button" class="entry" key={at} {...lights(group.members)}>
              {group.slot !== undefined && (
                <>
                  <Letter group={group} /> ={' '}
                </>
              )}
              {`{${group.members
                .slice(0, MAX_ITEMS)
                .map((it) => labels[it])
                .join(', ')}${group.members.length > MAX_ITEMS ? ', …' : ''}}`}
            </button>
          ))}
      {more > 0 && <p class="hint">and {whole(more)} more</p>}
    </div>
  );
}

interface Props {
  notation: Notation;
  kind: NotationName;
  /** What the membership matrix is called. */
  symbol?: string;
  /** Keeps the items in their own order, so that two matrices can be compared. */
  isUnsorted?: boolean;
}

export function NotationView(props: Props): VNode {
  const { notation, kind, symbol: u = 'U', isUnsorted } = props;
  const { labels, groups, groupsOfItem, groupCount, coMembership, overlaps } = notation;
  if (kind === 'vector' || kind === 'sets') return <Written {...props} />;
  const count = groupsOfItem.length;
  const rank = (item: number): number =>
    isUnsorted || kind === 'u' ? 0 : (groupsOfItem[item][0]?.slot ?? NO_SLOT);
  const order = [...groupsOfItem.keys()].sort((a, b) => rank(a) - rank(b));
  const items = order.map((item) => ({ text: labels[item], members: [item] }));
  const [rows, columns] = [
    kind === 'utu' ? groups : items,
    kind === 'uut' ? items : groups,
  ] as Group[][];
  const value = (row: number, column: number): number => {
    if (kind === 'u') return Number(groupsOfItem[row].includes(groups[column]));
    return kind === 'uut'
      ? coMembership[order[row] * count + order[column]]
      : overlaps[row * groups.length + column];
  };
  const largest = kind === 'u' ? 1 : max(kind === 'uut' ? coMembership : overlaps) || 1;
  const [name, meaning, unit] = {
    u: [u, 'a 1 where a node is in a group', ''],
    uut: [`${u}${u}ᵀ`, 'the groups that two nodes share', 'group'],
    utu: [`${u}ᵀ${u}`, 'the nodes that two groups share', 'node'],
  }[kind];
  const isCut =
    (kind !== 'utu' && count < labels.length) || (kind !== 'uut' && groups.length < groupCount);
  const slotAt = (row: number, column: number): number | undefined =>
    kind === 'uut'
      ? groupsOfItem[order[row]].find((it) => groupsOfItem[order[column]].includes(it))?.slot
      : groups[column].slot;
  return (
    <Grid
      name={`Matrix ${name}`}
      title={`${name}${isCut ? ', its first part' : ''}: ${meaning}`}
      rows={rows}
      columns={columns}
      entry={(row, column) => ({
        tone: slotAt(row, column) ?? 'muted',
        strength: Math.sqrt(value(row, column) / largest),
        text: whole(value(row, column)),
      })}
      about={([row, column]) =>
        kind === 'u'
          ? `${rows[row].text} is ${value(row, column) ? '' : 'not '}in ${columns[column].text}`
          : `${rows[row].text} and ${columns[column].text} share ${counted(value(row, column), unit)}`
      }
      selects={([row, column]) => ({
        groups: [{ nodes: rows[row].members }, { nodes: columns[column].members }],
        edges: 'between',
      })}
    />
  );
}
