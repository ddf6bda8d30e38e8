import type { InitInput } from './wasm/engine.js';
import loadEngine, * as engineExports from './wasm/engine.js';
import loadFiles from './wasm/files.js';
import loadSolver from './wasm/solver.js';

/** One of the wasm modules. */
class Part {
  readonly #load: (source: { module_or_path: InitInput | Promise<InitInput> }) => Promise<unknown>;
  #loading?: Promise<void>;
  #isReady = false;

  constructor(load: typeof loadEngine | typeof loadFiles | typeof loadSolver) {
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

/** The methods, the readers and writers, and the proof of an optimum. The page loads the last two on demand. */
export const parts = {
  engine: new Part(loadEngine),
  files: new Part(loadFiles),
  solver: new Part(loadSolver),
};

export function engine(): typeof engineExports {
  parts.engine.assertReady();
  return engineExports;
}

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
