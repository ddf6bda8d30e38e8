import { type Remote, wrap } from 'comlink';
import { loadAsset } from '../assets.ts';
import type { parts } from '../engine/runtime.ts';
import type { TraceData } from '../engine/types.ts';
import type { RunSpec } from '../state/state.ts';
import type { Network } from './network.ts';
import type { WorkerApi } from './worker.ts';
import WorkerScript from './worker.ts?worker';

/** The work was ended on purpose, and nobody needs telling. */
export class Cancelled extends Error {}

/** It failed, and the user has been told why by other means. */
export class Superseded extends Error {}

/** The engine panicked or its worker died. The next call starts a fresh one. */
export class EngineFault extends Error {}

/** What a worker must hold before a call. */
export interface Needs {
  network?: Network;
  spec?: RunSpec;
  trace?: TraceData;
}

interface Connection {
  worker: Worker;
  api: Remote<WorkerApi>;
  started: Promise<unknown>;
  holds: Needs;
  waiting: Set<(reason: Error) => void>;
}

type Part = keyof typeof parts;

const compiled = new Map<Part, Promise<WebAssembly.Module>>();

function compileOnce(part: Part): Promise<WebAssembly.Module> {
  const module =
    compiled.get(part) ??
    loadAsset(`engine/wasm/${part}_bg.wasm`)
      .then((bytes) => WebAssembly.compile(bytes))
      .catch((error: unknown) => {
        compiled.delete(part);
        throw error;
      });
  compiled.set(part, module);
  return module;
}

/** One worker that is started when needed, and sent again whatever a restart made it forget. */
export class EngineWorker {
  readonly #parts: Part[];
  #connection?: Connection;

  constructor(...extraParts: Part[]) {
    this.#parts = ['engine', ...extraParts];
  }

  /** Starts it ahead of its first call. A failure shows at that call. */
  warmUp(): void {
    this.call({}, async () => undefined).catch(() => undefined);
  }

  #connect(): Connection {
    const worker = new WorkerScript();
    const api = wrap<WorkerApi>(worker);
    worker.onerror = (event) => this.#end(new EngineFault(event.message ?? 'The worker stopped.'));
    const started = Promise.all(
      this.#parts.map(async (part) => api.start(part, await compileOnce(part))),
    );
    // A worker that the browser ends sends no event, but it lets go of its lock.
    const onDeath = (): void => {
      if (this.#connection?.worker === worker) this.#end(new EngineFault('The worker stopped.'));
    };
    void api.holdLock().then((name: string | undefined) => {
      if (name) void navigator.locks.request(name, onDeath);
    });
    return { worker, api, started, holds: {}, waiting: new Set() };
  }

  #end(reason: Error): void {
    const connection = this.#connection;
    this.#connection = undefined;
    connection?.worker.terminate();
    for (const reject of connection?.waiting ?? []) reject(reason);
  }

  /** Gives back its memory, which wasm never does while it lives. */
  release(): void {
    if (!this.#connection?.waiting.size) this.#end(new Cancelled());
  }

  /** Ends whatever it is working on. */
  cancel(): void {
    if (this.#connection?.waiting.size) this.#end(new Cancelled());
  }

  call<T>(needs: Needs, ask: (api: Remote<WorkerApi>) => Promise<T>): Promise<T> {
    this.#connection ??= this.#connect();
    const connection = this.#connection;
    const { api, holds, waiting, started } = connection;
    const answer = async (): Promise<T> => {
      await started.catch((error: Error) => this.#end(error));
      const { network, spec, trace } = needs;
      const sent: Promise<void>[] = [];
      if (network && network !== holds.network) {
        sent.push(api.useGraph({ edges: network.edges }));
        holds.network = network;
      }
      if (spec && trace && trace !== holds.trace) {
        sent.push(api.useTrace(spec, trace));
        holds.trace = trace;
      }
      return (await Promise.all([ask(api), ...sent]))[0];
    };
    return new Promise<T>((resolve, reject) => {
      waiting.add(reject);
      answer()
        .then(resolve, (error: Error) => {
          // After a trap, nothing in that wasm instance can be trusted.
          const isTrap = error.name === 'RuntimeError' && connection === this.#connection;
          if (isTrap) this.#end(new EngineFault(error.message));
          reject(error);
        })
        .finally(() => waiting.delete(reject));
    });
  }
}
