// The editor's own state: what is selected, and what can be undone. Every edit makes a new graph.
import { batch, computed, signal } from '@preact/signals';
import { NO_SLOT } from '../engine/narration/names.ts';
import { closeReport } from '../files/importing.ts';
import { EngineWorker } from '../session/engine-worker.ts';
import type { Network } from '../session/network.ts';
import { adopt, asArranged, loadNetwork } from '../session/networks.ts';
import { isOwnKey } from '../state/graph-key.ts';
import { messageOf, notify } from '../state/notice.ts';
import { paintingOf, writePainting } from '../state/painting.ts';
import { runKeyOf, type State } from '../state/state.ts';
import {
  beginWork,
  chooseGraph,
  chooseMethod,
  seek,
  state,
  update,
  workId,
} from '../state/store.ts';
import type { Edit } from './edits.ts';

/** A graph is named by its key, so this copies none. */
type Content = Pick<State, 'graph' | 'moved' | 'placed' | 'overrides' | 'paint' | 'start'>;
/** The step belongs to the run with this key. */
type Snapshot = { content: Content; run?: string; step?: State['step'] };

export const isEditing = signal(false);
export const tool = signal<'draw' | 'move'>('draw');
/** A node's id, or an edge's two. */
export const selected = signal<[string] | [string, string] | undefined>(undefined);
export const undone = signal<Snapshot[]>([]);
export const done = signal<Snapshot[]>([]);

/** The graph that the last edit made, if it moved no node, so that the camera need not move either. */
export const steadyGraph = signal<string | undefined>(undefined);

const worker = new EngineWorker();
let queue = Promise.resolve();
/** The work that the history belongs to. */
let edited: string | undefined;

/** Edits wait their turn, so that a quick hand loses none. */
function enqueue(task: () => Promise<void> | void): void {
  queue = queue
    .then(task)
    .catch((error: unknown) => notify('error', 'That change could not be made', messageOf(error)));
}

function snapshot(): Snapshot {
  const { graph, moved, placed, overrides, paint, start, step } = state.peek();
  return {
    content: { graph, moved, placed, overrides, paint, start },
    run: runKeyOf(state.peek()),
    step,
  };
}

/** To be called before a change that can be undone. */
export function remember(): void {
  done.value = [...done.peek(), snapshot()];
  undone.value = [];
}

function show({ content: next, run, step = 0 }: Snapshot): void {
  batch(() => {
    // What is made from the gallery or from a course's file is new work, and Back returns to those.
    if (!isOwnKey(state.peek().graph) && isOwnKey(next.graph)) {
      beginWork();
    }
    const now = state.peek();
    const { moved, placed, overrides } = next;
    if (isEditing.peek() || now.graph !== next.graph) seek('best', { ...next, node: undefined });
    // Outside the editor only the drag is undone, and not what was chosen since.
    else if (String(now.placed) === String(placed)) update({ moved });
    else if (runKeyOf({ ...now, placed, overrides }) === run)
      seek(step, { moved, placed, overrides });
    else seek(now.step === 0 ? 0 : 'best', { moved, placed, overrides: [] });
    edited = workId.peek();
  });
}

/** The nodes that are still there keep their colours. */
function repainted(
  paint: string | undefined,
  before: string[],
  after: string[],
): string | undefined {
  if (!paint) return undefined;
  const slots = paintingOf(paint, before.length);
  const known = new Map(before.map((id, node) => [id, slots[node]]));
  return writePainting(Uint32Array.from(after, (id) => known.get(id) ?? NO_SLOT));
}

export function edit(change: Edit): void {
  enqueue(async () => {
    const { graph, moved, placed } = state.peek();
    const network = asArranged(await loadNetwork(graph, worker, placed), moved);
    const title = isOwnKey(graph) ? network.title : `${network.title}, edited`;
    const { key, ids } = adopt(
      await worker.call({}, (api) => api.edit({ ...network, title }, change)),
    );
    if (state.peek().graph !== graph || key === graph) return;
    remember();
    steadyGraph.value = ['type', 'tidy', 'put'].includes(change.kind) ? undefined : key;
    const keepsEdges = ['rename', 'retitle', 'tidy'].includes(change.kind);
    const { overrides, paint, start } = state.peek();
    const kept = keepsEdges
      ? { overrides, paint, start }
      : { overrides: [], paint: repainted(paint, network.ids, ids), start: undefined };
    show({ content: { graph: key, moved: [], placed: [], ...kept } });
  });
}

function travel(from: typeof done, to: typeof done): void {
  enqueue(() => {
    const target = from.peek().at(-1);
    if (!target) return;
    to.value = [...to.peek(), snapshot()];
    from.value = from.peek().slice(0, -1);
    show(target);
  });
}

export const undo = (): void => travel(done, undone);
export const redo = (): void => travel(undone, done);

export function removeSelected(): void {
  const ids = selected.peek();
  selected.value = undefined;
  if (ids) edit(ids.length === 1 ? { kind: 'remove', id: ids[0] } : { kind: 'unlink', ends: ids });
}

export function startEditing(): void {
  closeReport();
  worker.warmUp();
  batch(() => {
    edited = workId.peek();
    isEditing.value = true;
    seek('best', { view: 'graph', open: undefined, node: undefined, lab: undefined, settings: {} });
  });
}

export function stopEditing(): void {
  isEditing.value = false;
  selected.value = undefined;
}

export function drawNew(arePoints: boolean): void {
  const [none, nowhere] = [new Uint32Array(), new Float64Array()];
  const points = arePoints ? { columns: ['x', 'y'], values: nowhere } : undefined;
  const edges = {
    nodeCount: 0,
    totalWeight: 0,
    ends: none,
    weights: nowhere,
    degrees: nowhere,
    arcs: new Float64Array(),
    points,
  };
  const blank: Omit<Network, 'key'> = {
    title: '',
    edges,
    ids: [],
    labels: [],
    attributes: [],
    positions: nowhere,
    notes: [],
    plane: arePoints ? [8, 5, 1] : undefined,
  };
  enqueue(async () => {
    chooseGraph(
      adopt(
        await worker.call({}, (api) =>
          api.edit(blank, { kind: 'retitle', title: arePoints ? 'My points' : 'My graph' }),
        ),
      ).key,
    );
    if (arePoints) chooseMethod('linkage');
    tool.value = 'draw';
    startEditing();
  });
}

workId.subscribe((id) => {
  if (id === edited) return;
  stopEditing();
  done.value = [];
  undone.value = [];
});

computed(() => state.value.lab).subscribe((lab) => lab && stopEditing());
