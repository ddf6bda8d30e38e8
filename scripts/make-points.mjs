// Writes the gallery's made-up point sets. They are kept as files, so that links to them never change.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { range } from 'd3-array';
import { randomLcg, randomNormal } from 'd3-random';
import { root } from './lib/shell.mjs';

function write(id, make) {
  const normal = randomNormal.source(randomLcg(0.42))();
  const near = (centre, deviation, group) => [
    ...centre.map((it) => (it + deviation * normal()).toFixed(2)),
    group,
  ];
  const rows = make(near);
  writeFileSync(
    join(root, `web/gallery/data/${id}.points.csv`),
    `${[rows[0].length > 2 ? 'x,y,class' : 'x,class', ...rows].join('\n')}\n`,
  );
}

const arc = (count, [x, y], radius, turn, start = 0) =>
  range(count)
    .map((it) => start + (turn * it) / count)
    .map((angle) => [x + radius * Math.cos(angle), y + radius * Math.sin(angle)]);

write('blobs', (near) =>
  [
    [3, 3],
    [9, 3.5],
    [6, 7],
  ].flatMap((centre, group) => range(20).map(() => near(centre, 0.66, 'ABC'[group]))),
);
write('chain', (near) => [
  ...range(22).map(() => near([3, 4], 0.55, 'left')),
  ...range(9).map((it) => near([4.4 + 0.45 * it, 4], 0.05, it < 5 ? 'left' : 'right')),
  ...range(22).map(() => near([9.4, 4], 0.55, 'right')),
]);
write('moons', (near) => [
  ...arc(100, [4, 3], 3, Math.PI).map((it) => near(it, 0.16, 'upper')),
  ...arc(100, [7, 4.3], 3, Math.PI, Math.PI).map((it) => near(it, 0.16, 'lower')),
]);
write('rings', (near) => [
  ...arc(50, [5, 5], 1.6, 2 * Math.PI).map((it) => near(it, 0.14, 'inner')),
  ...arc(110, [5, 5], 4, 2 * Math.PI).map((it) => near(it, 0.14, 'outer')),
]);
write('gaussians', (near) =>
  [2, 4, 6, 8].flatMap((mean) => range(50).map(() => near([mean], 0.2, `near ${mean}`))),
);
