// What gestures on the stage mean while a graph is edited.
import type { Selection } from '../engine/narration/selection.ts';
import type { Network } from '../session/network.ts';
import type { Pencil } from '../views/stage/Stage.tsx';
import type { Layers } from '../views/stage/scene.ts';
import { edit, selected, tool } from './editor.ts';

export function pencilFor({ ids, edges, plane }: Network): Pencil {
  return {
    draws: tool.value === 'draw' && !edges.points,
    tap(nodes, at) {
      const [u, v] = nodes.map((node) => ids[node]);
      if (u === undefined && !selected.peek() && (edges.points ? plane : tool.peek() === 'draw'))
        edit({ kind: 'add', at });
      selected.value = u === undefined ? undefined : v === undefined ? [u] : [u, v];
    },
    stroke(from, to, at) {
      selected.value = undefined;
      edit(
        to === undefined
          ? { kind: 'add', at, from: ids[from] }
          : { kind: 'link', ends: [ids[from], ids[to]] },
      );
    },
  };
}

/** The selected node or edge, as far as it is still there. */
export function selectedNodes({ ids }: Network): number[] {
  const nodes = selected.value?.map((id) => ids.indexOf(id)) ?? [];
  return nodes.includes(-1) ? [] : nodes;
}

export function selectionLayers(nodes: number[]): Layers {
  const selection: Selection = {
    groups: nodes.map((node) => ({ nodes: [node] })),
    edges: 'between',
  };
  return { subject: { selection, ringed: nodes.length === 1 ? [0] : [] } };
}
