import type { VNode } from 'preact';
import { useContext, useMemo } from 'preact/hooks';
import { Scroll } from '../../controls/Scroll.tsx';
import { useExhibit } from '../../draw/exhibits.ts';
import { slotColour } from '../../draw/palette.ts';
import { tableExhibit } from '../../draw/table.ts';
import { clipped, NO_SLOT } from '../../engine/narration/names.ts';
import type { Selection } from '../../engine/narration/selection.ts';
import { whole } from '../../engine/narration/text.ts';
import type { Contingency, Phi } from '../../engine/types.ts';
import type { Heading } from '../../views/Grid.tsx';
import { SpotlightContext } from '../../views/spotlight.ts';
import { termText } from './sheets.ts';

const MAX_SHOWN = 24;

export interface Side {
  heading(group: number): Heading;
  /** Each item's group, where the items are nodes. */
  membership?: Uint32Array;
}

/** For a table that comes from no graph. */
export const typedSides = ['U', 'V'].map(
  (name): Side => ({ heading: (group) => ({ text: name + String(group + 1) }) }),
) as [Side, Side];

interface Props {
  table: Contingency;
  sides: [Side, Side];
  /** Shows φ of each count under it. */
  phi?: Phi;
  showsMatching?: boolean;
}

/** The largest groups, in the order of their colours, which puts the matched cells in a line. */
function shownOf(sizes: ArrayLike<number>, { heading }: Side): number[] {
  const largest = Array.from(sizes, (_, it) => it)
    .sort((a, b) => sizes[b] - sizes[a])
    .slice(0, MAX_SHOWN);
  return largest.sort(
    (a, b) => (heading(a).slot ?? NO_SLOT) - (heading(b).slot ?? NO_SLOT) || a - b,
  );
}

/** How many items of each column are in `rows`. */
function sharesOf({ cells, columns }: Contingency, rows: Set<number>): Float64Array {
  const shares = new Float64Array(columns.length);
  for (let at = 0; at < cells.length; at += 3)
    if (rows.has(cells[at])) shares[cells[at + 1]] += cells[at + 2];
  return shares;
}

export function hasRoomForTerms({ rows, columns }: Contingency): boolean {
  return rows.length <= 6 && columns.length <= 8;
}

function indexed(cells: Uint32Array): Map<string, number> {
  return new Map(
    Array.from({ length: cells.length / 3 }, (_, at) => [
      `${cells[3 * at]} ${cells[3 * at + 1]}`,
      at,
    ]),
  );
}

/** How many items each group of one side shares with each of the other. A cell lights its nodes. */
export function ContingencyTable({ table, sides, phi, showsMatching }: Props): VNode {
  const spotlight = useContext(SpotlightContext);
  const { rows, columns, filled, matched } = useMemo(() => {
    const rows = shownOf(table.rows, sides[0]);
    const columns = shownOf(sharesOf(table, new Set(rows)), sides[1]);
    return { rows, columns, filled: indexed(table.cells), matched: indexed(table.matched) };
  }, [table]);
  const terms = phi && hasRoomForTerms(table) ? table[phi] : undefined;
  const countAt = (row: number, column: number): number =>
    table.cells[3 * (filled.get(`${row} ${column}`) ?? -1) + 2] ?? 0;
  const names = (side: 0 | 1, groups: number[]): string[] =>
    groups.map((it) => clipped(sides[side].heading(it).text, 18));
  useExhibit(
    tableExhibit('Contingency table', [
      ['', ...names(1, columns), 'sum'],
      ...rows.map((row, at) => [
        names(0, rows)[at],
        ...columns.map((column) => whole(countAt(row, column))),
        whole(table.rows[row]),
      ]),
      ['sum', ...columns.map((it) => whole(table.columns[it])), whole(table.total)],
    ]),
  );

  const [a, b] = sides.map((it) => it.membership);
  const selectionOf = (row?: number, column?: number): Selection => ({
    groups: [
      {
        nodes: [...(a?.keys() ?? [])].filter(
          (node) => (row ?? a?.[node]) === a?.[node] && (column ?? b?.[node]) === b?.[node],
        ),
      },
    ],
    edges: 'inside',
  });
  const cell = (count: number, term: number | undefined, row?: number, column?: number): VNode => {
    const content = (
      <>
        {whole(count)}
        {terms && <small>{count > 0 ? termText(term ?? 0) : '\u00a0'}</small>}
      </>
    );
    if (!a || count === 0) return <span class={count === 0 ? 'nought' : ''}>{content}</span>;
    const point = (): void => spotlight.hover(selectionOf(row, column));
    return (
      <button
        type="button"
        onClick={() => spotlight.pin(selectionOf(row, column))}
        {...spotlight.follows(undefined)}
        onPointerMove={point}
        onFocusIn={point}
      >
        {content}
      </button>
    );
  };
  const heading = (side: 0 | 1, group: number): VNode => {
    const { text, slot } = sides[side].heading(group);
    return (
      <span
        class={slot === undefined ? '' : 'letter'}
        title={text}
        style={{ '--colour': slotColour(slot ?? NO_SLOT) }}
      >
        {clipped(text, side === 0 || columns.length < 6 ? 18 : columns.length < 10 ? 7 : 5)}
      </span>
    );
  };
  const isCut = rows.length < table.rows.length || columns.length < table.columns.length;
  return (
    <Scroll
      class={hasRoomForTerms(table) ? 'contingency' : 'contingency dense'}
      label="Contingency table"
    >
      <table>
        {isCut && (
          <caption class="hint">
            The largest of {whole(table.rows.length)} rows and {whole(table.columns.length)}{' '}
            columns. The measures use all.
          </caption>
        )}
        <thead>
          <tr>
            <td />
            {columns.map((column) => (
              <th scope="col" key={column}>
                {heading(1, column)}
              </th>
            ))}
            <th scope="col">sum</th>
          </tr>
        </thead>
        <tbody>
          {rows.map((row) => (
            <tr key={row}>
              <th scope="row">{heading(0, row)}</th>
              {columns.map((column) => (
                <td
                  key={column}
                  class={showsMatching && matched.has(`${row} ${column}`) ? 'matched' : ''}
                  style={{
                    '--share':
                      countAt(row, column) / Math.max(table.rows[row], table.columns[column], 1),
                  }}
                >
                  {cell(
                    countAt(row, column),
                    terms?.cells[filled.get(`${row} ${column}`) ?? -1],
                    row,
                    column,
                  )}
                </td>
              ))}
              <td class="margin">{cell(table.rows[row], terms?.rows[row], row)}</td>
            </tr>
          ))}
          <tr>
            <th scope="row">sum</th>
            {columns.map((column) => (
              <td key={column} class="margin">
                {cell(table.columns[column], terms?.columns[column], undefined, column)}
              </td>
            ))}
            <td class="margin">{cell(table.total, terms?.sums.whole)}</td>
          </tr>
        </tbody>
      </table>
    </Scroll>
  );
}
