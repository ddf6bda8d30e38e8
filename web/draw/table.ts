import type { Hung } from './exhibits.ts';
import { line } from './painter.ts';

const [ROW, MARGIN, SIZE, GAP] = [24, 16, 12.5, 22];
/** About the width of a character, which is all that is known before there is a painter. */
const ADVANCE = 7.4;

/** A table as a picture. The first row is its header; `words` are the columns that hold text. */
export function tableExhibit(name: string, rows: string[][], words: number[] = [0]): Hung {
  const widths = rows[0].map(
    (_, column) => GAP + ADVANCE * Math.max(...rows.map((row) => row[column]?.length ?? 0)),
  );
  const width = 2 * MARGIN + widths.reduce((sum, it) => sum + it);
  return {
    name,
    size: { width, height: MARGIN + ROW * rows.length },
    draw({ painter, colours }) {
      for (const [index, row] of rows.entries()) {
        const y = MARGIN + ROW * (index + 0.5);
        line(painter, [MARGIN, y + ROW / 2], [width - MARGIN, y + ROW / 2], {
          stroke: colours.rule,
        });
        let left = MARGIN;
        for (const [column, text] of row.entries()) {
          const isWords = words.includes(column);
          painter.text(text, left + (isWords ? 0 : widths[column] - GAP), y, {
            fill: index === 0 ? colours.muted : colours.ink,
            size: SIZE,
            weight: column === 0 ? 600 : 400,
            align: isWords ? 'left' : 'right',
          });
          left += widths[column];
        }
      }
      return false;
    },
  };
}
