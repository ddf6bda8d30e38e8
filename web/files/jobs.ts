// The part of a worker that reads and writes files.
import { Graph, type Joined } from '../engine/graph.ts';
import { Points } from '../engine/points.ts';
import { Replay } from '../engine/replay.ts';
import type { Format, Note, Preview, ReadError, ReadOptions, TraceData } from '../engine/types.ts';
import { type Network, rounded } from '../session/network.ts';
import { type Kept, keep, restore, save, toJson } from '../session/saved-graph.ts';
import { drawingOf } from '../session/shaping.ts';
import type { RunSpec } from '../state/state.ts';
import { download } from './download.ts';

const FILE_FORMAT = 'modscope';
const FILE_VERSION = 1;
/** A saved file spells out what its source may have held more tightly. */
const MAX_SAVED_BYTES = 500_000_000;
/** A larger file is not tried as a table of nodes unless the user says that it is one. */
const MAX_GUESSED_BYTES = 5_000_000;

const MAX_POINT_BYTES = 25_000_000;

export interface ReadJob {
  file: Blob;
  title: string;
  options: ReadOptions;
  /** Without it, the content decides. */
  purpose?: 'graph' | 'nodes' | 'points';
  /** The graph that a table of nodes would be about. */
  base?: Network;
  /** A table about the nodes of the graph in `file`, which came with it. */
  table?: File;
}

export type OnProgress = (stage: string, share?: number) => void;

export type Reading =
  | {
      kind: 'graph';
      kept: Kept;
      notes: Note[];
      preview?: Preview;
      couldJoin: boolean;
      added: string[];
    }
  | { kind: 'points'; kept: Kept; notes: Note[] }
  | { kind: 'nodes'; kept: Kept; notes: Note[]; added: string[] }
  | { kind: 'saved'; kept?: Kept; link: string }
  | ({ kind: 'refused' } & ReadError);

function graphOf({ edges, ids, labels, attributes }: Network, positions: Float64Array): Graph {
  const ownLabels = labels.some((label, node) => label !== ids[node]) ? labels : undefined;
  return new Graph({ edges, nodes: { ids, labels: ownLabels, attributes, positions } });
}

function contentOf(
  graph: Graph,
  title: string,
  positions: Float64Array,
  notes: string[],
): Omit<Network, 'key'> {
  const { ids, labels, attributes, data } = graph;
  return {
    title,
    edges: data.edges,
    ids,
    labels,
    attributes,
    positions: rounded(positions),
    notes,
  };
}

async function readSaved(file: Blob): Promise<Reading> {
  if (file.size > MAX_SAVED_BYTES)
    throw new Error('The saved file is larger than the limit of 500 MB.');
  const saved = await new Response(file).json().catch(() => undefined);
  if (saved?.version > FILE_VERSION)
    throw new Error('The file was saved by a newer release of Modscope.');
  if (saved?.version !== FILE_VERSION || typeof saved.link !== 'string')
    throw new Error('The saved file is damaged or cut short.');
  return {
    kind: 'saved',
    link: saved.link,
    kept: saved.graph && (await keep(restore(saved.graph))),
  };
}

async function keepJoined({ graph, added }: Joined, base: Network): Promise<Reading> {
  const content = contentOf(
    graph,
    base.title,
    graph.positions && !base.edges.points ? graph.drawing() : base.positions,
    base.notes,
  );
  return {
    kind: 'nodes',
    kept: await keep({ ...content, plane: base.plane }),
    notes: graph.data.notes ?? [],
    added,
  };
}

async function keepPoints(points: Points, title: string): Promise<Reading> {
  const { positions, plane, note } = drawingOf(points);
  const drawn = note ? [note] : [];
  const content = {
    ...contentOf(points.graph, title, positions, [...points.notes, ...drawn]),
    plane,
  };
  return {
    kind: 'points',
    kept: await keep(content),
    notes: [...(points.graph.data.notes ?? []), ...drawn.map((text) => ({ text, remedies: [] }))],
  };
}

function isRefusal(error: unknown): error is ReadError {
  return error instanceof Error && 'remedies' in error;
}

function holdsDistances(bytes: ArrayBuffer): boolean {
  try {
    return Points.read(bytes, undefined, { layout: 'matrix' }).values.some(
      (it) => it > 0 && it !== 1,
    );
  } catch (error) {
    if (!isRefusal(error)) throw error;
    return false;
  }
}

/** A table that does not fit leaves the graph as it is. */
async function withTable(
  graph: Graph,
  table?: File,
): Promise<{ graph: Graph; added: string[]; notes: string[] }> {
  if (!table) return { graph, added: [], notes: [] };
  try {
    Graph.checkFileSize(table.size);
    const joined = graph.joinNodeTable(await table.arrayBuffer());
    const hasChoice = joined.graph.data.notes?.some((it) => it.remedies.length > 0);
    const advice = hasChoice ? ' To match its rows otherwise, open it again on its own.' : '';
    return { ...joined, notes: [`From ${table.name}: ${joined.graph.notes.join(' ')}${advice}`] };
  } catch (error) {
    if (!isRefusal(error)) throw error;
    return { graph, added: [], notes: [`${table.name} was left out. ${error.message}`] };
  }
}

async function read(
  { file, title, options, purpose, base, table }: ReadJob,
  onProgress: OnProgress,
): Promise<Reading> {
  if (/^\s*\{\s*"format"\s*:\s*"modscope"/.test(await file.slice(0, 100).text()))
    return readSaved(file);
  Graph.checkFileSize(file.size);
  const bytes = await file.arrayBuffer();
  const join = (network: Network): Joined =>
    graphOf(network, new Float64Array()).joinNodeTable(
      bytes,
      purpose === 'nodes' ? { source: options.source } : {},
    );
  if (base && purpose === 'nodes') return keepJoined(join(base), base);
  let joined: Joined | undefined;
  try {
    joined = base && file.size <= MAX_GUESSED_BYTES ? join(base) : undefined;
  } catch (error) {
    if (!isRefusal(error)) throw error;
  }
  // Points with the names of those on the screen are still other points.
  const columns = base?.edges.points?.columns ?? [];
  const hasCoordinates =
    columns.length > 0 &&
    (joined?.graph.positions || joined?.added.some((it) => columns.includes(it)));
  if (base && joined?.isCertain && !hasCoordinates && !purpose) return keepJoined(joined, base);
  const seemsPoints = (): boolean =>
    file.size <= MAX_POINT_BYTES &&
    (Points.areIn(bytes) || (Boolean(base?.edges.points) && holdsDistances(bytes)));
  if (purpose ? purpose === 'points' : seemsPoints())
    return keepPoints(Points.read(bytes, undefined, options), title);
  const bare = Graph.read(bytes, undefined, options, (share) => onProgress('Reading', share));
  const { graph, added, notes } = await withTable(bare, table);
  onProgress('Placing the nodes');
  const content = contentOf(graph, title, graph.drawing(), bare.notes);
  return {
    kind: 'graph',
    kept: await keep(content),
    notes: [...(bare.data.notes ?? []), ...notes.map((text) => ({ text, remedies: [] }))],
    preview: bare.data.preview,
    couldJoin: joined !== undefined,
    added,
  };
}

export const fileJobs = {
  download,

  readFile: (job: ReadJob, onProgress: OnProgress): Promise<Reading> =>
    read(job, onProgress).catch((error: unknown) => {
      if (!isRefusal(error)) throw error;
      const { message, line, remedies, preview } = error;
      return { kind: 'refused', message, line, remedies, preview };
    }),

  /** Whether `table` is about the nodes of the graph in `graph`. */
  async describes(graph: Blob, table: Blob): Promise<boolean> {
    try {
      for (const { size } of [graph, table]) Graph.checkFileSize(size);
      Graph.read(await graph.arrayBuffer()).joinNodeTable(await table.arrayBuffer());
      return true;
    } catch (error) {
      if (!isRefusal(error)) throw error;
      return false;
    }
  },

  exportRun(
    network: Network,
    { method, options }: RunSpec,
    trace: TraceData,
    format: Format,
    step: number,
  ): Blob {
    const replay = new Replay(graphOf(network, network.positions), method, options, trace);
    return new Blob([replay.export(format, step) as Uint8Array<ArrayBuffer>]);
  },

  /** `link` holds all but the graph, unless that is of the gallery. */
  saveFile: (link: string, network?: Network): Blob =>
    new Blob([
      toJson({ format: FILE_FORMAT, version: FILE_VERSION, link, graph: network && save(network) }),
    ]),
};
