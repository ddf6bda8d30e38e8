// What the readers of files share.
import { parts } from './runtime.ts';
import { checkFileSize as check } from './wasm/files.js';

export type Content = string | Uint8Array | ArrayBuffer;

export function checkFileSize(bytes: number): void {
  parts.files.assertReady();
  check(bytes);
}

export function bytesOf(content: Content): Uint8Array {
  if (typeof content === 'string') {
    checkFileSize(content.length);
    return new TextEncoder().encode(content);
  }
  if (typeof content?.byteLength !== 'number') throw new Error('A file must be text or bytes.');
  checkFileSize(content.byteLength);
  return ArrayBuffer.isView(content) ? content : new Uint8Array(content);
}

/** Puts a file's name before the message of any error. */
export function named<T>(name: string | undefined, read: () => T): T {
  try {
    return read();
  } catch (error) {
    if (name && error instanceof Error) error.message = `${name}: ${error.message}`;
    throw error;
  }
}
