import { groups, sum } from 'd3-array';
import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { Scroll } from '../controls/Scroll.tsx';
import { counted } from '../engine/narration/text.ts';
import { csvOf } from '../files/csv.ts';
import { offer } from '../files/exporting.ts';
import { exercises } from '../practice/catalogue.ts';
import { plainName } from './instances.ts';
import { type Marked, marked, receiveAnswers, refused, waiting } from './marking.ts';
import { Script } from './Script.tsx';

const byName = new Intl.Collator('en', { numeric: true }).compare;

function remarkOn(result: Marked, all: Marked[]): string {
  const hasTwin = all.some(
    (it) => it !== result && plainName(it.student) === plainName(result.student),
  );
  return [
    !result.isOwn && 'Not the exercises that this name gets.',
    hasTwin && 'Another file has this name.',
  ]
    .filter(Boolean)
    .join(' ');
}

/** Those who did one and the same homework. */
function Class({ results }: { results: Marked[] }): VNode {
  const [open, setOpen] = useState<Marked>();
  const { title, tasks } = results[0].homework;
  const headings = tasks.map(
    ({ exercise, marks }, at) => `${at + 1}. ${exercises[exercise].title} (${marks})`,
  );
  const total = `Total (${sum(tasks, (it) => it.marks)})`;
  const rows = results.toSorted((a, b) => byName(a.student, b.student));
  const download = (): void =>
    offer(
      csvOf([
        ['Student', ...headings, total, 'File', 'Remark'],
        ...rows.map((it) => [it.student, ...it.marks, it.total, it.file, remarkOn(it, rows)]),
        ...refused.value.map(({ file, reason }) => ['', ...tasks.map(() => ''), '', file, reason]),
      ]),
      `${title} marks`,
      '.csv',
    );
  return (
    <>
      <div class="row">
        <h2>{title || 'Homework'}</h2>
        <span class="hint">{counted(rows.length, 'file')}. Choose a name to see its answers.</span>
        <span class="spacer" />
        <button type="button" class="primary" onClick={download}>
          Save the marks as CSV
        </button>
      </div>
      <Scroll label={`Marks for ${title}, from ${rows[0].file}`}>
        <table class="table marks">
          <thead>
            <tr>
              {['Student', ...headings, total, 'File'].map((it) => (
                <th scope="col" key={it}>
                  {it}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.map((it, at) => (
              <tr key={at} class={it === open ? 'lit' : ''}>
                <th scope="row">
                  <button
                    type="button"
                    class="link"
                    aria-expanded={it === open}
                    onClick={() => setOpen(it === open ? undefined : it)}
                  >
                    {it.student}
                  </button>
                </th>
                {it.marks.map((mark, task) => (
                  <td key={task}>{mark}</td>
                ))}
                <td>
                  <strong>{it.total}</strong>
                </td>
                <td class="file">
                  <span class="hint">{it.file}</span>{' '}
                  <span class="wrong">{remarkOn(it, rows)}</span>
                </td>
              </tr>
            ))}
          </tbody>
        </table>
      </Scroll>
      {open && (
        <section
          ref={(it) => it?.scrollIntoView({ block: 'nearest' })}
          aria-label={`The answers of ${open.student}`}
        >
          <h3>{open.student}</h3>
          <Script tasks={tasks} sheets={open.sheets} isMarked />
        </section>
      )}
    </>
  );
}

export function MarkingPage(): VNode {
  const picker = useRef<HTMLInputElement>(null);
  const classes = groups(marked.value, (it) => JSON.stringify(it.homework));
  const pick = ({ currentTarget: input }: { currentTarget: HTMLInputElement }): void => {
    void receiveAnswers([...(input.files ?? [])]);
    input.value = '';
  };
  return (
    <div class="page">
      <h2>Mark homework</h2>
      <div class="drop-zone">
        <span role="status">
          {waiting.value > 0
            ? `Marking… ${counted(waiting.value, 'file')} to go`
            : 'Drop the students’ files here, all at once. They stay on this computer.'}
        </span>
        <button type="button" class="outlined" onClick={() => picker.current?.click()}>
          Choose files
        </button>
        <input
          ref={picker}
          type="file"
          multiple
          hidden
          aria-label="Students’ files"
          onChange={pick}
        />
      </div>
      {refused.value.length > 0 && (
        <div class="refusal" role="alert">
          <strong>{counted(refused.value.length, 'file')} could not be marked</strong>
          <ul>
            {refused.value.map(({ file, reason }) => (
              <li key={file}>
                {file}: {reason}
              </li>
            ))}
          </ul>
        </div>
      )}
      {classes.length > 1 && (
        <p class="caution">
          These files are of {classes.length} homeworks, which differ in their exercises, marks or
          link.
        </p>
      )}
      {classes.map(([key, results]) => (
        <Class key={key} results={results} />
      ))}
    </div>
  );
}
