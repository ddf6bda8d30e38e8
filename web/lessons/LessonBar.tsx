import type { VNode } from 'preact';
import { Menu } from '../controls/Popover.tsx';
import type { Bookmark } from '../state/state.ts';
import { goTo, hasStrayed, isScripted, toggleFreePlay } from './navigation.ts';
import { lessonOf } from './shelf.ts';

/** The lesson's name, which opens into its scenes. */
export function SceneMenu({ at }: { at: Bookmark }): VNode {
  const { title, scenes } = lessonOf(at.key);
  const items = scenes.map((scene, index) => ({
    title: `${index + 1}. ${scene.title}`,
    isCurrent: index === at.scene,
    choose: () => goTo({ ...at, scene: index, beat: 0 }),
  }));
  return (
    <Menu
      class="outlined wide"
      label="Scene"
      face={`${title} · ${at.scene + 1} of ${scenes.length}`}
      items={items}
    />
  );
}

export function FreePlayButton(): VNode {
  return (
    <button
      type="button"
      class={hasStrayed.value ? 'quiet is-on' : 'quiet'}
      title="Key: L"
      onClick={toggleFreePlay}
    >
      {!hasStrayed.value
        ? 'Free play'
        : isScripted.value
          ? 'Reset this scene'
          : 'Back to the lesson'}
    </button>
  );
}
