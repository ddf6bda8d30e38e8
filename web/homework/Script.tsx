import type { VNode } from 'preact';
import { exercises } from '../practice/catalogue.ts';
import type { Worked } from '../practice/jobs.ts';
import { answerText } from '../practice/Worksheet.tsx';
import { Prose } from '../views/Prose.tsx';
import type { Task } from './formats.ts';

/** Every question of one student with its right answers, and their own if they are `marked`. */
export function Script({
  tasks,
  sheets,
  isMarked,
}: {
  tasks: Task[];
  sheets: Worked[];
  isMarked?: boolean;
}): VNode {
  return (
    <table class="table script">
      <thead>
        <tr>
          <th scope="col">Exercise</th>
          <th scope="col">Question</th>
          {isMarked && <th scope="col">Answer</th>}
          <th scope="col">Accepted</th>
        </tr>
      </thead>
      {sheets.map(({ rows }, task) => (
        <tbody key={task}>
          {rows.map((row, at) => (
            <tr key={at}>
              {at === 0 && (
                <th scope="rowgroup" rowSpan={rows.length}>
                  {task + 1}. {exercises[tasks[task].exercise].title}
                </th>
              )}
              <td>
                <Prose text={row.prompt} inert />
              </td>
              {isMarked && (
                <td class={row.isRight ? 'right' : 'wrong'}>
                  {row.isRight ? '✓' : '✗'} <Prose text={answerText(row)} inert />
                </td>
              )}
              <td>
                <Prose text={row.key} inert />
              </td>
            </tr>
          ))}
        </tbody>
      ))}
    </table>
  );
}
