import { signal } from '@preact/signals';
import { loadAsset } from '../assets.ts';
import { unknownName } from '../engine/options.ts';
import type { ReadOptions } from '../engine/types.ts';
import { gallery } from '../gallery/index.ts';
import { EngineWorker } from './engine-worker.ts';
import type { Network } from './network.ts';
import { isOwnKey } from './saved-graph-key.ts';
import type { Reading } from './worker.ts';

const MAX_OWN_NETWORKS = 5;

/** The user's own graphs that this tab has opened, the latest first. */
export const ownNetworks = signal<Network[]>([]);

/** Files are read in a worker of their own, so that a bad or slow one disturbs nothing. */
const reader = new EngineWorker();

function remember(network: Network): Network {
  const others = ownNetworks.peek().filter((it) => it.key !== network.key);
  ownNetworks.value = [network, ...others].slice(0, MAX_OWN_NETWORKS);
  return network;
}

export async function loadNetwork(key: string, worker: EngineWorker): Promise<Network> {
  if (isOwnKey(key)) {
    const known = ownNetworks.peek().find((it) => it.key === key);
    return known ?? remember(await worker.call({}, (api) => api.readSaved(key)));
  }
  if (!Object.hasOwn(gallery, key)) throw unknownName('graph', key, Object.keys(gallery));
  const { title, nodesOf = key } = gallery[key];
  const files = [`${key}.edges.csv`, `${nodesOf}.nodes.csv`];
  const [edges, nodes] = await Promise.all(files.map((name) => loadAsset(`gallery/data/${name}`)));
  return { key, title, ...(await worker.call({}, (api) => api.readGallery(edges, nodes))) };
}

export async function readFile(file: Blob, title: string, options: ReadOptions): Promise<Reading> {
  reader.cancel();
  const reading = await reader.call<Reading>({}, (api) => api.readFile(file, title, options));
  if ('network' in reading) remember(reading.network);
  return reading;
}

export function cancelReading(): void {
  reader.cancel();
}
