import type { Format } from '../engine/types.ts';
import { gallery } from '../gallery/index.ts';
import { EngineWorker } from '../session/engine-worker.ts';
import { type Network, positionsOf } from '../session/network.ts';
import type { Recording } from '../session/recorder.ts';
import { INITIAL } from '../state/state.ts';
import { state } from '../state/store.ts';
import { writeView } from '../state/view-link.ts';

const writer = new EngineWorker('files');

/** Hands the browser a file named after the graph. */
export function offer(file: Blob, title: string, ending: string): void {
  const stem = title
    .replace(/(\.\w{2,8}){1,2}$/, '')
    .replace(/[^\p{L}\p{N}]+/gu, '-')
    .replace(/^-|-$/g, '');
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement('a'), {
    href,
    download: (stem.slice(0, 60).toLowerCase() || 'graph') + ending,
  }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export function exportRun(
  { network, spec, trace }: Recording,
  format: Format,
  step: number,
): Promise<Blob> {
  const arranged = { ...network, positions: positionsOf(network, state.peek().moved) };
  return writer.call({}, (api) => api.exportRun(arranged, spec, trace, format, step));
}

/** Everything that a link holds, and the graph whatever its size. */
export async function saveFile(network: Network): Promise<void> {
  const isOwn = !gallery[network.key];
  const link = `#${writeView(isOwn ? { ...state.peek(), graph: INITIAL.graph, placed: [] } : state.peek())}`;
  offer(
    await writer.call({}, (api) => api.saveFile(link, isOwn ? network : undefined)),
    network.title,
    '.modscope',
  );
}
