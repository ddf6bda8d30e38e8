import type { VNode } from 'preact';
import { IconButton } from '../controls/Icon.tsx';
import { Menu } from '../controls/Popover.tsx';
import { groups } from '../engine/methods/distances.ts';
import { modularityTerm } from '../engine/narration/caption.ts';
import { fixed, short, whole } from '../engine/narration/text.ts';
import { SPEEDS } from '../state/state.ts';
import { asked, update } from '../state/store.ts';
import { Curve, isLedBy, measureAt } from '../views/Curve.tsx';
import { Prose } from '../views/Prose.tsx';
import type { Current } from './current.ts';
import { isPlaying, jump, stepBy, stepSize, togglePlay } from './player.ts';

/** The player's buttons, Q, and the curve that scrubs. */
export function Transport({
  current: { recording, frame, method, context },
}: {
  current: Current;
}): VNode {
  const { outline, trace, baseline, spec } = recording;
  const { speed } = asked;
  const { resolution, overrides = [] } = spec.options;
  const [isFirst, isLast] = [frame.step === 0, frame.step === outline.stepCount];
  const total =
    whole(outline.expectedSteps ?? outline.stepCount) +
    (outline.expectedSteps === undefined ? '+' : '');
  const isOwn =
    frame.modularity === undefined
      ? method.measure !== undefined
      : isLedBy(method.measure, outline);
  const sizes = method.stepSizes.map(({ name }) => ({
    title: `by ${name}`,
    isCurrent: name === stepSize.value.name,
    choose: () => update({ by: name }),
  }));
  const speeds = SPEEDS.map((it) => ({
    title: `${it}×`,
    isCurrent: it === speed,
    choose: () => update({ speed: it }),
  }));
  return (
    <footer class="transport">
      <div class="player">
        <div class="buttons">
          <IconButton
            class="round"
            icon="first"
            label="Go to the start"
            isSpent={isFirst}
            onClick={() => jump(0)}
          />
          <IconButton
            class="round"
            icon="back"
            label="Step back"
            isSpent={isFirst}
            onClick={() => stepBy(-1)}
          />
          <IconButton
            class="round play"
            icon={isPlaying.value ? 'pause' : 'play'}
            label={isPlaying.value ? 'Pause' : 'Play'}
            onClick={togglePlay}
          />
          <IconButton
            class="round"
            icon="forward"
            label="Step forward"
            isSpent={isLast}
            onClick={() => stepBy(1)}
          />
          <IconButton
            class="round"
            icon="last"
            label="Go to the end"
            isSpent={isLast}
            onClick={() => jump('end')}
          />
        </div>
        <div class="pace">
          <span class="position" style={{ minWidth: `${6 + 1.8 * total.length}ch` }}>
            Step {whole(frame.step)} of {total}
          </span>
          {sizes.length > 1 && (
            <Menu label="Step size" face={`by ${stepSize.value.name}`} items={sizes} />
          )}
          <Menu label="Speed" face={`${speed}×`} items={speeds} />
        </div>
      </div>
      <div class="score">
        <span>
          {isOwn
            ? method.measure?.name
            : resolution === undefined
              ? 'Modularity Q'
              : `Q at γ = ${short(resolution)}`}
        </span>
        <strong>
          {isOwn ? (
            (method.measure?.leads ? fixed : short)(measureAt(outline, frame.step), 4)
          ) : frame.modularity === undefined ? (
            <small>undefined</small>
          ) : (
            <Prose text={[modularityTerm(frame.modularity)]} />
          )}
        </strong>
        <span>{method.tally?.(context) ?? groups(frame.sizes.length, context)}</span>
      </div>
      <Curve
        outline={outline}
        isComplete={trace.complete}
        hidesFuture={asked.hide.includes('future')}
        step={frame.step}
        measure={method.measure}
        baseline={baseline}
        forks={overrides.map((it) => it.step)}
        onSeek={jump}
      />
    </footer>
  );
}
