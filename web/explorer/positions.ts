// Where the nodes stand, with those that the user has dragged.
import { useMemo, useRef, useState } from 'preact/hooks';
import { type Network, positionsOf, whyFixed } from '../session/network.ts';
import { notify } from '../state/notice.ts';
import type { Placement } from '../state/state.ts';
import { asked, place, state } from '../state/store.ts';
import { type Bounds, boundsOf } from '../views/stage/camera.ts';
import { dragPoints } from './dragging.ts';

/** Until the graph that the state names is on screen, the one before keeps its dragged nodes. */
export function usePositions(network: Network): Float64Array {
  const { graph, moved } = asked;
  const last = useRef({ network, moved });
  if (graph === network.key || last.current.network !== network)
    last.current = { network, moved: graph === network.key ? moved : [] };
  return useMemo(() => positionsOf(network, last.current.moved), [network, last.current.moved]);
}

export function shiftNodes(network: Network, shifts: Placement[]): void {
  if (state.peek().graph !== network.key) return;
  if (network.plane) dragPoints(network, shifts);
  else if (network.edges.points) notify('info', 'These points stay in place', whyFixed(network));
  else {
    const now = positionsOf(network, state.peek().moved);
    place(shifts.map(([moved, dx, dy]) => [moved, now[2 * moved] + dx, now[2 * moved + 1] + dy]));
  }
}

/** The bounds of the nodes as they stand. They hold still under a drag, until the room changes or `refit` is called. */
export function useArrangedBounds(
  positions: Float64Array,
  graph: unknown,
): [bounds: Bounds, refit: () => void] {
  const { isPresenting, draft, lesson } = asked;
  const [fits, setFits] = useState(0);
  const last = useRef<{ graph: unknown; bounds: Bounds }>(undefined);
  const bounds = useMemo(() => {
    const now = boundsOf(positions);
    // Other bounds would also undo the user's zoom.
    if (
      !last.current ||
      last.current.graph !== graph ||
      String(last.current.bounds) !== String(now)
    )
      last.current = { graph, bounds: now };
    return last.current.bounds;
  }, [graph, fits, isPresenting, draft, lesson?.key, lesson?.scene]);
  return [bounds, () => setFits(fits + 1)];
}
