import { parts } from './runtime.ts';
import type { InitInput } from './wasm/engine.js';

async function bundled(url: URL): Promise<InitInput> {
  const files = globalThis.process?.getBuiltinModule?.('node:fs/promises');
  return files ? files.readFile(url) : fetch(url);
}

/** Loads the wasm modules: those given, or else the files that ship beside this one. */
export async function init(
  wasm: { engine?: InitInput; files?: InitInput; solver?: InitInput } = {},
): Promise<void> {
  await Promise.all([
    parts.engine.load(
      () => wasm.engine ?? bundled(new URL('./wasm/engine_bg.wasm', import.meta.url)),
    ),
    parts.files.load(() => wasm.files ?? bundled(new URL('./wasm/files_bg.wasm', import.meta.url))),
    parts.solver.load(
      () => wasm.solver ?? bundled(new URL('./wasm/solver_bg.wasm', import.meta.url)),
    ),
  ]);
}
