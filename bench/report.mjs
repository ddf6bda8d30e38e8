export const median = (numbers) => numbers.toSorted((a, b) => a - b)[numbers.length >> 1];

export function printTable(title, header, rows) {
  const lines = [header, header.map((_, column) => (column ? '--:' : '---')), ...rows];
  console.log(`\n### ${title}\n\n${lines.map((cells) => `| ${cells.join(' | ')} |`).join('\n')}`);
}

export const ratio = (theirs, ours, goal) =>
  `${(theirs / ours).toFixed(1)}×${theirs / ours < goal ? ' (short)' : ''}`;
export const number = (value) => value.toLocaleString('en-US');

/** The medians of `rounds` turns. `theirs` gives an object of times. */
export async function inTurns(rounds, ours, theirs) {
  const all = [];
  for (let round = 0; round < rounds; round++)
    all.push({ ours: timed(() => ours(round)).milliseconds, ...(await theirs()) });
  return Object.fromEntries(
    Object.keys(all[0]).map((name) => [name, median(all.map((it) => it[name]))]),
  );
}

export function timed(method) {
  const start = performance.now();
  const membership = method();
  return { milliseconds: performance.now() - start, membership };
}
