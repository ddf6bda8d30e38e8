import { Graph } from '../engine/graph.ts';

/** Fetches a file that a link names. The site that has it learns nothing but that it was asked for. */
export async function download(
  url: string,
  onProgress: (stage: string, share?: number) => void,
): Promise<Blob> {
  const { host } = new URL(url);
  const response = await fetch(url, { credentials: 'omit', referrerPolicy: 'no-referrer' }).catch(
    () => {
      throw new Error(
        `${host} could not be reached, or does not let other sites read this file (CORS). Download it, and drop it here.`,
      );
    },
  );
  if (!response.ok || !response.body)
    throw new Error(`${host} answered ${response.status} ${response.statusText} for this file.`);
  const expected = Number(response.headers.get('content-length'));
  Graph.checkFileSize(expected);
  const chunks: Uint8Array<ArrayBuffer>[] = [];
  const reader = response.body.getReader();
  for (let size = 0, next = await reader.read(); !next.done; next = await reader.read()) {
    size += next.value.length;
    Graph.checkFileSize(size);
    chunks.push(next.value);
    onProgress('Downloading', size <= expected ? size / expected : undefined);
  }
  return new Blob(chunks);
}
