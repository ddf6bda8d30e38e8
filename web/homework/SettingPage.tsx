// Setting homework. The page's own link holds the form, so a reload or a bookmark loses nothing.
import { sum } from 'd3-array';
import type { VNode } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import { IconButton } from '../controls/Icon.tsx';
import { LinkField, MAX_LINK_LENGTH } from '../controls/LinkField.tsx';
import { Menu, type MenuItem } from '../controls/Popover.tsx';
import { NumberField } from '../controls/SettingField.tsx';
import { clipped } from '../engine/narration/names.ts';
import { counted } from '../engine/narration/text.ts';
import { between } from '../engine/options.ts';
import { type ExerciseName, exercises, LEVELS, MAX_OWN } from '../practice/catalogue.ts';
import { asArranged } from '../session/networks.ts';
import { type SavedGraph, save, toJson } from '../session/saved-graph.ts';
import { shown } from '../session/session.ts';
import { pageAddress } from '../state/address.ts';
import { openPage, state, update } from '../state/store.ts';
import { AnswerKey } from './AnswerKey.tsx';
import { type Homework, MAX_MARKS, MAX_TASKS, packHomework, type Task } from './formats.ts';
import { useHomework } from './useHomework.ts';

const DEFAULT_MARKS = 5;

/** The form waits here while its author fetches a graph from the explorer. */
let unfinished: string | undefined;

/** The explorer's graph without its attributes, if it can be worked by hand. */
function explorersGraph(): SavedGraph | undefined {
  const network = shown.value?.recording.network;
  const { ends = [] } = network?.edges ?? {};
  const hasLink = Array.from(ends).some((end, at) => end !== ends[at ^ 1]);
  if (!network || !hasLink || network.ids.length > MAX_OWN.nodes || ends.length > 2 * MAX_OWN.edges)
    return undefined;
  return JSON.parse(
    toJson(save({ ...asArranged(network, state.value.moved), attributes: [], notes: [] })),
  );
}

function TaskRow({
  homework,
  at,
  onChange,
}: {
  homework: Homework;
  at: number;
  onChange(changes: Partial<Homework>): void;
}): VNode {
  const { tasks } = homework;
  const { exercise, level, marks, isOnGraph } = tasks[at];
  const { title, sizes, takesGraph } = exercises[exercise];
  const others = tasks.some((it, other) => it.isOnGraph && other !== at);
  // One homework has one graph of its own.
  const graph = others || isOnGraph ? homework.graph : explorersGraph();
  const change = (changes: Partial<Task>): void =>
    onChange({
      tasks: tasks.with(at, { ...tasks[at], ...changes }),
      graph: graph ?? homework.graph,
    });
  const items: MenuItem[] = LEVELS.map((it) => ({
    title: sizes[it - 1],
    isCurrent: !isOnGraph && it === level,
    choose: () => change({ level: it, isOnGraph: undefined }),
  }));
  if (takesGraph && graph)
    items.push({
      title: clipped(graph.title),
      about: 'Your own graph',
      isCurrent: isOnGraph,
      choose: () => change({ isOnGraph: true }),
    });
  return (
    <li class="task">
      <strong>
        {at + 1}. {title}
      </strong>
      <span class="spacer" />
      <Menu
        class="outlined"
        label={`Size of ${title}`}
        face={isOnGraph && graph ? clipped(graph.title) : sizes[level - 1]}
        items={items}
      />
      <NumberField
        setting={{
          name: 'marks',
          label: `Marks for ${title}`,
          initial: DEFAULT_MARKS,
          ...between(0, MAX_MARKS),
        }}
        value={marks}
        onChange={(it) => change({ marks: it as number })}
      />
      <span class="hint">marks</span>
      <IconButton
        icon="close"
        label={`Remove ${title}`}
        onClick={() => onChange({ tasks: tasks.toSpliced(at, 1) })}
      />
    </li>
  );
}

export function SettingPage(): VNode {
  const blank = useMemo(
    (): Homework => ({ title: 'Homework', seed: Math.floor(Math.random() * 1e9), tasks: [] }),
    [],
  );
  const { homework = blank, error } = useHomework();
  const { title, tasks } = homework;
  useLayoutEffect(() => {
    if (!state.peek().homework && unfinished) update({ homework: unfinished });
  }, []);
  const change = (changes: Partial<Homework>): void => {
    const next = { ...homework, ...changes };
    unfinished = packHomework({
      ...next,
      graph: next.tasks.some((it) => it.isOnGraph) ? next.graph : undefined,
    });
    update({ homework: unfinished });
  };
  const additions = (Object.keys(exercises) as ExerciseName[]).map((exercise) => ({
    ...exercises[exercise],
    choose: () => change({ tasks: [...tasks, { exercise, level: 2, marks: DEFAULT_MARKS }] }),
  }));
  const link = `${pageAddress()}#homework=${state.value.homework}`;
  return (
    <div class="page narrow">
      <h2>Set homework</h2>
      {error && (
        <p class="refusal" role="alert">
          {error}
        </p>
      )}
      <p class="caution">
        <strong>This is not for exams.</strong> A static site cannot keep answers secret: the code
        that marks them is in every student’s browser.
      </p>
      <label class="field">
        <span>Title</span>
        <input
          value={title}
          maxLength={100}
          onInput={(event) => change({ title: event.currentTarget.value })}
        />
      </label>
      <ol class="tasks">
        {tasks.map((_, at) => (
          <TaskRow key={at} homework={homework} at={at} onChange={change} />
        ))}
      </ol>
      <div class="row">
        {tasks.length < MAX_TASKS && (
          <Menu class="outlined" face="Add an exercise" items={additions} />
        )}
        <span class="spacer" />
        {tasks.length > 0 && (
          <strong>
            {counted(
              sum(tasks, (it) => it.marks),
              'mark',
            )}{' '}
            in all
          </strong>
        )}
      </div>
      <p class="hint">
        For a graph of your own, with up to {MAX_OWN.nodes} nodes and {MAX_OWN.edges} edges, open or
        draw it in the explorer first. It is then among the sizes. Each student gets their own first
        step, order, partition or edge, but later answers may be the same. Try the link to see how
        long it takes.
      </p>
      {tasks.length > 0 && (
        <>
          <h2>The students’ link</h2>
          <LinkField label="The students’ link" link={link} />
          {link.length > MAX_LINK_LENGTH && (
            <p class="refusal">
              This link is so long that mail programs may cut it. Shorten the names in your graph.
            </p>
          )}
          <p class="hint">
            Students hand in a file each. Drop them all on{' '}
            <button type="button" class="link" onClick={() => openPage('marks')}>
              the marking page
            </button>
            . Bookmark this page to come back to the key.
          </p>
          <h2>The answer key</h2>
          <AnswerKey homework={homework} />
        </>
      )}
    </div>
  );
}
