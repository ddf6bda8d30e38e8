import load, { type InitInput } from './wasm/modscope.js';

let loading: Promise<void> | undefined;
let ready = false;

async function bundledWasm(): Promise<InitInput> {
  const url = new URL('./wasm/modscope_bg.wasm', import.meta.url);
  const files = globalThis.process?.getBuiltinModule?.('node:fs/promises');
  return files ? files.readFile(url) : url;
}

/** Loads the engine: from `wasm` if given, else from the file that ships beside this one. */
export function init(wasm?: InitInput): Promise<void> {
  loading ??= load({ module_or_path: wasm ?? bundledWasm() }).then(
    () => {
      ready = true;
    },
    (error: unknown) => {
      loading = undefined;
      throw error;
    },
  );
  return loading;
}

export function assertReady(): void {
  if (!ready) throw new Error('Modscope is not loaded yet. Call `await init()` first.');
}

const CACHED_HANDLES = 4;

/** The few most recently used objects in wasm memory. Any other is rebuilt when it is needed. */
export class HandleCache<Handle extends { free(): void }> {
  readonly #handles = new Map<object, Handle>();

  get(owner: object, build: () => Handle): Handle {
    assertReady();
    const handle = this.#handles.get(owner) ?? build();
    this.#handles.delete(owner);
    this.#handles.set(owner, handle);
    for (const [oldest, evicted] of this.#handles) {
      if (this.#handles.size <= CACHED_HANDLES) break;
      this.#handles.delete(oldest);
      evicted.free();
    }
    return handle;
  }
}
