import { execFileSync } from 'node:child_process';
import { rmSync } from 'node:fs';
import { root } from '../scripts/lib/shell.mjs';
import { writeList } from './lists.mjs';
import { median, printTable } from './report.mjs';

const GOAL = 4;
const LISTS = [
  ['integers', 1e6],
  ['names', 1e6],
  ['weighted', 1e6],
  ['names', 1e5],
  ['integers', 1e7],
];

// A process of its own, so that its peak memory is that of one load. Linux hands maxRSS down from
// the parent, so there the peak is read from /proc.
const LOAD = `
import { readFileSync } from 'node:fs';
import { Graph, init } from 'modscope';
await init();
const load = () => Graph.read(readFileSync(process.argv[1]));
const times = [];
let megabytes;
for (let round = 0; round < 2; round++) {
  const start = performance.now();
  load();
  times.push(performance.now() - start);
  megabytes ??= Number(/VmHWM:\\s*(\\d+)/.exec(process.platform === 'linux' ? readFileSync('/proc/self/status') : '')?.[1] ?? process.resourceUsage().maxRSS) / 1024;
}
console.log(JSON.stringify({ first: times[0], again: times[1], megabytes }));
`;

export async function timeReading(python) {
  const rows = [];
  for (const [kind, edges] of LISTS) {
    const path = writeList(kind, edges);
    const rounds = [];
    for (let round = 0; round < (edges > 1e6 ? 1 : 5); round++) {
      const ours = execFileSync(process.execPath, ['--input-type=module', '-e', LOAD, path], {
        cwd: root,
      });
      rounds.push({ ...JSON.parse(ours), peer: (await python.ask({ read: path })).milliseconds });
    }
    rmSync(path);
    const [first, again, megabytes, peer] = ['first', 'again', 'megabytes', 'peer'].map((it) =>
      median(rounds.map((round) => round[it])),
    );
    const ratio = (ours) =>
      `${(peer / ours).toFixed(1)}×${edges === 1e6 && peer / ours < GOAL ? ' (short)' : ''}`;
    rows.push([
      kind,
      edges.toLocaleString('en-US'),
      first.toFixed(0),
      ratio(first),
      again.toFixed(0),
      ratio(again),
      megabytes.toFixed(0),
    ]);
  }
  const header = [
    'Ids',
    'Edges',
    'First read, ms',
    'Speed ÷ igraph',
    'Second, ms',
    'Speed ÷ igraph',
    'Peak MB',
  ];
  printTable(`Reading an edge list (goal ${GOAL}× Read_Ncol at a million edges)`, header, rows);
}
