import { loadAsset } from '../assets.ts';
import { generators } from '../engine/generators.ts';
import { unknownName } from '../engine/options.ts';
import { gallery } from '../gallery/index.ts';
import { AT_URL, isOwnKey, splitKey } from '../state/graph-key.ts';
import { notify } from '../state/notice.ts';
import { isRecipe } from '../state/recipe.ts';
import type { Placement } from '../state/state.ts';
import type { EngineWorker } from './engine-worker.ts';
import { type Network, positionsOf, rounded } from './network.ts';
import { withPlaced } from './placing.ts';
import type { Kept } from './saved-graph.ts';

const CACHED_NETWORKS = 6;

const cache = new Map<string, Network>();
/** Graphs that storage refused. Memory is the only place that has them. */
const unsaved = new Map<string, Network>();
let fetchNetwork: (url: string) => Promise<Omit<Network, 'key'>>;

/** Sets how a graph at a URL is fetched and read. */
export function fetchNetworksWith(fetcher: typeof fetchNetwork): void {
  fetchNetwork = fetcher;
}

function cached(network: Network): Network {
  cache.delete(network.key);
  cache.set(network.key, network);
  for (const key of [...cache.keys()].slice(0, -CACHED_NETWORKS)) cache.delete(key);
  return network;
}

/** Makes a graph that a worker has just built available under its key. */
export function adopt({ network, isKept }: Kept): Network {
  if (!isKept) {
    unsaved.set(network.key, network);
    notify(
      'info',
      'This browser would not store the graph',
      'It will be gone after a reload. Use Share to save it as a file.',
    );
  }
  return cached(network);
}

async function load(key: string, worker: EngineWorker): Promise<Network> {
  if (isOwnKey(key)) return worker.call({}, (api) => api.recall(key));
  if (key.startsWith(AT_URL)) return { ...(await fetchNetwork(key.slice(AT_URL.length))), key };
  if (isRecipe(key)) return (await worker.call({}, (api) => api.generateNetwork(key))).network;
  if (!Object.hasOwn(gallery, key))
    throw unknownName('graph', key, Object.keys({ ...gallery, ...generators }));
  const json = await loadAsset(`gallery/built/${key}.json`);
  return {
    ...(await worker.call({}, (api) => api.readGallery(json))),
    key,
    title: gallery[key].title,
  };
}

/** `placed` are points that were dragged. */
export async function loadNetwork(
  key: string,
  worker: EngineWorker,
  placed: Placement[] = [],
): Promise<Network> {
  const [base, ...changes] = splitKey(key);
  const stored = cached(cache.get(base) ?? unsaved.get(base) ?? (await load(base, worker)));
  const network = withPlaced(stored, placed);
  if (changes.length === 0) return network;
  return { ...(await worker.call({}, (api) => api.shaped(network, changes))), key };
}

/** A graph as the user has arranged it, to build on. A gallery graph takes its credit along. */
export function asArranged(network: Network, moved: Placement[]): Network {
  const entry = gallery[splitKey(network.key)[0]];
  const notes = entry
    ? [`Made from “${entry.title}”. Cite: ${entry.citation}.`, entry.terms, ...network.notes]
    : network.notes;
  return { ...network, notes, positions: rounded(positionsOf(network, moved)) };
}
