import type { VNode } from 'preact';
import { Field } from '../controls/Field.tsx';
import { short } from '../engine/narration/text.ts';
import type { Preview, ReadOptions } from '../engine/types.ts';

type Layout = Exclude<Preview['layout'], undefined | 'points'>;

const LAYOUTS: Record<Layout, string> = {
  edges: 'a list of edges',
  matrix: 'a matrix',
  lists: 'lists of neighbours',
  chains: 'nodes joined by dashes',
  'two-mode': 'a two-mode table',
};
const layouts = Object.keys(LAYOUTS) as Layout[];

interface Props {
  preview: Preview;
  options: ReadOptions;
  onChange(change: ReadOptions): void;
}

interface ChoiceProps {
  label: string;
  names: string[];
  /** −1 is the entry for none, where there is one. */
  chosen: number;
  none?: string;
  onChoose(index: number): void;
}

function Choice({ label, names, chosen, none, onChoose }: ChoiceProps): VNode {
  return (
    <label class="field">
      <span>{label}</span>
      <select value={chosen} onChange={(event) => onChoose(Number(event.currentTarget.value))}>
        {none && <option value={-1}>{none}</option>}
        {names.map((name, index) => (
          <option key={index} value={index}>
            {name}
          </option>
        ))}
      </select>
    </label>
  );
}

function Rows({
  preview: { rows, hasHeader, layout, ends, weight },
}: Pick<Props, 'preview'>): VNode {
  const width = Math.max(...rows.map((row) => row.length));
  const isUsed = (column: number): boolean =>
    layout !== 'edges' || column === weight || Boolean(ends?.includes(column));
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a region that scrolls must take the focus.
    <section class="rows" aria-label="The first rows" tabIndex={0}>
      <table>
        <tbody>
          {rows.map((row, index) => (
            <tr key={index} class={index === 0 && hasHeader ? 'header' : ''}>
              {Array.from({ length: width }, (_, column) => (
                <td key={column} class={isUsed(column) ? 'used' : ''}>
                  {row[column]}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}

function Thinning({ preview: { weightRange }, options, onChange }: Props): VNode | null {
  if (!weightRange) return null;
  const commit =
    (name: 'threshold' | 'strongest') =>
    (text: string): string | undefined => {
      const value = text === '' ? undefined : Number(text);
      if (
        name === 'strongest' &&
        value !== undefined &&
        !(Number.isInteger(value) && value > 0 && value < 1e9)
      )
        return 'It must be a whole number from 1.';
      onChange({ [name]: value });
      return undefined;
    };
  return (
    <fieldset class="fields">
      <legend>
        Thin it{' '}
        <span class="hint">
          Weights run from {short(weightRange[0], 3)} to {short(weightRange[1], 3)}.
        </span>
      </legend>
      <label class="field" for="threshold">
        <span>Keep weights from</span>
        <Field
          id="threshold"
          type="number"
          step="any"
          placeholder="any"
          value={options.threshold}
          onCommit={commit('threshold')}
        />
      </label>
      <label class="field" for="strongest">
        <span>Keep each node’s strongest</span>
        <Field
          id="strongest"
          type="number"
          min={1}
          placeholder="all"
          value={options.strongest}
          onCommit={commit('strongest')}
        />
      </label>
    </fieldset>
  );
}

/** The first rows of a file, and what can be changed about how it is read. */
export function ReadingForm(props: Props): VNode {
  const { preview, onChange } = props;
  const { layout, rows, columns, ends, weight, hasHeader, sheets, sheet } = preview;
  const afresh = { source: undefined, target: undefined, weight: undefined };
  const chooseEnd = (end: number, column: number): void => {
    const [source, target] =
      ends?.map((it, side) => (side === end ? column : it === column ? ends[end] : it)) ?? [];
    onChange({ source, target, ...(column === weight && { weight: false }) });
  };
  return (
    <>
      {rows.length > 0 && <Rows preview={preview} />}
      <div class="fields">
        {sheets.length > 1 && (
          <Choice
            label="Sheet"
            names={sheets}
            chosen={sheet}
            onChoose={(it) =>
              onChange({ ...afresh, header: undefined, layout: undefined, sheet: it })
            }
          />
        )}
        {layout && (
          <>
            <Choice
              label="The table is"
              names={Object.values(LAYOUTS)}
              chosen={(layouts as string[]).indexOf(layout)}
              onChoose={(it) => onChange({ ...afresh, header: undefined, layout: layouts[it] })}
            />
            <Choice
              label="Its first row is"
              names={['data', 'a header']}
              chosen={Number(hasHeader)}
              onChoose={(it) => onChange({ header: it === 1 })}
            />
          </>
        )}
      </div>
      <div class="fields">
        {ends?.map((column, end) => (
          <Choice
            key={end}
            label={end ? 'To' : 'From'}
            names={columns}
            chosen={column}
            onChoose={(it) => chooseEnd(end, it)}
          />
        ))}
        {columns.length > (ends ? 2 : 0) && (
          <Choice
            label="Weight"
            none="none"
            names={columns}
            chosen={weight ?? -1}
            onChoose={(it) => onChange({ weight: it < 0 ? false : ends ? it : columns[it] })}
          />
        )}
        <Choice
          label="Edges go"
          names={['both ways', 'one way']}
          chosen={Number(preview.directed)}
          onChoose={(it) => onChange({ directed: it === 1 })}
        />
      </div>
      <Thinning {...props} />
    </>
  );
}
