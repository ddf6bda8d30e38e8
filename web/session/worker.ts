// The library, behind messages. Every worker runs this; what differs is what it is asked.
import { expose } from 'comlink';
import { get, set } from 'idb-keyval';
import {
  type Choice,
  type Decision,
  type FoldData,
  type FrameData,
  Graph,
  type GraphData,
  init,
  type ModularityWorking,
  type OutlineData,
  type ReadOptions,
  type Remedy,
  Replay,
  readNodeTable,
  type TraceData,
  type Working,
} from '../engine/index.ts';
import type { RunSpec } from '../state/state.ts';
import type { Network } from './network.ts';
import { keyOf, restore, save, unpack } from './saved-graph.ts';
import { IN_BROWSER, IN_LINK } from './saved-graph-key.ts';

export interface Explanation {
  /** The number that was asked for. */
  open?: Choice | 'q';
  decision?: Decision;
  working?: Working;
  modularity?: ModularityWorking;
}

export type Reading =
  { network: Network; isKept: boolean } | { refusal: string; remedies: Remedy[] };

let graph: Graph;
let replay: Replay;

const api = {
  start: (wasm: WebAssembly.Module): Promise<void> => init(wasm),

  readGallery(edgeFile: ArrayBuffer, nodeFile: ArrayBuffer): Omit<Network, 'key' | 'title'> {
    const { data, labels: ids } = Graph.read(edgeFile);
    const table = readNodeTable(nodeFile);
    const rows = new Map(table.ids.map((id, row) => [id, row]));
    const columns = new Map(
      table.attributes.map(({ name, values }) => [
        name,
        ids.map((id) => values[rows.get(id) ?? -1]),
      ]),
    );
    const take = (name: string): string[] => {
      const values = columns.get(name) ?? ids;
      columns.delete(name);
      return values;
    };
    const [labels, xs, ys] = ['name', 'x', 'y'].map(take);
    return {
      edges: data.edges,
      labels,
      positions: Float64Array.from(
        xs.flatMap((x, node) => [x, ys[node]]),
        Number,
      ),
      attributes: [...columns].map(([name, values]) => ({ name, values })),
      notes: [],
    };
  },

  async readFile(file: Blob, title: string, options: ReadOptions): Promise<Reading> {
    let read: Graph;
    try {
      Graph.checkFileSize(file.size);
      read = Graph.read(await file.arrayBuffer(), undefined, options);
    } catch (error) {
      const { message, remedies } = error as Error & { remedies?: Remedy[] };
      if (!remedies) throw error;
      return { refusal: message, remedies };
    }
    const { data, labels, attributes } = read;
    const positions = read.layout().map((it) => Math.round(it * 20) / 20);
    const content = {
      title,
      edges: data.edges,
      labels,
      attributes,
      notes: data.notes ?? [],
      positions,
    };
    const saved = save(content);
    const key = await keyOf(saved);
    const store = async (): Promise<void> => set(key, saved);
    const isKept =
      !key.startsWith(IN_BROWSER) ||
      (await store().then(
        () => true,
        () => false,
      ));
    return { network: { key, ...content }, isKept };
  },

  async readSaved(key: string): Promise<Network> {
    const saved = key.startsWith(IN_LINK) ? await unpack(key) : await get(key);
    if (saved === undefined) {
      throw new Error(
        'This link names a graph that is too large to travel in a link, and this browser does not have it. Open its file here first.',
      );
    }
    return restore(key, saved);
  },

  useGraph(data: GraphData): void {
    graph = new Graph(data);
  },

  record: ({ method, options }: RunSpec, onChunk: (chunk: TraceData) => void): TraceData =>
    graph.run(method, options, onChunk).replay.trace,

  recordOutline: ({ method, options }: RunSpec): OutlineData =>
    graph.run(method, options).replay.outline(),

  useTrace({ method, options }: RunSpec, trace: TraceData): void {
    replay = new Replay(graph, method, options, trace);
  },

  outline: (): OutlineData => replay.outline(),
  cutStep: (k: number): number => replay.cutStep(k),

  frame: (step: number, withModules: boolean): { frame: FrameData; modules?: FoldData } => ({
    frame: replay.frame(step),
    modules: withModules ? replay.modules(step) : undefined,
  }),

  explain: (step: number, open?: Choice | 'q', source?: number): Explanation => ({
    open,
    decision: replay.decision(step),
    working: Array.isArray(open) ? replay.working(step, open, source) : undefined,
    modularity: open === 'q' ? replay.modularityWorking(step) : undefined,
  }),
};

export type WorkerApi = typeof api;

expose(api);
