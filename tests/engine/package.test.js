import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { which } from '../../scripts/lib/shell.mjs';

const PROGRAM = `
import { Graph, init } from 'modscope';
await init();
const run = Graph.read('a b\\nc d').run('louvain', { seed: 1 });
console.log(run.modularity, run.at(0).membership.length);
`;

test('the packed tarball runs in Node and has types', () => {
  const folder = mkdtempSync(join(tmpdir(), 'modscope-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const run = (program, ...args) => execFileSync(program, args, { cwd: folder, encoding: 'utf8' });
  run('npm', 'pack', '--silent', process.cwd());
  mkdirSync(join(folder, 'node_modules/modscope'), { recursive: true });
  run('sh', '-c', 'tar xzf *.tgz --strip-components=1 -C node_modules/modscope');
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
});
