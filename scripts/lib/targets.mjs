import { cpSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { installPackages, installWasmTools } from './setup.mjs';
import { root, run, unlessFresh } from './shell.mjs';

const WASM = 'web/engine/wasm';
const RUST_SOURCES = ['Cargo.toml', 'Cargo.lock', '.cargo'].concat(
  ['core', 'formats', 'wasm'].flatMap((name) => [
    `crates/${name}/Cargo.toml`,
    `crates/${name}/src`,
  ]),
);

function buildWasm() {
  installPackages();
  unlessFresh(`${WASM}/.built`, RUST_SOURCES, () => {
    installWasmTools();
    for (const part of ['engine', 'files', 'solver']) {
      const output = ['--out-dir', `../../${WASM}`, '--out-name', part];
      const features = ['--no-default-features', '--features', part];
      run(
        'wasm-pack',
        'build',
        'crates/wasm',
        '--target',
        'web',
        '--no-pack',
        ...output,
        '--',
        ...features,
      );
    }
  });
}

export function buildLibrary() {
  buildWasm();
  rmSync(join(root, 'lib'), { recursive: true, force: true });
  run('tsc', '-p', 'tsconfig.lib.json');
  // wasm-pack's .gitignore would keep the wasm out of `npm pack`.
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
