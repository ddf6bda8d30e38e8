// Text inside a link: deflated with zlib, and in base64url.
import { strFromU8, strToU8, unzlibSync, zlibSync } from 'fflate';

const MAX_TEXT_BYTES = 4_000_000;

export function packText(text: string): string {
  return btoa(strFromU8(zlibSync(strToU8(text), { level: 9 }), true))
    .replaceAll('+', '-')
    .replaceAll('/', '_')
    .replaceAll('=', '');
}

/** `what` names the content in an error. */
export function unpackText(packed: string, what: string): string {
  const damaged = new Error(
    `The ${what} in the link is damaged. The link may have been cut short.`,
  );
  let bytes: Uint8Array;
  try {
    // What does not fit the buffer is dropped, so no link can inflate beyond it.
    bytes = unzlibSync(strToU8(atob(packed.replaceAll('-', '+').replaceAll('_', '/')), true), {
      out: new Uint8Array(MAX_TEXT_BYTES),
    });
  } catch {
    throw damaged;
  }
  if (bytes.length === 0) throw damaged;
  if (bytes.length >= MAX_TEXT_BYTES)
    throw new Error(`The ${what} in the link is larger than the limit of 4 MB.`);
  return strFromU8(bytes);
}
