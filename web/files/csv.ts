export type Cell = string | number | undefined;

/** Text that a spreadsheet would take for a formula gets an apostrophe. The mark tells Excel that it is UTF-8. */
export function csvOf(rows: Cell[][]): Blob {
  const cell = (value: Cell = ''): string => {
    const text = typeof value === 'string' ? value.replace(/^[=+\-@\t\r]/, "'$&") : String(value);
    return /[",;\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
  };
  const text = rows.map((row) => `${row.map(cell).join()}\r\n`).join('');
  return new Blob([/[^\t-~]/.test(text) ? '\ufeff' : '', text], { type: 'text/csv' });
}
