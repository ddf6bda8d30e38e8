import type { VNode } from 'preact';
import { IconButton } from '../controls/Icon.tsx';
import { type ExerciseName, exercises } from '../practice/catalogue.ts';
import type { Bookmark } from '../state/state.ts';
import { openPage } from '../state/store.ts';
import { beside, momentAt } from './bookmark.ts';
import { Markdown } from './Markdown.tsx';
import { turn } from './navigation.ts';
import { lessonOf } from './shelf.ts';

/** The scene's words, with the answer once it has been asked for. */
export function SceneNote({ at }: { at: Bookmark }): VNode {
  const { scene, beat } = momentAt(at);
  return (
    <section class="scene" aria-label="Scene" aria-live="polite">
      <h2>{scene.title.replaceAll("'", '’')}</h2>
      <Markdown text={beat.note} />
      {beat.answer && (
        <div class="answer" key={beat.answer}>
          <Markdown text={beat.answer} />
        </div>
      )}
    </section>
  );
}

/** The clicker, for a mouse. It keeps its place from scene to scene. */
export function SceneButtons({ at }: { at: Bookmark }): VNode {
  const next = beside(at, 1);
  const isLast = at.scene === lessonOf(at.key).scenes.length - 1;
  const onward = momentAt(at).beats[at.beat + 1]?.reveals
    ? 'Show the answer'
    : next && next.key !== at.key
      ? `Next: ${lessonOf(next.key).title}`
      : 'Next';
  const exercise = (Object.keys(exercises) as ExerciseName[]).find(
    (it) => isLast && exercises[it].lesson === at.key,
  );
  return (
    <div class="scene-buttons" data-keeps-focus>
      <IconButton
        class="round"
        icon="back"
        label="Back"
        isSpent={!beside(at, -1)}
        onClick={() => turn(-1)}
      />
      <button type="button" class="primary" onClick={() => (next ? turn(1) : openPage('lessons'))}>
        <span class="face">{next ? onward : 'All lessons'}</span>
      </button>
      {exercise && (
        <button
          type="button"
          class="outlined"
          onClick={() =>
            openPage('practice', { practice: { exercise, level: 1, instance: 1, answers: [] } })
          }
        >
          Practise
        </button>
      )}
    </div>
  );
}
