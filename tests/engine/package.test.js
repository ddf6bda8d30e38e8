import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, onTestFinished, test } from 'vitest';
import { root, which } from '../../scripts/lib/shell.mjs';

const PROGRAM = `
import { Graph, init } from 'modscope';
await init();
const run = Graph.read('a b\\nc d').run('louvain', { seed: 1 });
console.log(run.modularity, run.at(0).membership.length);
`;

function emptyFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'modscope-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  // What npm tells its scripts about this project would mislead an npm that runs in another.
  const env = Object.fromEntries(
    Object.entries(process.env).filter(
      ([name]) => !/^npm_(package|lifecycle|config_local_prefix)/.test(name),
    ),
  );
  const run = (program, ...args) =>
    execFileSync(program, args, { cwd: folder, env, encoding: 'utf8', stdio: 'pipe' });
  return { folder, run };
}

async function expectToWork(source) {
  const { folder, run } = emptyFolder();
  writeFileSync(join(folder, 'package.json'), '{}');
  run('npm', 'install', '--prefer-offline', '--no-audit', source);
  for (const name of ['use.mjs', 'use.mts']) writeFileSync(join(folder, name), PROGRAM);
  expect(run('node', 'use.mjs')).toBe('0.5 4\n');
  expect(
    run(
      which('tsc'),
      '--noEmit',
      '--strict',
      '--module',
      'nodenext',
      '--target',
      'esnext',
      'use.mts',
    ),
  ).toBe('');

  run('npx', 'modscope', 'export', 'site');
  for (const name of ['index.html', 'modscope.html', 'sw.js'])
    expect(existsSync(join(folder, 'site', name))).toBe(true);
  writeFileSync(join(folder, 'index.html'), 'mine');
  expect(() => run('npx', 'modscope', 'export', '.')).toThrow('holds another site');
  expect(readFileSync(join(folder, 'index.html'), 'utf8')).toBe('mine');
  expect(() => run('npx', 'modscope', 'absent.csv')).toThrow('There is no file absent.csv');

  writeFileSync(join(folder, 'my graph #1.txt'), 'a b');
  const server = spawn('node_modules/.bin/modscope', ['my graph #1.txt', '--port', '0'], {
    cwd: folder,
  });
  onTestFinished(() => server.kill());
  const [, site, path] = String(await once(server.stdout, 'data')).match(
    /(http:\/\/localhost:\d+\/)#url=(\S+)/,
  );
  expect(await (await fetch(site)).text()).toContain('<title>Modscope</title>');
  expect(await (await fetch(site + path)).text()).toBe('a b');
  expect((await fetch(site + path.replace(/^[^/]*/, 'other'))).status).toBe(404);
}

test('the tarball installs, serves, exports, and has types', async () => {
  const { folder, run } = emptyFolder();
  const [{ filename }] = JSON.parse(
    run('npm', 'pack', '--json', '--silent', '--ignore-scripts', root).replace(/^[^[]*/, ''),
  );
  await expectToWork(join(folder, filename));
}, 120_000);

test('an install from git builds itself', async () => {
  const { folder, run } = emptyFolder();
  const sources = execFileSync(
    'git',
    ['ls-files', '-z', '--cached', '--others', '--exclude-standard'],
    { cwd: root, encoding: 'utf8' },
  );
  for (const path of sources.split('\0').filter((it) => it && existsSync(join(root, it))))
    cpSync(join(root, path), join(folder, path));
  // Compiling the Rust a second time would take minutes, so the copy comes with the wasm and its stamp.
  mkdirSync(join(folder, 'web/engine/wasm'));
  cpSync(join(root, 'web/engine/wasm'), join(folder, 'web/engine/wasm'), { recursive: true });
  run('git', 'init', '--quiet');
  run('git', 'add', '--all', '--force');
  run(
    'git',
    '-c',
    'user.name=test',
    '-c',
    'user.email=test@example.invalid',
    'commit',
    '--quiet',
    '--message',
    'Copy',
  );
  await expectToWork(`git+${pathToFileURL(folder)}`);
}, 300_000);
