import loadEngine, { type InitInput } from './wasm/engine.js';
import loadFiles from './wasm/files.js';

/** One of the two wasm modules. */
class Part {
  readonly #load: (source: { module_or_path: InitInput | Promise<InitInput> }) => Promise<unknown>;
  #loading?: Promise<void>;
  #isReady = false;

  constructor(load: typeof loadEngine | typeof loadFiles) {
    this.#load = load;
  }

  load(source: () => InitInput | Promise<InitInput>): Promise<void> {
    this.#loading ??= this.#load({ module_or_path: source() }).then(
      () => {
        this.#isReady = true;
      },
      (error: unknown) => {
        this.#loading = undefined;
        throw error;
      },
    );
    return this.#loading;
  }

  assertReady(): void {
    if (!this.#isReady) throw new Error('Modscope is not loaded yet. Call `await init()` first.');
  }
}

/** The methods, and the readers and writers. The page loads the second only when it meets a file. */
export const parts = { engine: new Part(loadEngine), files: new Part(loadFiles) };

const CACHED_HANDLES = 4;

/** The few most recently used objects in wasm memory. Any other is rebuilt when it is needed. */
export class HandleCache<Handle extends { free(): void }> {
  readonly #handles = new Map<object, Handle>();

  get(owner: object, build: () => Handle): Handle {
    parts.engine.assertReady();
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
