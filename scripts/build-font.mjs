// Cuts the typeface down to the page's own characters and weights, which spares the first load most
// of three files. The whole typeface stands behind these, for users' text.
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import subsetFont from 'subset-font';
import { root } from './lib/shell.mjs';

const family = join(root, 'node_modules/@fontsource-variable/inter');
const built = join(root, 'web/styles/built');
const sources = readdirSync(join(root, 'web'), { recursive: true })
  .filter((name) => /\.tsx?$/.test(name))
  .map((name) => readFileSync(join(root, 'web', name), 'utf8'));
const unplaced = new Set(sources.join(''));

function covers(range, character) {
  const [first, last = first] = range.match(/(?<=[+-])\w+/g).map((it) => Number.parseInt(it, 16));
  return first <= character.codePointAt(0) && character.codePointAt(0) <= last;
}

mkdirSync(built, { recursive: true });
const faces = readFileSync(join(family, 'wght.css'), 'utf8').match(/@font-face[^}]+}/g);
const rules = [];
for (const name of ['latin', 'greek', 'extra'].map((it) => `inter-${it}-wght-normal.woff2`)) {
  const face = faces.find((it) => it.includes(name));
  const ranges = face.match(/U\+[\w-]+/g);
  const own = [...unplaced].filter((it) => ranges.some((range) => covers(range, it)));
  for (const character of own) unplaced.delete(character);
  const font = await subsetFont(readFileSync(join(family, 'files', name)), own.join(''), {
    targetFormat: 'woff2',
    variationAxes: { wght: { min: 400, max: 700 } },
  });
  writeFileSync(join(built, `own-${name}`), font);
  const codes = own.map((it) => `U+${it.codePointAt(0).toString(16)}`);
  rules.push(
    face.replace('files/', 'own-').replace(/unicode-range:[^;]+/, `unicode-range: ${codes}`),
  );
}
writeFileSync(join(built, 'font.css'), rules.join('\n'));
