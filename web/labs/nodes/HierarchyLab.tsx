import { batch } from '@preact/signals';
import { greatest, rollups } from 'd3-array';
import type { VNode } from 'preact';
import { useContext } from 'preact/hooks';
import { Icon } from '../../controls/Icon.tsx';
import { Scroll } from '../../controls/Scroll.tsx';
import { palette } from '../../draw/palette.ts';
import { methods } from '../../engine/methods/index.ts';
import { clipped, letter, NO_SLOT } from '../../engine/narration/names.ts';
import { counted, fixed, whole } from '../../engine/narration/text.ts';
import { Panel } from '../../explorer/Column.tsx';
import type { Network } from '../../session/network.ts';
import { adopt, asArranged } from '../../session/networks.ts';
import { borrowWorker, returnWorker } from '../../session/pool.ts';
import { messageOf, notify } from '../../state/notice.ts';
import { changeSettings, chooseGraph, openLab, seek } from '../../state/store.ts';
import { itemsOf } from '../../views/items.ts';
import { SpotlightContext } from '../../views/spotlight.ts';
import { partsOf } from '../../views/stage/parts.ts';
import { useJob } from '../kit/job.ts';
import { byNode, Lab, type LabProps } from '../kit/Lab.tsx';
import { LabStage } from '../kit/LabStage.tsx';
import { Control, nodesSetting, setNodes, setting } from '../kit/settings.tsx';
import { truthsOf } from '../kit/sources.ts';
import type { Module } from '../module-jobs.ts';

const MAX_ROWS = 300;

interface Row extends Module {
  name: string;
  slot: number;
  depth: number;
}

function rowsOf(row: Row): Row[] {
  const children = (row.children?.length ?? 0) > 1 ? (row.children ?? []) : [];
  const name = (at: number): string => `${row.name}${row.depth > 0 ? '.' : ''}${at + 1}`;
  return [
    row,
    ...children.flatMap((it, at) =>
      rowsOf({ ...it, name: name(at), slot: row.slot, depth: row.depth + 1 }),
    ),
  ];
}

function isLeaf({ children }: Module): boolean {
  return (children?.length ?? 0) < 2;
}

async function explore(network: Network, { name, members }: Row): Promise<void> {
  const worker = borrowWorker();
  try {
    const kept = await worker.call({}, (api) =>
      api.keepModule(asArranged(network, []), `${network.title}, module ${name}`, members),
    );
    batch(() => {
      chooseGraph(adopt(kept).key);
      openLab(undefined);
      seek('best');
    });
  } catch (error) {
    notify('error', 'The module cannot be opened', messageOf(error));
  } finally {
    returnWorker(worker);
  }
}

/** Its commonest known class, or else its first members. */
function describe(network: Network, members: number[]): string {
  const truth = network.attributes.find((it) => it.name === truthsOf(network)[0]?.[0]);
  if (!truth || members.length === 1)
    return members
      .slice(0, 8)
      .map((it) => network.labels[it])
      .join(', ');
  const [name = '', count = 0] =
    greatest(
      rollups(
        members,
        (it) => it.length,
        (it) => truth.values[it],
      ),
      (it) => it[1],
    ) ?? [];
  return `${fixed((100 * count) / members.length, 0)}% ${clipped(name)}`;
}

export function HierarchyLab({ recording: { network, spec, key } }: LabProps): VNode {
  const spotlight = useContext(SpotlightContext);
  const [opened, isOwn] = [nodesSetting('opened', network.ids.length), setting('split') === 'own'];
  const level = setting<number>('levels');
  const job = useJob(
    network,
    async (api) => {
      const { frame, modules } = await api.hierarchy(spec, level, opened, isOwn);
      const named = modules.map(
        (it, at): Row => ({
          ...it,
          depth: 0,
          slot: frame.slots[at],
          name: letter(frame.slots[at]),
        }),
      );
      return {
        frame,
        rows: named
          .filter((it) => it.slot !== NO_SLOT)
          .sort((a, b) => a.slot - b.slot)
          .flatMap(rowsOf),
      };
    },
    [key, level, String(opened), isOwn],
  );
  const it = job.value;
  /** Leaves `depth` levels open above `node`, and none below that within `row`. */
  const openTo = (row: Row, depth: number): void => {
    const within = new Set(row.members);
    setNodes('opened', [
      ...opened.filter((node) => !within.has(node)),
      ...Array(depth).fill(row.members[0]),
    ]);
  };
  const toggle = (row: Row): void => {
    if (row.depth < level) {
      // The others stay open, now each by name.
      const others = (it?.rows ?? []).filter(
        (other) => isLeaf(other) && !row.members.includes(other.members[0]),
      );
      const nodes = [...others, row].flatMap((other) => Array(other.depth).fill(other.members[0]));
      batch(() => {
        changeSettings({ levels: 0 });
        setNodes('opened', nodes);
      });
    } else openTo(row, row.depth + Number(isLeaf(row)));
  };
  const open = (node: number): boolean => {
    const leaf = it?.rows.findLast((row) => row.members.includes(node));
    if (leaf) toggle(leaf);
    return true;
  };
  const shades = it && partsOf(it.frame, itemsOf(network, it.frame)).shades;
  const [tops, leaves] = [
    it?.rows.filter((row) => row.depth === 0) ?? [],
    it?.rows.filter(isLeaf) ?? [],
  ];
  const lone = (it?.frame.sizes.length ?? 0) - tops.length;
  const caption = it && {
    headline: [
      `${methods[spec.method].title} finds ${counted(tops.length, 'module')}${lone > 0 ? ` beside ${counted(lone, 'lone node')}` : ''}${leaves.length > tops.length ? `, which open into ${whole(leaves.length)}` : ''}.`,
    ],
    detail: [
      `Click a module to open it. Its shades come from ${isOwn ? '' : 'the run’s tree, and below that from '}a run on it alone.`,
    ],
  };
  const sidebar = (
    <>
      <Panel name="controls">
        <Control name="split" />
        <Control name="levels" />
      </Panel>
      <Panel name="numbers" class="grows">
        <Scroll label="Modules">
          <ul class="picks branches">
            {it?.rows.slice(0, MAX_ROWS).map((row) => (
              <li
                key={row.name}
                style={{ paddingLeft: `${1.1 * row.depth}rem` }}
                {...spotlight.follows({ groups: [{ nodes: row.members }], edges: 'inside' })}
              >
                <button
                  type="button"
                  class="pick"
                  aria-expanded={!isLeaf(row)}
                  onClick={() => toggle(row)}
                >
                  <Icon name="down" />
                  <span
                    class="swatch"
                    style={{
                      background: palette.value.of(
                        row.slot,
                        isLeaf(row) ? shades?.[row.members[0]] : 0,
                      ),
                    }}
                  />
                  <strong>{row.name}</strong>
                  <span class="face hint">
                    {row.children?.length === 1 ? 'does not part' : describe(network, row.members)}
                  </span>
                  {whole(row.members.length)}
                </button>
                <button
                  type="button"
                  class="link small"
                  title={`Explore ${row.name} as a graph of its own`}
                  onClick={() => explore(network, row)}
                >
                  Explore
                </button>
              </li>
            ))}
          </ul>
        </Scroll>
      </Panel>
    </>
  );
  const names = (): string[] => {
    const all = network.ids.map(() => '');
    for (const { name, members } of leaves) for (const node of members) all[node] = name;
    return all;
  };
  return (
    <Lab
      network={network}
      status={[job]}
      caption={caption}
      sidebar={sidebar}
      data={{
        title: 'Sub-modules',
        about: 'In node order',
        rows: () => {
          const all = names();
          return byNode(network, ['module'], (at) => [all[at]]);
        },
      }}
    >
      {it && (
        <div class="pictures">
          <LabStage network={network} frame={it.frame} onNode={open} />
        </div>
      )}
    </Lab>
  );
}
