import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { delimiter, dirname, join, relative } from 'node:path';

export const root = join(import.meta.dirname, '../..');
const isWindows = process.platform === 'win32';
const searchPath = [join(root, 'node_modules', '.bin'), process.env.PATH].join(delimiter);

/** The full path of a program on the PATH. */
export function which(program) {
  const endings = isWindows ? ['.exe', '.cmd'] : [''];
  return searchPath
    .split(delimiter)
    .flatMap((folder) => endings.map((ending) => join(folder, program + ending)))
    .find(existsSync);
}

function spawn(program, args, options) {
  const env = { ...process.env, PATH: searchPath };
  const shell = which(program)?.endsWith('.cmd') ?? false;
  return spawnSync(program, args, { cwd: root, env, shell, encoding: 'utf8', ...options });
}

export function fail(message) {
  console.error(message);
  process.exit(1);
}

/** Runs a program in the project's root, and ends this one if it fails. */
export function run(program, ...args) {
  console.error(`> ${[program, ...args].join(' ')}`);
  const { status, error } = spawn(program, args, { stdio: 'inherit' });
  if (status !== 0) fail(`${program} failed${error ? `: ${error.message}` : '.'}`);
}

/** What a program prints, or undefined if it fails. */
export function output(program, ...args) {
  const { status, stdout } = spawn(program, args, { stdio: ['ignore', 'pipe', 'ignore'] });
  return status === 0 ? stdout : undefined;
}

function filesIn(path) {
  if (!statSync(path).isDirectory()) return [path];
  return readdirSync(path)
    .sort()
    .flatMap((name) => filesIn(join(path, name)));
}

/** Calls `make` unless `stamp` shows that it has been called for the same `inputs`. */
export function unlessFresh(stamp, inputs, make) {
  const hash = createHash('sha256');
  for (const file of inputs.flatMap((input) => filesIn(join(root, input)))) {
    hash.update(relative(root, file)).update(readFileSync(file));
  }
  const digest = hash.digest('hex');
  const path = join(root, stamp);
  if (existsSync(path) && readFileSync(path, 'utf8') === digest) return;
  make();
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, digest);
}
