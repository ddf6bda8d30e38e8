// One exercise on the screen: its picture, and its questions one after another.
import type { ComponentChildren, VNode } from 'preact';
import { useContext, useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { plainText, say, short, type Text } from '../engine/narration/text.ts';
import { ContingencyTable, typedSides } from '../labs/compare/ContingencyTable.tsx';
import { useJob } from '../labs/kit/job.ts';
import { LabStage } from '../labs/kit/LabStage.tsx';
import { type Network, positionsOf } from '../session/network.ts';
import { paintingOf, writePainting } from '../state/painting.ts';
import type { Placement } from '../state/state.ts';
import { Blocks } from '../views/opened/SheetView.tsx';
import { Prose } from '../views/Prose.tsx';
import { SpotlightContext } from '../views/spotlight.ts';
import { type Canvas, Choices, NumberInput, PaintingInput, Several } from './Inputs.tsx';
import { type Instance, type Row, SKIPPED } from './model.ts';
import { usePicking } from './picking.ts';

export function answerText({ input, answer }: Row): Text {
  if (answer === undefined || answer === SKIPPED) return ['no answer'];
  if (!('options' in input)) return [answer];
  return answer
    .split(',')
    .flatMap((value, at) => [
      at > 0 ? ', ' : '',
      ...(input.options.find((it) => it.value === value)?.label ?? [value]),
    ]);
}

/** Such as “1–2”, or with a weight “1–2: 3”. */
function edgesOf({ edges: { ends, weights }, labels }: Network): string[] {
  return Array.from({ length: ends.length / 2 }, (_, it) => {
    const name = `${labels[ends[2 * it]]}–${labels[ends[2 * it + 1]]}`;
    return weights.length > 0 ? `${name}: ${short(weights[it], 6)}` : name;
  });
}

/** The graph of a question, whose nodes can be dragged apart. */
function Picture({
  network,
  row,
  ...gestures
}: { network: Network; row: Row } & Pick<
  Parameters<typeof LabStage>[0],
  'brush' | 'onNode' | 'onEdge'
>): VNode | null {
  const [moved, setMoved] = useState(network.positions);
  const layers = useMemo(
    () => ({
      subject: row.subject && { selection: row.subject, ringed: [0, 1] },
      nodeTags: row.tags,
      edgeTags: new Map(
        [...network.edges.weights.entries()].map(([edge, weight]) => [edge, short(weight, 4)]),
      ),
    }),
    [row.subject, row.tags],
  );
  const shift = (shifts: Placement[]): void =>
    setMoved((now) =>
      positionsOf(
        { ...network, positions: now },
        shifts.map(([node, dx, dy]) => [node, now[2 * node] + dx, now[2 * node + 1] + dy]),
      ),
    );
  const edges = edgesOf(network).filter((_, it) => !row.frame?.removed[it]);
  return row.frame ? (
    <LabStage
      network={network}
      frame={row.frame}
      positions={moved}
      layers={layers}
      {...gestures}
      edgeAction="Choose"
      onShift={shift}
      label={[
        edges.length > 0 && `A graph with the edges ${edges.join(', ')}`,
        ...Array.from(row.tags ?? [], ([node, tag]) => `${network.labels[node]} has ${tag}`),
      ]
        .filter(Boolean)
        .join('; ')}
    />
  ) : null;
}

function Feedback({ row }: { row: Row }): VNode {
  const { isRight, feedback = [], key, answer } = row;
  const verdict = isRight ? 'Right.' : answer === SKIPPED ? '' : 'Not quite.';
  return (
    <p class={isRight ? 'verdict right' : 'verdict'} role="status">
      <strong>{verdict}</strong>{' '}
      <Prose
        text={
          isRight
            ? say`${answerText(row)}. ${feedback}`
            : say`${answer === SKIPPED ? [] : say`You said ${answerText(row)}. `}${feedback} The answer is ${key}.`
        }
      />
    </p>
  );
}

interface Props {
  instance: Instance;
  answers: string[];
  /** Practice judges each answer at once. Homework says nothing. */
  givesFeedback: boolean;
  toolbar: ComponentChildren;
  /** What is offered once every question is answered. */
  onward: ComponentChildren;
  onAnswers(answers: string[]): void;
}

export function Worksheet({
  instance,
  answers,
  givesFeedback,
  toolbar,
  onward,
  onAnswers,
}: Props): VNode {
  const job = useJob(undefined, (api) => api.workExercise(instance, answers), [answers.join('_')]);
  const { rows = [], count = 0 } = job.value ?? {};
  const network = useMemo(() => job.value?.network, [job.value === undefined]);
  // After an answer, its question stays on the screen with the feedback.
  const [lingering, setLingering] = useState<number>();
  const at = Math.min(lingering ?? Infinity, rows.length - 1);
  const row: Row | undefined = rows[at];
  const isOpen = row?.answer === undefined;

  const [canvas, setCanvas] = useState<Canvas>({
    painting: answers[0] === SKIPPED ? '' : (answers[0] ?? ''),
    colour: 0,
  });
  const paints = row?.input.kind === 'painting';
  const nodeCount = network?.ids.length ?? 0;
  const slots = (): Uint32Array => paintingOf(canvas.painting.padEnd(nodeCount, '-'), nodeCount);
  const painted = useJob(network, paints ? (api) => api.paint(slots()) : undefined, [
    canvas.painting,
  ]).value;
  const paint = (nodes: number[]): void =>
    setCanvas({
      ...canvas,
      painting:
        writePainting(slots().map((slot, node) => (nodes.includes(node) ? canvas.colour : slot))) ??
        '',
    });

  const spotlight = useContext(SpotlightContext);
  const column = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    spotlight.clear();
    // The button that was pressed is gone, and the keyboard must not start again from the top.
    if (document.activeElement === document.body)
      column.current?.querySelector<HTMLElement>('.primary, h2')?.focus({ preventScroll: true });
  }, [at, isOpen]);

  // Homework takes what has been entered when its question is left.
  const typed = useRef<string>(undefined);
  const handIn = useRef(() => {});
  handIn.current = () => {
    const draft =
      paints && isOpen && canvas.painting.length === nodeCount ? canvas.painting : typed.current;
    if (draft && !givesFeedback) onAnswers([...answers, draft]);
  };
  useLayoutEffect(() => () => handIn.current(), []);

  const onAnswer = (answer: string): void => {
    if (job.isBusy) return;
    typed.current = undefined;
    setLingering(givesFeedback ? at : undefined);
    onAnswers([...answers.slice(0, at), answer]);
  };
  const backTo = (index: number): void => {
    setLingering(undefined);
    onAnswers(answers.slice(0, index));
  };
  const { chosen, toggle, picksNodes, picksEdges, pick, marked } = usePicking(
    row,
    network,
    givesFeedback,
    onAnswer,
  );
  const action = givesFeedback ? 'Check' : 'Answer';
  const isLast = at === count - 1;
  return (
    <div class="explorer lab worksheet" aria-busy={job.isBusy}>
      <section class="stage-panel" aria-label="Stage">
        <div class="toolbar">{toolbar}</div>
        <div class="pictures">
          {job.error && (
            <div class="empty">
              <p class="refusal" role="alert">
                {job.error}
              </p>
            </div>
          )}
          {row && network && (
            <Picture
              network={network}
              row={paints && painted ? { ...row, frame: painted } : (marked ?? row)}
              brush={paints && isOpen ? { slot: canvas.colour, paint } : undefined}
              onNode={picksNodes ? (node, isSecond) => !isSecond && pick([node]) : undefined}
              onEdge={picksEdges ? pick : undefined}
            />
          )}
          {row?.table && <ContingencyTable table={row.table} sides={typedSides} />}
        </div>
      </section>
      <aside class="sidebar" aria-label="Question" ref={column}>
        {row && (
          <div class="question-sheet">
            {count > 1 && (
              <ol class="pips" aria-label={`Question ${at + 1} of ${count}`}>
                {Array.from({ length: count }, (_, it) => {
                  const mark =
                    rows[it]?.answer === undefined
                      ? ''
                      : !givesFeedback
                        ? 'done'
                        : rows[it].isRight
                          ? 'right'
                          : 'wrong';
                  return (
                    <li key={it}>
                      <button
                        type="button"
                        class={mark}
                        aria-current={it === at}
                        aria-label={`Question ${it + 1}${mark && `: ${mark}`}`}
                        disabled={!rows[it]}
                        onClick={() => {
                          if (it === at) return;
                          handIn.current();
                          typed.current = undefined;
                          setLingering(it);
                        }}
                      >
                        {{ right: '✓', wrong: '✗' }[mark as string] ?? it + 1}
                      </button>
                    </li>
                  );
                })}
              </ol>
            )}
            <h2 tabIndex={-1}>
              <Prose text={row.prompt} />
            </h2>
            {isOpen && (
              <p class="hint">
                {plainText(row.rules)}
                {picksEdges && ' You can click an edge in the picture.'}
                {picksNodes && ' You can click a node in the picture.'}
              </p>
            )}
            {isOpen && network && network.edges.weights.length > 0 && (
              <details class="hint">
                <summary>List the edges and their weights</summary>
                <ul>
                  {edgesOf(network).map((it) => (
                    <li key={it}>{it}</li>
                  ))}
                </ul>
              </details>
            )}
            {isOpen && row.input.kind === 'choice' && (
              <Choices options={row.input.options} onAnswer={onAnswer} />
            )}
            {isOpen && row.input.kind === 'number' && (
              <NumberInput
                onDraft={(it) => {
                  typed.current = it;
                }}
                key={at}
                action={action}
                onAnswer={onAnswer}
              />
            )}
            {isOpen && row.input.kind === 'several' && (
              <Several {...row.input} {...{ chosen, action, onAnswer }} onToggle={toggle} />
            )}
            {isOpen && paints && (
              <PaintingInput
                {...{ canvas, nodeCount, action, onAnswer }}
                modularity={painted?.modularity}
                onChange={setCanvas}
              />
            )}
            {!isOpen &&
              (givesFeedback ? (
                <Feedback row={row} />
              ) : (
                <p class="verdict done" role="status">
                  Your answer: <Prose text={answerText(row)} />
                </p>
              ))}
            <div class="row">
              {!isOpen &&
                (isLast ? (
                  onward
                ) : (
                  <button
                    type="button"
                    class="primary"
                    onClick={() => setLingering(at + 1 < answers.length ? at + 1 : undefined)}
                  >
                    Next question
                  </button>
                ))}
              {!isOpen && (
                <button
                  type="button"
                  class="quiet"
                  title={
                    at + 1 < answers.length
                      ? 'The later answers depend on it, and are cleared'
                      : undefined
                  }
                  onClick={() => backTo(at)}
                >
                  {givesFeedback ? 'Try again' : 'Change'}
                  {at + 1 < answers.length && ' from here'}
                </button>
              )}
              {isOpen && (
                <button type="button" class="link small" onClick={() => onAnswer(SKIPPED)}>
                  {givesFeedback ? 'Show the solution' : 'Leave it blank'}
                </button>
              )}
              {givesFeedback && !isOpen && isLast && count > 1 && (
                <span class="hint">
                  {rows.filter((it) => it.isRight).length} of {count} right
                </span>
              )}
            </div>
            {givesFeedback && !isOpen && <Blocks blocks={row.solution} />}
          </div>
        )}
      </aside>
    </div>
  );
}
