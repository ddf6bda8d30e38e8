// Installs what a machine with only Rust and Node lacks. Each step does nothing the second time.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { fail, output, root, run, unlessFresh, which } from './shell.mjs';

const WASM_TARGET = 'wasm32-unknown-unknown';

const PACKAGES = ['node_modules/.installed', ['package-lock.json']];

export function installPackages() {
  unlessFresh(...PACKAGES, () => run('npm', 'ci', '--include=dev', '--ignore-scripts'));
}

/** Takes the packages that are there as current, if they include the build's tools. */
export function markInstalled() {
  if (existsSync(join(root, 'node_modules', 'vite'))) unlessFresh(...PACKAGES, () => undefined);
}

export function installWasmTools() {
  if (!which('cargo')) fail('Modscope needs Rust. Install it from https://rustup.rs.');
  const libraries = output('rustc', '--print', 'target-libdir', '--target', WASM_TARGET);
  if (!libraries || !existsSync(libraries.trim())) run('rustup', 'target', 'add', WASM_TARGET);
  if (!output('wasm-pack', '--version')) {
    console.log('Compiling wasm-pack. This takes a few minutes, once.');
    run('cargo', 'install', 'wasm-pack', '--version', '0.14.0', '--locked');
  }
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
