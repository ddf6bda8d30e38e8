import { cpSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { installPackages, installWasmTools, WASM_TARGET } from './setup.mjs';
import { root, run, unlessFresh } from './shell.mjs';

const WASM = 'web/engine/wasm';
const RUST_SOURCES = ['Cargo.toml', 'Cargo.lock', '.cargo'].concat(
  ['core', 'formats', 'wasm'].flatMap((name) => [
    `crates/${name}/Cargo.toml`,
    `crates/${name}/src`,
  ]),
);

// Functions stay apart, because a browser optimises each only between its calls. The lowest
// memory is the far end of the stack, so small constants can move into the offsets of loads.
const OPTIMISATIONS = [
  // The second round saves 2 kB of the first load.
  '-O3',
  '-O3',
  '--one-caller-inline-max-function-size=16',
  '--low-memory-unused',
  '--strip-producers',
].concat(['simd', 'bulk-memory', 'nontrapping-float-to-int'].map((it) => `--enable-${it}`));

function buildPart(part, bindgen) {
  const features = ['--no-default-features', '--features', part];
  const target = ['--target', WASM_TARGET, '--target-dir', 'target'];
  run('cargo', 'build', '--release', '--package', 'modscope-wasm', ...target, ...features);
  const linked = `target/${WASM_TARGET}/release/modscope_wasm.wasm`;
  // With a default path, a bundler adds a second copy of each module.
  const form = ['--target', 'web', '--omit-default-module-path'];
  run(bindgen, linked, ...form, '--out-dir', WASM, '--out-name', part);
  const module = `${WASM}/${part}_bg.wasm`;
  run('wasm-opt', ...OPTIMISATIONS, module, '-o', module);
}

function buildWasm() {
  installPackages();
  unlessFresh(`${WASM}/.built`, RUST_SOURCES, () => {
    const bindgen = installWasmTools();
    for (const part of ['engine', 'files', 'solver']) buildPart(part, bindgen);
  });
}

export function buildLibrary() {
  buildWasm();
  rmSync(join(root, 'lib'), { recursive: true, force: true });
  run('tsc', '-p', 'tsconfig.lib.json');
  // Without the build's stamp.
  const filter = (path) => !/[\\/]\.[^\\/]+$/.test(path);
  cpSync(join(root, WASM), join(root, 'lib', 'wasm'), { recursive: true, filter });
}

/** Builds the library too, which prepares the gallery. */
export function buildSite() {
  buildLibrary();
  run('node', 'scripts/build-gallery.mjs');
  run('node', 'scripts/build-font.mjs');
  run('vite', 'build', '--mode', 'single', '--logLevel', 'warn');
  cpSync(join(root, 'target/single/index.html'), join(root, 'target/public/modscope.html'));
  run('vite', 'build', '--logLevel', 'warn');
}
