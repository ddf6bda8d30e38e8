// A user's file, on its way to the stage. The graph shows at once, and the report stands beside it.
import { batch, computed, signal } from '@preact/signals';
import { proxy } from 'comlink';
import type { Attribute } from '../engine/types.ts';
import { Cancelled, EngineWorker, Superseded } from '../session/engine-worker.ts';
import type { Network } from '../session/network.ts';
import { adopt, asArranged, fetchNetworksWith } from '../session/networks.ts';
import { shown } from '../session/session.ts';
import { openState } from '../state/address.ts';
import { isOwnKey } from '../state/graph-key.ts';
import { readLink } from '../state/link.ts';
import { messageOf, notice } from '../state/notice.ts';
import { roomOf, type State } from '../state/state.ts';
import { beginWork, intoTheOpen, replaceGraph, seek, state, workId } from '../state/store.ts';
import type { Reading, ReadJob } from './jobs.ts';

/** After a file of this size, the reader's memory is worth giving back. */
const LARGE_FILE_BYTES = 5_000_000;
/** An attribute with at most this many values is shown as the ground truth when it arrives. */
const FEW_CLASSES = 24;

export interface Report {
  job: ReadJob;
  /** The state from before the file came. */
  before: State;
  /** The work that the file has become, once it has been read. */
  work?: string;
  reading?: Reading;
  progress?: { stage: string; share?: number };
}

export const isImportOpen = signal(false);
/** The report that is open. */
export const report = signal<Report | undefined>(undefined);
/** The report of the last file that was read, which can be opened again. */
export const lastReport = signal<Report | undefined>(undefined);

/** Files are read in a worker of their own, so that a bad or slow one disturbs nothing. */
const reader = new EngineWorker('files');

/** Fetches the readers while the user is still choosing a file. */
export function expectFile(): void {
  reader.warmUp();
}

isImportOpen.subscribe((isOpen) => isOpen && expectFile());

function showProgress(stage: string, share?: number): void {
  if (report.value?.progress) report.value = { ...report.value, progress: { stage, share } };
}

export function closeReport(): void {
  reader.cancel();
  report.value = undefined;
}

/** Playing or stepping needs the panels that a report covers. */
export function putReportAway(): void {
  if (!report.peek()?.progress) report.value = undefined;
}

function refusal(error: unknown): Reading {
  return {
    kind: 'refused',
    message: messageOf(error),
    line: undefined,
    remedies: [],
    preview: undefined,
  };
}

/** Undefined if it was cancelled. */
async function read(pending: Report): Promise<Reading | undefined> {
  reader.cancel();
  report.value = { ...pending, progress: { stage: 'Reading' } };
  const reading = await reader
    .call<Reading>({}, (api) => api.readFile(pending.job, proxy(showProgress)))
    .catch((error: unknown) => (error instanceof Cancelled ? undefined : refusal(error)));
  if (pending.job.file.size > LARGE_FILE_BYTES) reader.release();
  return reading;
}

function truthAmong(attributes: Attribute[], added: string[]): string | undefined {
  const isSplit = ({ name, values }: Attribute): boolean =>
    added.includes(name) && new Set(values).size <= Math.min(FEW_CLASSES, values.length - 1);
  return attributes.find(isSplit)?.name;
}

function show(reading: Exclude<Reading, { kind: 'refused' }>, { before, work }: Report): void {
  const network = reading.kept && adopt(reading.kept);
  if (reading.kind === 'saved') {
    const saved = readLink(reading.link);
    openState({ ...saved, ...roomOf(before), graph: network?.key ?? saved.graph });
  } else if (reading.kind === 'nodes') {
    const { key, attributes } = reading.kept.network;
    const truth = truthAmong(attributes, reading.added) ?? before.truth;
    // The user's own graph with more known about it is still the same work.
    const isSameWork = isOwnKey(before.graph) && before.graph === state.peek().graph;
    openState(
      { ...before, ...intoTheOpen(), graph: key, moved: [], placed: [], truth },
      work ?? (isSameWork ? workId.peek() : undefined),
    );
  } else {
    // Someone who is tuning the reading while looking at the answer wants to go on seeing it.
    const step = work && state.peek().step !== 0 ? 'best' : 0;
    beginWork(work);
    replaceGraph(reading.kept.network.key);
    const added = reading.kind === 'graph' ? reading.added : [];
    seek(step, { truth: truthAmong(reading.kept.network.attributes, added) });
  }
}

async function readAndShow(pending: Report): Promise<Network | undefined> {
  notice.value = undefined;
  const reading = await read(pending);
  if (!reading) return undefined;
  try {
    if (reading.kind === 'refused') {
      report.value = { ...pending, reading };
      return undefined;
    }
    batch(() => {
      show(reading, pending);
      lastReport.value =
        reading.kind === 'saved' ? undefined : { ...pending, reading, work: workId.peek() };
      report.value = lastReport.value;
    });
    return reading.kept?.network;
  } catch (error) {
    report.value = { ...pending, reading: refusal(error) };
    return undefined;
  }
}

/** Shows the graph, or says why not and leaves the current work as it is. */
export function importFile(
  file: Blob,
  title: string,
  purpose?: ReadJob['purpose'],
  table?: File,
): Promise<Network | undefined> {
  isImportOpen.value = false;
  const before = state.peek();
  const network = shown.peek()?.recording.network;
  const base = network?.key === before.graph ? asArranged(network, before.moved) : undefined;
  return readAndShow({ job: { file, title, options: {}, purpose, base, table }, before });
}

/** Reads the same file in another way. */
export function reread(previous: Report, change: Partial<ReadJob>): void {
  // Options for one purpose mean nothing to the other.
  const options = change.purpose ? {} : { ...previous.job.options, ...change.options };
  const { kind } = previous.reading ?? {};
  const purpose =
    kind === 'graph' || kind === 'nodes' || kind === 'points' ? kind : previous.job.purpose;
  void readAndShow({
    ...previous,
    job: {
      ...previous.job,
      purpose,
      ...change,
      options,
    },
  });
}

export function importText(text: string, purpose?: ReadJob['purpose']): void {
  void importFile(
    new Blob([text]),
    purpose === 'points' ? 'Pasted points' : 'Pasted graph',
    purpose,
  );
}

/** Two files are a graph and a table of its nodes. */
export async function importFiles(files: File[], purpose?: ReadJob['purpose']): Promise<void> {
  if (files.length === 1) return void importFile(files[0], files[0].name, purpose);
  if (files.length > 2) {
    isImportOpen.value = false;
    const job = { file: files[0], title: `${files.length} files`, options: {} };
    report.value = {
      job,
      before: state.peek(),
      reading: refusal('Give one graph, or a graph and a table of its nodes.'),
    };
    return undefined;
  }
  const rank = ({ name }: File): number =>
    Number(/node|vertic|attr|\.clu$/i.test(name)) - Number(/edge|link/i.test(name));
  files.sort((a, b) => rank(a) - rank(b) || b.size - a.size);
  // Names and sizes are only hints, so what the files hold has the last word.
  const fits = ([graph, table]: File[]): Promise<boolean> =>
    reader.call({}, (api) => api.describes(graph, table)).catch(() => false);
  const isSmall = files.every(({ size }) => size <= LARGE_FILE_BYTES);
  const [edges, nodes] =
    isSmall && !(await fits(files)) && (await fits(files.toReversed()))
      ? files.toReversed()
      : files;
  return void importFile(edges, edges.name, 'graph', nodes);
}

// A course's link opens without a report, unless its file cannot be read as it is.
fetchNetworksWith(async (address) => {
  const url = URL.canParse(address, location.href) ? new URL(address, location.href) : undefined;
  if (!url || !/^https?:$/.test(url.protocol))
    throw new Error('url must be a web address that begins with https://.');
  const title = url.pathname.split('/').pop()?.replaceAll('%20', ' ') || url.host;
  const pending: Report = {
    job: { file: new Blob(), title, options: {} },
    before: state.peek(),
  };
  reader.cancel();
  report.value = { ...pending, progress: { stage: 'Downloading' } };
  pending.job.file = await reader
    .call({}, (api) => api.download(url.href, proxy(showProgress)))
    .catch((error: unknown) => {
      report.value = undefined;
      throw error instanceof Cancelled ? new Error('The download was cancelled.') : error;
    });
  const reading = await read(pending);
  if (reading?.kind === 'graph' || reading?.kind === 'points') {
    batch(() => {
      lastReport.value = { ...pending, reading, work: workId.peek() };
      report.value = undefined;
    });
    return reading.kept.network;
  }
  if (reading?.kind === 'saved') void readAndShow(pending);
  else report.value = reading && { ...pending, reading };
  throw new Superseded();
});

// A report belongs to its work.
workId.subscribe((id) => {
  const { work } = report.peek() ?? {};
  if (work && work !== id) report.value = undefined;
});

// It would cover the controls of whatever is opened next.
computed(() => state.value.lab).subscribe(putReportAway);
computed(() => state.value.page).subscribe((page) => page && putReportAway());
