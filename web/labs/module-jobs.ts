// The part of a worker that serves the labs of centrality, sets, sub-modules and covers.
import { rollups } from 'd3-array';
import { compare } from '../engine/agreement.ts';
import type { CentralityOptions } from '../engine/centrality.ts';
import { timed } from '../engine/experiments.ts';
import { Graph } from '../engine/graph.ts';
import { groupsOf, slotsPerNode } from '../engine/labels.ts';
import { nodeOptionOf } from '../engine/methods/index.ts';
import { letter, NO_SLOT } from '../engine/narration/names.ts';
import type { Run } from '../engine/run.ts';
import type { Centrality, CentralityData, FrameData, SetScores } from '../engine/types.ts';
import { held } from '../session/held.ts';
import { type Network, rounded } from '../session/network.ts';
import { type Kept, keep } from '../session/saved-graph.ts';
import type { RunSpec } from '../state/state.ts';
import type { Sourced } from './kit/sources.ts';

const RETIMED_MS = 200;

export interface Module {
  members: number[];
  /** Set once it has been opened. With one, it would not part. */
  children?: Module[];
}

export const moduleJobs = {
  centrality: (measure: Centrality, options: CentralityOptions): CentralityData =>
    held.graph.centrality(measure, options),
  setScores: (nodes: number[]): SetScores => held.graph.setScores(nodes),

  timedAnswer({ method, options }: RunSpec): { frame: FrameData; milliseconds: number } {
    const run = (): ReturnType<typeof timed<Run>> => timed(() => held.graph.run(method, options));
    // A first run also loads the graph and compiles the method.
    const first = run();
    const { result, milliseconds } = first.milliseconds < RETIMED_MS ? run() : first;
    return { frame: result.replay.frame(result.answerStep), milliseconds };
  },

  /** A run's groups at `step`, or those of its answer. A group of one edge has no letter, and is left out. */
  groupsAt({ method, options }: RunSpec, step?: number): Omit<Sourced, 'title'> {
    const { replay, answerStep } = held.graph.run(method, options);
    const [frame, all] = [replay.frame(step ?? answerStep), replay.cover(step ?? answerStep)];
    const [slots, { links }] = [slotsPerNode(frame), frame];
    const colours = links
      ? [...links.slots.filter((it) => it !== NO_SLOT).sort()]
      : all.map((members) => slots[members.find((it) => slots[it] !== NO_SLOT) ?? members[0]]);
    const groups = all.slice(0, colours.length);
    const names = colours.map((it) => (it === NO_SLOT ? '–' : letter(it)));
    return {
      slots,
      links,
      cover:
        new Set(groups.flat()).size < groups.flat().length
          ? { groups, names, slots: colours }
          : undefined,
    };
  },

  /** A module is open if it is less than `levels` deep, or holds a node that `opened` names more often than that depth. */
  hierarchy(
    { method, options }: RunSpec,
    levels: number,
    opened: number[],
    isOwn: boolean,
  ): { frame: FrameData; modules: Module[] } {
    const { replay, answerStep } = held.graph.run(method, options);
    const frame = replay.frame(answerStep);
    const { overrides: _, start: __, k: ___, ...within } = options;
    const parts = new Uint32Array(frame.membership.length);
    const grow = (members: number[], depth: number): Module => {
      for (const node of members) parts[node] = members[0];
      const inside = new Set(members);
      const counts = rollups(
        opened.filter((it) => inside.has(it)),
        (it) => it.length,
        (it) => it,
      );
      if (members.length < 2 || (depth >= levels && counts.every(([, count]) => count <= depth)))
        return { members };
      const branches = isOwn || frame.links ? undefined : replay.branches(members);
      const labels =
        branches && new Set(branches).size < members.length
          ? branches
          : held.graph.subgraph(members).run(method, nodeOptionOf(method) ? {} : within).membership;
      const groups = groupsOf(labels).map((places) => places.map((it) => members[it]));
      return {
        members,
        children: groups.length > 1 ? groups.map((it) => grow(it, depth + 1)) : [{ members }],
      };
    };
    const modules = groupsOf(frame.membership).map((it) => grow(it, 0));
    return { frame: { ...frame, level: undefined, links: undefined, parts }, modules };
  },

  /** The ARI of each two, row by row. */
  agreements: (all: Uint32Array[]): number[] =>
    all.flatMap((a) => all.map((b) => compare(a, b).ari)),

  /** A module as a graph of the user's own. */
  keepModule(
    { edges, ids, labels, attributes, notes, positions }: Network,
    title: string,
    members: number[],
  ): Promise<Kept> {
    const graph = new Graph({ edges, nodes: { ids, labels, attributes, positions } }).subgraph(
      members,
    );
    return keep({
      title,
      notes,
      edges: graph.data.edges,
      ids: graph.ids,
      labels: graph.labels,
      attributes: graph.attributes,
      positions: rounded(graph.layout()),
    });
  },
};
