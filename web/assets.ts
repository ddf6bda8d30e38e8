const urls = import.meta.glob<string>(['./gallery/built/*.json', './engine/wasm/*.wasm'], {
  query: '?url',
  import: 'default',
  eager: true,
});

/** The only way in which the page loads a file of its own. `path` is relative to this folder. */
export async function loadAsset(path: string): Promise<ArrayBuffer> {
  const response = await fetch(urls[`./${path}`]).catch(() => undefined);
  if (!response?.ok) {
    throw new Error(`Could not load ${path.split('/').pop()}. Check the connection and try again.`);
  }
  return response.arrayBuffer();
}
