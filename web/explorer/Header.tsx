import { computed } from '@preact/signals';
import type { VNode } from 'preact';
import { IconButton } from '../controls/Icon.tsx';
import { Menu, Popover } from '../controls/Popover.tsx';
import { clipped } from '../engine/narration/names.ts';
import { isImportOpen } from '../files/importing.ts';
import { SharePanel } from '../later/index.ts';
import { FreePlayButton, SceneMenu } from '../lessons/LessonBar.tsx';
import { isScripted } from '../lessons/navigation.ts';
import { course } from '../lessons/shelf.ts';
import { togglePresenting } from '../present/presenting.ts';
import { writeLink } from '../state/link.ts';
import type { Page } from '../state/state.ts';
import { asked, openLab, openPage, state } from '../state/store.ts';
import { theme, toggleTheme } from '../state/theme.ts';
import { resumeWork, works } from '../state/work.ts';
import { GraphMenus, labItems } from './GraphMenus.tsx';
import { isExportOpen, isHelpOpen } from './keys.ts';

function opens(dialog: { value: boolean }): () => void {
  return () => {
    dialog.value = true;
  };
}

function Places(): VNode {
  const { lab, page } = asked;
  const link = (to: Page, title: string): VNode => (
    <button
      type="button"
      class="plain"
      aria-current={page === to ? 'page' : undefined}
      onClick={() => openPage(to)}
    >
      {title}
    </button>
  );
  return (
    <nav aria-label="Places">
      {(lab || page || isScripted.value) && (
        <button type="button" class="plain" onClick={() => openLab(undefined)}>
          Explorer
        </button>
      )}
      {link('lessons', 'Lessons')}
      <Menu
        class={lab && !page && !isScripted.value ? 'plain more' : 'plain'}
        face="Labs"
        items={labItems()}
      />
      {link('practice', 'Practice')}
    </nav>
  );
}

const isUntouched = computed(() => writeLink(state.value) === '');

export function Header(): VNode {
  const { lesson, page } = asked;
  const other = theme.value === 'dark' ? 'light' : 'dark';
  const [latest] = works.value;
  return (
    <header class="masthead">
      <h1>Modscope</h1>
      {lesson && isScripted.value ? <SceneMenu at={lesson} /> : !page && <GraphMenus />}
      {lesson && <FreePlayButton />}
      <span class="spacer" />
      {latest && isUntouched.value && (
        <button type="button" class="link small resume face" onClick={() => resumeWork(latest)}>
          Go on with “{clipped(latest.title)}”
        </button>
      )}
      {!latest && isUntouched.value && (
        <a class="link small resume more" href={`#lesson=${Object.keys(course)[0]}`}>
          What is a community? Start here
        </a>
      )}
      <Places />
      <span class="divider" />
      {(!page || page === 'practice') && (
        <Popover class="plain" face="Share">
          <div class="about share">
            <SharePanel />
          </div>
        </Popover>
      )}
      {!page && (
        <>
          <button type="button" class="plain" onClick={opens(isExportOpen)}>
            Export
          </button>
          <button type="button" class="plain roomy" title="Key: P" onClick={togglePresenting}>
            Present
          </button>
        </>
      )}
      <IconButton
        icon={other === 'dark' ? 'moon' : 'sun'}
        label={`Use the ${other} theme`}
        onClick={toggleTheme}
      />
      {!page && (
        <IconButton
          class="icon-button keys-button"
          icon="help"
          label="Keys"
          onClick={opens(isHelpOpen)}
        />
      )}
      <button
        type="button"
        class={page || lesson ? 'outlined' : 'primary'}
        aria-label="Open a file"
        onClick={opens(isImportOpen)}
      >
        Open<span class="more">a file</span>
      </button>
    </header>
  );
}
