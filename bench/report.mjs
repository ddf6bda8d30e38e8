export const median = (numbers) => numbers.toSorted((a, b) => a - b)[numbers.length >> 1];

export function printTable(title, header, rows) {
  const lines = [header, header.map((_, column) => (column ? '--:' : '---')), ...rows];
  console.log(`\n### ${title}\n\n${lines.map((cells) => `| ${cells.join(' | ')} |`).join('\n')}`);
}
