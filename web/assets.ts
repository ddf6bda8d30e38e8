const urls = import.meta.glob<string>(['./gallery/built/*.json', './engine/wasm/*.wasm'], {
  query: '?url',
  import: 'default',
  eager: true,
});

async function fetched(url: string, name: string): Promise<Response> {
  const response = await fetch(url).catch(() => undefined);
  if (!response?.ok) throw new Error(`Could not load ${name}. Check the connection and try again.`);
  return response;
}

/** The only way in which the page loads a file of its own. `path` is relative to this folder. */
export async function loadAsset(path: string): Promise<ArrayBuffer> {
  return (await fetched(urls[`./${path}`], path.replace(/.*\//, ''))).arrayBuffer();
}

export const SINGLE_FILE = 'modscope.html';
export const IS_SINGLE_FILE = import.meta.env.MODE === 'single';

/** Read before anything is rendered, since a file on disk cannot fetch itself. */
const ownSource = IS_SINGLE_FILE ? document.documentElement.outerHTML : undefined;

/** The HTML of the build that has everything inside. */
export async function singleFileSource(): Promise<string> {
  return ownSource ?? (await fetched(SINGLE_FILE, SINGLE_FILE)).text();
}
