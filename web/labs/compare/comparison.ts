// Two clusterings and how they agree, from the graph or as typed.
import { letter, NO_SLOT } from '../../engine/narration/names.ts';
import type { Contingency, CoverAgreement } from '../../engine/types.ts';
import type { Recording } from '../../session/recorder.ts';
import { state } from '../../state/store.ts';
import { type Api, type Job, useJob } from '../kit/job.ts';
import { listsIn } from '../kit/Lines.tsx';
import { lookOf, type SourcedLook } from '../kit/sourced.ts';
import { request } from '../kit/sources.ts';
import { type Group, groupsIn, type Notation, notationOfGroups } from '../modularity/Notation.tsx';
import { type Side, typedSides } from './ContingencyTable.tsx';

export interface Comparison {
  /** Set where the items are a graph's nodes. */
  looks?: [SourcedLook, SourcedLook];
  partitions?: { table: Contingency; sides: [Side, Side] };
  covers?: { agreement: CoverAgreement; notations: Notation[] };
}

async function ofCovers(
  api: Api,
  labels: string[],
  covers: Group[][],
): Promise<Comparison['covers']> {
  const [u, v] = covers.map((groups) => groups.map((it) => it.members));
  return {
    agreement: await api.compareCovers(u, v, labels.length),
    notations: await Promise.all(covers.map((it) => notationOfGroups(api, labels, it))),
  };
}

export async function ofTypedTable(api: Api, text: string): Promise<Comparison> {
  const rows = listsIn(text);
  const odd = rows.flat().find((cell) => !/^\d+$/.test(cell));
  if (odd !== undefined)
    throw new Error(
      `“${odd.slice(0, 40)}” is no count. Type whole numbers, with one row of the table on each line.`,
    );
  if (rows.length === 0)
    throw new Error('Type the counts, with one row of the table on each line.');
  return {
    partitions: {
      table: await api.typedTable(rows.map((row) => row.map(Number))),
      sides: typedSides,
    },
  };
}

export async function ofTypedCovers(api: Api, texts: string[]): Promise<Comparison> {
  const lists = texts.map(listsIn);
  if (lists.some((it) => it.length === 0))
    throw new Error('Type both covers, with the members of one group on each line.');
  const labels = [...new Set(lists.flat(2))].sort(
    new Intl.Collator('en', { numeric: true }).compare,
  );
  const items = new Map(labels.map((label, item) => [label, item]));
  const group = (names: string[], slot: number): Group => ({
    text: letter(slot),
    slot,
    members: [...new Set(names)].map((it) => items.get(it) as number),
  });
  return {
    covers: await ofCovers(
      api,
      labels,
      lists.map((it) => it.map(group)),
    ),
  };
}

function sideOf({ network, frame, source }: SourcedLook): Side {
  const heading: Side['heading'] = (group) => {
    const [slot, node] = [frame.slots[group], frame.anchors[group]];
    const [drawn, given] = [
      slot === NO_SLOT ? network.labels[node] : letter(slot),
      source.names?.[node],
    ];
    // With few groups there is room for the stage's letter beside the source's own name.
    const hasBoth = given && given !== drawn && frame.sizes.length < 6;
    return {
      text: hasBoth ? `${drawn}: ${given}` : (given ?? drawn),
      slot: slot === NO_SLOT ? undefined : slot,
    };
  };
  return { heading, membership: frame.membership };
}

/** Compares two sources. The second takes its colours from the first. `other` replaces that work. */
export function useComparison(
  recording: Recording,
  names: string[],
  other?: { key: string; work(api: Api): Promise<Comparison> },
): Job<Comparison> {
  const { network } = recording;
  const [a, b] = names.map((name) => request(name, recording));
  const { resolution } = state.value.options;
  const [loadA, loadB] = [a.load, b.load];
  const work =
    loadA &&
    loadB &&
    (async (api: Api): Promise<Comparison> => {
      const [first, second] = [await loadA(api), await loadB(api)];
      const matched =
        second.cover?.slots || second.links
          ? second
          : { ...second, slots: await api.slotsOf(second.slots, first.slots) };
      const look = (source: typeof first): Promise<SourcedLook> =>
        lookOf(api, network, source, resolution);
      const looks: Comparison['looks'] = [await look(first), await look(matched)];
      if (first.cover || second.cover)
        return {
          looks,
          covers: await ofCovers(
            api,
            network.labels,
            looks.map((it) => groupsIn(it, it.source)),
          ),
        };
      return {
        looks,
        partitions: {
          table: await api.tableOf(looks[0].frame.membership, looks[1].frame.membership),
          sides: [sideOf(looks[0]), sideOf(looks[1])],
        },
      };
    });
  return useJob(network, other?.work ?? work, [other?.key ?? `${a.key} ${b.key}`, resolution]);
}
