// The ways in which a question is answered.
import type { VNode } from 'preact';
import { useContext, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { slotColour } from '../draw/palette.ts';
import { letter } from '../engine/narration/names.ts';
import { fixed, plainText } from '../engine/narration/text.ts';
import { Prose } from '../views/Prose.tsx';
import { SpotlightContext } from '../views/spotlight.ts';
import type { Option } from './model.ts';
import { readNumber } from './numbers.ts';

const COLOURS = 6;

interface Props {
  onAnswer(answer: string): void;
}

export function Choices({ options, onAnswer }: Props & { options: Option[] }): VNode {
  const spotlight = useContext(SpotlightContext);
  return (
    <ul class="choices-given" aria-label="Answers">
      {options.map(({ value, label, selects }) => (
        <li key={value}>
          {/* The second click of a double click would answer the next question. */}
          <button
            type="button"
            class="outlined"
            aria-label={plainText(label)}
            onClick={(event) => event.detail < 2 && onAnswer(value)}
            {...spotlight.follows(selects)}
          >
            <span>
              <Prose text={label} inert />
            </span>
          </button>
        </li>
      ))}
    </ul>
  );
}

export function NumberInput({
  action,
  onAnswer,
  onDraft,
}: Props & { action: string; onDraft(answer?: string): void }): VNode {
  const field = useRef<HTMLInputElement>(null);
  const [isRefused, setRefused] = useState(false);
  useLayoutEffect(() => field.current?.focus({ preventScroll: true }), []);
  const submit = (event: Event): void => {
    event.preventDefault();
    const text = field.current?.value.trim() ?? '';
    if (readNumber(text) === undefined) setRefused(true);
    else onAnswer(text);
  };
  return (
    <form class="row typed-answer" onSubmit={submit}>
      <input
        ref={field}
        aria-label="Your answer"
        autocomplete="off"
        maxLength={40}
        onInput={({ currentTarget: { value } }) => {
          setRefused(false);
          onDraft(readNumber(value) === undefined ? undefined : value.trim());
        }}
      />
      <button type="submit" class="primary">
        {action}
      </button>
      {isRefused && (
        <p class="refusal" role="alert">
          Type one number, such as 0.357 or 5/14.
        </p>
      )}
    </form>
  );
}

export interface Canvas {
  painting: string;
  colour: number;
}

interface PaintingProps extends Props {
  canvas: Canvas;
  nodeCount: number;
  modularity?: number;
  action: string;
  onChange(canvas: Canvas): void;
}

/** The letters are the same painting, for a keyboard. */
export function PaintingInput({
  canvas,
  nodeCount,
  modularity,
  action,
  onChange,
  onAnswer,
}: PaintingProps): VNode {
  const { painting, colour } = canvas;
  return (
    <>
      <div class="palette">
        <fieldset aria-label="Colour">
          {Array.from({ length: COLOURS }, (_, slot) => (
            <button
              type="button"
              key={slot}
              class="colour"
              style={{ '--colour': slotColour(slot) }}
              aria-pressed={slot === colour}
              onClick={() => onChange({ painting, colour: slot })}
            >
              {letter(slot)}
            </button>
          ))}
        </fieldset>
      </div>
      <label class="field">
        <span>Or type a letter for each node, in order</span>
        <input
          value={painting}
          spellcheck={false}
          maxLength={nodeCount}
          onInput={(event) =>
            onChange({
              colour,
              painting: event.currentTarget.value.toUpperCase().replace(/[^A-Z-]/g, ''),
            })
          }
        />
      </label>
      <div class="row">
        <button
          type="button"
          class="primary"
          disabled={painting.length !== nodeCount}
          onClick={() => onAnswer(painting)}
        >
          {action}
        </button>
        <strong role="status">
          {modularity === undefined ? '' : `Your Q: ${fixed(modularity)}`}
        </strong>
      </div>
    </>
  );
}

interface SeveralProps extends Props {
  options: Option[];
  count: number;
  chosen: string[];
  action: string;
  onToggle(value: string): void;
}

export function Several({
  options,
  count,
  chosen,
  action,
  onToggle,
  onAnswer,
}: SeveralProps): VNode {
  const spotlight = useContext(SpotlightContext);
  return (
    <>
      <ul class="chips" aria-label="Answers">
        {options.map(({ value, label, selects }) => (
          <li key={value}>
            <button
              type="button"
              aria-pressed={chosen.includes(value)}
              onClick={() => onToggle(value)}
              {...spotlight.follows(selects)}
            >
              {plainText(label)}
            </button>
          </li>
        ))}
      </ul>
      <div class="row">
        <button
          type="button"
          class="primary"
          disabled={chosen.length !== count}
          onClick={() => onAnswer(chosen.join())}
        >
          {action}
        </button>
        <span class="hint">
          {chosen.length} of {count} chosen
        </span>
      </div>
    </>
  );
}
