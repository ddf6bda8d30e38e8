import type { ComponentChildren, VNode } from 'preact';
import { SceneButtons, SceneNote } from '../later/index.ts';
import { isNoteUnderStage, isScripted } from '../lessons/navigation.ts';
import { shownPanels } from '../present/presenting.ts';
import type { PanelName } from '../state/state.ts';
import { asked } from '../state/store.ts';

interface Props {
  label: string;
  class?: string;
  /** Takes the place of the panels. */
  cover?: ComponentChildren;
  children: ComponentChildren;
}

/** The column beside the stage: a lesson's note, and the panels under it. */
export function Column({ label, class: style = '', cover, children }: Props): VNode {
  const { lesson, isPresenting } = asked;
  return (
    <aside class="sidebar" aria-label={label}>
      {lesson && isScripted.value && !isNoteUnderStage.value && <SceneNote at={lesson} />}
      <div class="under">
        <div class={`panels ${style}`} inert={Boolean(cover)}>
          {children}
        </div>
        {cover}
      </div>
      {lesson && isScripted.value && !isPresenting && <SceneButtons at={lesson} />}
    </aside>
  );
}

/** A part of the column, which a scene or a frame may leave out. One without a name goes first. */
export function Panel({
  name,
  class: style,
  children,
}: {
  name?: PanelName;
  class?: string;
  children: ComponentChildren;
}): VNode | null {
  const panels = shownPanels.value;
  return !panels || (name && panels.includes(name)) ? (
    <section class={style}>{children}</section>
  ) : null;
}
