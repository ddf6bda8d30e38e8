// Answering by a click in the picture.
import { range } from 'd3-array';
import { useMemo, useState } from 'preact/hooks';
import type { Selection } from '../engine/narration/selection.ts';
import type { FrameData } from '../engine/types.ts';
import type { Network } from '../session/network.ts';
import { light } from '../views/spotlight.ts';
import type { Option, Row } from './model.ts';

/** Options that differ only in their last group are places, such as the communities to join. */
function arePlaces(options: Option[]): boolean {
  const starts = options.flatMap(({ selects }) =>
    selects ? [JSON.stringify(selects.groups.slice(0, -1))] : [],
  );
  return new Set(starts).size === 1;
}

/** A node stands for its own place too, which is how one says that it stays. */
function holds({ groups }: Selection, frame: FrameData, node: number): boolean {
  const places = groups.slice(-1).map((it) => ({ ...it, withoutItem: undefined }));
  return light({ groups: places }, frame).marks[node] > 0;
}

/** The one option that a node, or the edge between two, stands for. */
function optionAt(options: Option[], frame: FrameData, [u, v]: number[]): Option | undefined {
  const meant = options.filter(
    ({ selects }) =>
      selects && (v === undefined ? holds(selects, frame, u) : light(selects, frame).hasEdge(u, v)),
  );
  return meant.length === 1 ? meant[0] : undefined;
}

/** The edges that these options stand for. */
function edgesChosen(options: Option[], frame: FrameData, ends: Uint32Array): Selection {
  const isChosen = (edge: number): boolean =>
    optionAt(options, frame, [ends[2 * edge], ends[2 * edge + 1]]) !== undefined;
  return { groups: [], edges: range(ends.length / 2).filter(isChosen) };
}

interface Picking {
  /** The options that are ticked, where a question asks for several. */
  chosen: string[];
  toggle(value: string): void;
  picksNodes: boolean;
  picksEdges: boolean;
  /** Takes a clicked node or edge. False means that it stands for no option. */
  pick(nodes: number[]): boolean;
  /** The question with the ticked edges as its subject. */
  marked?: Row;
}

export function usePicking(
  row: Row | undefined,
  network: Network | undefined,
  givesFeedback: boolean,
  onAnswer: (answer: string) => void,
): Picking {
  const [chosen, setChosen] = useState<string[]>([]);
  const toggle = (value: string): void =>
    setChosen(chosen.includes(value) ? chosen.filter((it) => it !== value) : [...chosen, value]);
  // In homework a tap that was meant to inspect a node must not hand in an answer.
  const takesClicks = row?.answer === undefined && (givesFeedback || row?.input.kind === 'several');
  const options = takesClicks && row && 'options' in row.input ? row.input.options : [];
  const picksNodes = arePlaces(options);
  const picksEdges =
    !picksNodes && options.some((it) => it.selects) && Boolean(network?.edges.ends.length);
  const pick = (nodes: number[]): boolean => {
    const option = row?.frame && optionAt(options, row.frame, nodes);
    if (option) (row.input.kind === 'several' ? toggle : onAnswer)(option.value);
    return option !== undefined;
  };
  const marked = useMemo(() => {
    if (row?.input.kind !== 'several' || !row.frame || !network) return undefined;
    const values = row.answer?.split(',') ?? chosen;
    const picked = row.input.options.filter((it) => values.includes(it.value));
    return { ...row, subject: edgesChosen(picked, row.frame, network.edges.ends) };
  }, [row, chosen]);
  return { chosen, toggle, picksNodes, picksEdges, pick, marked };
}
