import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { IconButton } from '../controls/Icon.tsx';
import { Popover } from '../controls/Popover.tsx';
import { openHandout } from '../handout/handout.ts';
import { EXPLORER_PANELS, LAB_PANELS } from '../state/state.ts';
import { openPage } from '../state/store.ts';
import {
  addScene,
  beforeLoss,
  change,
  changeScene,
  changesSince,
  currentView,
  dropScene,
  moveScene,
  select,
  selected,
  toggleStaging,
} from './composing.ts';
import { LessonSharing } from './LessonSharing.tsx';
import { Markdown } from './Markdown.tsx';
import { goTo } from './navigation.ts';
import { beatsOf, type Scene } from './script.ts';
import { lessonOf, removeDraft } from './shelf.ts';

const NOTE_HINT =
  'Ask a question. Use **bold**, formulas such as $d_u/2m$, and terms that light up: [the hub](node:34).';

function SceneList({ scenes }: { scenes: Scene[] }): VNode {
  const dragged = useRef<number>(undefined);
  const at = selected.value;
  return (
    <ol class="scenes">
      {scenes.map(({ title }, index) => (
        <li
          key={index}
          draggable
          aria-current={index === at}
          onDragStart={() => {
            dragged.current = index;
          }}
          onDragOver={(event) => dragged.current !== undefined && event.preventDefault()}
          onDrop={() => moveScene(dragged.current ?? index, index)}
          onDragEnd={() => {
            dragged.current = undefined;
          }}
        >
          <button type="button" class="face" onClick={() => select(index)}>
            {index + 1}. {title || 'Untitled'}
          </button>
          {index === at && (
            <>
              <IconButton
                icon="up"
                label="Move the scene up"
                isSpent={index === 0}
                onClick={() => moveScene(index, index - 1)}
              />
              <IconButton
                icon="down"
                label="Move the scene down"
                isSpent={index === scenes.length - 1}
                onClick={() => moveScene(index, index + 1)}
              />
              <IconButton icon="close" label="Remove the scene" onClick={() => dropScene(index)} />
            </>
          )}
        </li>
      ))}
    </ol>
  );
}

function Staging({
  scene,
  name,
  label,
  items,
}: {
  scene: Scene;
  name: 'hide' | 'panels';
  label: string;
  items: string[];
}): VNode {
  const given = new URLSearchParams(scene.link).get(name)?.split(',') ?? [];
  return (
    <fieldset class="chips" aria-label={label}>
      <span class="hint">{label}</span>
      {items.map((item) => (
        <button
          type="button"
          key={item}
          aria-pressed={given.includes(item)}
          onClick={() => toggleStaging(scene, name, item)}
        >
          {item}
        </button>
      ))}
    </fieldset>
  );
}

function SceneForm({ scene }: { scene: Scene }): VNode {
  const note = useRef<HTMLTextAreaElement>(null);
  const isLab = new URLSearchParams(scene.link).has('lab');
  const cue = (name: string): void => {
    changeScene({
      body: `${scene.body.trimEnd()}\n\n${name}: ${changesSince(scene)}\n\n`.trimStart(),
    });
    note.current?.focus();
  };
  return (
    <div class="stack">
      <label class="field">
        <span>Scene’s title</span>
        <input
          value={scene.title}
          placeholder="A question works best"
          onInput={(event) => changeScene({ title: event.currentTarget.value })}
        />
      </label>
      <label class="field">
        <span>Note</span>
        <textarea
          ref={note}
          rows={7}
          value={scene.body}
          placeholder={NOTE_HINT}
          onInput={(event) => changeScene({ body: event.currentTarget.value })}
        />
      </label>
      <div class="row">
        <button
          type="button"
          class="link small"
          title="The view on the screen, shown when the answer is asked for"
          onClick={() => cue('Answer')}
        >
          Add an answer
        </button>
        <button
          type="button"
          class="link small"
          title="The view on the screen, shown at the next press"
          onClick={() => cue('Then')}
        >
          Add a step
        </button>
        <button
          type="button"
          class="link small"
          title="The scene opens on the view on the screen"
          onClick={() => changeScene({ link: currentView(scene.link) }, true)}
        >
          Use this view
        </button>
      </div>
      <div>
        <Staging
          scene={scene}
          name="panels"
          label="Show"
          items={[...(isLab ? LAB_PANELS : EXPLORER_PANELS)]}
        />
        <Staging
          scene={scene}
          name="hide"
          label="Hide"
          items={isLab ? ['answer'] : ['answer', 'future', 'truth', 'player']}
        />
      </div>
      {scene.body.trim() && (
        <section class="preview" aria-label="Preview of the note">
          {[...new Set(beatsOf(scene).flatMap((it) => [it.note, it.answer ?? '']))].map((text) => (
            <Markdown key={text} text={text} />
          ))}
        </section>
      )}
    </div>
  );
}

/** The rail beside the explorer in which a lesson is made. */
export function Composer({ draft }: { draft: string }): VNode {
  const lesson = lessonOf(draft);
  const { title, about, scenes } = lesson;
  const [isDoomed, setDoomed] = useState(false);
  const [scene, lost] = [scenes[selected.value], beforeLoss.value];
  const remove = (): void => {
    openPage('lessons', { draft: undefined });
    removeDraft(draft);
  };
  return (
    <aside class="composer" aria-label="Your lesson">
      <div class="scroll stack">
        <input
          class="lesson-title"
          aria-label="Lesson’s title"
          value={title}
          onInput={(event) => change({ title: event.currentTarget.value })}
        />
        {scenes.length === 0 && (
          <p class="hint">
            Set up the picture that you want, with any graph, method or lab. Then add it as a scene.
          </p>
        )}
        <SceneList scenes={scenes} />
        <div class="row">
          <button type="button" class="outlined" onClick={addScene}>
            Add this view as a scene
          </button>
          {lost && (
            <button type="button" class="link small contrast" onClick={() => change(lost)}>
              Undo
            </button>
          )}
        </div>
        {scene && <SceneForm scene={scene} />}
      </div>
      <footer class="row">
        <button
          type="button"
          class="primary"
          disabled={!scene}
          onClick={() => goTo({ key: draft, scene: selected.value, beat: 0 })}
        >
          Play
        </button>
        <Popover class="plain" face="Share the lesson">
          <div class="about share">
            <label class="field">
              <span>What it is about, for the index</span>
              <input
                value={about}
                onInput={(event) => change({ about: event.currentTarget.value })}
              />
            </label>
            {scenes.length > 0 && <LessonSharing lesson={lesson} />}
            <div class="row">
              <button
                type="button"
                class="link small"
                disabled={!scene}
                onClick={() => openHandout(draft)}
              >
                Print a handout
              </button>
              <span class="spacer" />
              <button
                type="button"
                class="link small contrast"
                onClick={() => (isDoomed ? remove() : setDoomed(true))}
              >
                {isDoomed ? 'Remove for good' : 'Remove the lesson'}
              </button>
            </div>
          </div>
        </Popover>
        <span class="spacer" />
        <button
          type="button"
          class="quiet"
          onClick={() => openPage('lessons', { draft: undefined })}
        >
          Done
        </button>
      </footer>
    </aside>
  );
}
