// Where the nodes stand, with those that the user has dragged.
import { useMemo, useRef } from 'preact/hooks';
import { type Network, positionsOf } from '../session/network.ts';
import type { Placement } from '../state/state.ts';
import { place, state } from '../state/store.ts';
import { dragPoints } from './dragging.ts';

/** Until the graph that the state names is on screen, the one before keeps its dragged nodes. */
export function usePositions(network: Network): Float64Array {
  const { graph, moved } = state.value;
  const last = useRef({ network, moved });
  if (graph === network.key || last.current.network !== network)
    last.current = { network, moved: graph === network.key ? moved : [] };
  return useMemo(() => positionsOf(network, last.current.moved), [network, last.current.moved]);
}

export function shiftNodes(network: Network, shifts: Placement[]): void {
  if (state.peek().graph !== network.key) return;
  if (network.plane) dragPoints(network, shifts);
  // Other points stand where their projection puts them.
  if (network.plane || network.edges.points) return;
  const now = positionsOf(network, state.peek().moved);
  place(shifts.map(([moved, dx, dy]) => [moved, now[2 * moved] + dx, now[2 * moved + 1] + dy]));
}
