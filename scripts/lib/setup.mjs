// Installs what a machine with only Rust and Node lacks. Each step does nothing the second time.
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fail, output, root, run, unlessFresh, which } from './shell.mjs';

export const WASM_TARGET = 'wasm32-unknown-unknown';

const PACKAGES = ['node_modules/.installed', ['package-lock.json']];

export function installPackages() {
  unlessFresh(...PACKAGES, () => run('npm', 'ci', '--include=dev', '--ignore-scripts'));
}

/** Takes the packages that are there as current, if they include the build's tools. */
export function markInstalled() {
  if (existsSync(join(root, 'node_modules', 'vite'))) unlessFresh(...PACKAGES, () => undefined);
}

/** Gives the path of wasm-bindgen. */
export function installWasmTools() {
  if (!which('cargo')) fail('Modscope needs Rust. Install it from https://rustup.rs.');
  const libraries = output('rustc', '--print', 'target-libdir', '--target', WASM_TARGET);
  if (!libraries || !existsSync(libraries.trim())) run('rustup', 'target', 'add', WASM_TARGET);
  // The program must be of the same version as the crate.
  const [, version] = readFileSync(join(root, 'Cargo.lock'), 'utf8').match(
    /name = "wasm-bindgen"\s+version = "(.+)"/,
  );
  const folder = join(root, '.tools', `wasm-bindgen-${version}`);
  const program = join(folder, 'bin', 'wasm-bindgen');
  if (!output(program, '--version')) {
    console.log('Compiling wasm-bindgen. This takes a few minutes, once.');
    const crate = [`wasm-bindgen-cli@${version}`, '--bin', 'wasm-bindgen'];
    run('cargo', 'install', ...crate, '--root', folder, '--debug');
  }
  return program;
}

export function installLinters() {
  if (!output('cargo', 'clippy', '--version') || !output('cargo', 'fmt', '--version')) {
    run('rustup', 'component', 'add', 'clippy', 'rustfmt');
  }
}

/** The Chromium named by $CHROMIUM or found on the PATH. Without one, Playwright uses its own. */
export function findChromium() {
  const names = ['chromium', 'chromium-browser', 'google-chrome'];
  return process.env.CHROMIUM ?? names.map(which).find(Boolean);
}

export function installChromium() {
  if (findChromium()) return;
  if (which('apt-get') && process.getuid?.() === 0) {
    run('apt-get', 'update');
    run('apt-get', 'install', '-y', 'chromium');
  } else {
    run('playwright', 'install', 'chromium');
  }
}

/** The Firefox named by $FIREFOX or found on the PATH. */
export function findFirefox() {
  return process.env.FIREFOX ?? ['firefox-esr', 'firefox'].map(which).find(Boolean);
}

export function installFirefox() {
  if (findFirefox()) return;
  if (!which('apt-get') || process.getuid?.() !== 0)
    fail('The tests need Firefox. Install it, or name it in $FIREFOX.');
  run('apt-get', 'update');
  run('apt-get', 'install', '-y', 'firefox-esr');
}

/** A private Python with the packages that we compare against. Gives its path. */
export function installPeers() {
  const folder = join(root, '.tools', 'python');
  const python = join(folder, process.platform === 'win32' ? 'Scripts' : 'bin', 'python');
  unlessFresh('.tools/python/.installed', ['bench/requirements.txt'], () => {
    run(which('python3') ? 'python3' : 'python', '-m', 'venv', folder);
    run(python, '-m', 'pip', 'install', '--quiet', '-r', 'bench/requirements.txt');
  });
  return python;
}
