import type { VNode } from 'preact';
import { IconButton } from '../controls/Icon.tsx';
import { Menu } from '../controls/Popover.tsx';
import { MAX_QR_LENGTH, QrCode } from '../controls/QrCode.tsx';
import { GraphMenus } from '../explorer/GraphMenus.tsx';
import { isHelpOpen } from '../explorer/keys.ts';
import { linkForOthers } from '../files/sharing.ts';
import { FreePlayButton, SceneMenu } from '../lessons/LessonBar.tsx';
import { isScripted, turn } from '../lessons/navigation.ts';
import type { Hideable } from '../state/state.ts';
import { asked, update } from '../state/store.ts';
import {
  isBlank,
  isCodeShown,
  LAYOUTS,
  SECRETS,
  shownPanels,
  toggleHidden,
  togglePresenting,
} from './presenting.ts';

const SECRET_TITLES: Partial<Record<Hideable, string>> = {
  answer: 'The winner',
  future: 'The future of the curve',
  truth: 'The ground truth',
};

function StagingMenu(): VNode {
  const { hide } = asked;
  const secrets = SECRETS.map((it) => ({
    section: 'Hide until revealed',
    title: SECRET_TITLES[it] ?? it,
    isCurrent: hide.includes(it),
    isToggle: true,
    choose: () => toggleHidden(it),
  }));
  const layouts = LAYOUTS.map(([title, panels]) => ({
    section: 'Panels',
    title,
    isCurrent: String(panels) === String(shownPanels.value),
    choose: () => update({ panels }),
  }));
  return <Menu class="quiet whole" face="Show" items={[...secrets, ...layouts]} />;
}

/** Takes the header's place in a lecture. */
export function PresenterBar(): VNode {
  const { lesson, lab } = asked;
  return (
    <header class="masthead">
      <h1 class="unseen">Modscope</h1>
      {lesson && isScripted.value ? (
        <>
          <SceneMenu at={lesson} />
          <IconButton icon="back" label="Back" onClick={() => turn(-1)} />
          <IconButton icon="forward" label="Next" onClick={() => turn(1)} />
        </>
      ) : (
        <GraphMenus />
      )}
      {lesson && <FreePlayButton />}
      <span class="spacer" />
      {!isScripted.value && !lab && <StagingMenu />}
      <IconButton
        icon="code"
        label="QR code"
        onClick={() => {
          isCodeShown.value = true;
        }}
      />
      <IconButton
        icon="help"
        label="Keys"
        onClick={() => {
          isHelpOpen.value = true;
        }}
      />
      <IconButton icon="close" label="Stop presenting" onClick={togglePresenting} />
    </header>
  );
}

/** What covers the whole screen until any key is pressed. */
export function Curtain(): VNode | null {
  if (isBlank.value)
    return (
      <button
        type="button"
        class="curtain blank"
        aria-label="The screen is blank. Press any key."
        onClick={() => {
          isBlank.value = false;
        }}
      />
    );
  if (!isCodeShown.value) return null;
  const inLesson = linkForOthers();
  // A lesson of one's own travels in its link, and the step alone may still fit.
  const link =
    inLesson && inLesson.length > MAX_QR_LENGTH
      ? linkForOthers({ lesson: undefined, isFree: undefined })
      : inLesson;
  const refusal =
    location.protocol === 'file:'
      ? 'This copy of Modscope is a file on this computer, so no other device can open its links.'
      : !link || link.length > MAX_QR_LENGTH
        ? 'This holds too much for a QR code. Use Share to give the class a link or a file.'
        : undefined;
  return (
    <button
      type="button"
      class="curtain"
      onClick={() => {
        isCodeShown.value = false;
      }}
    >
      {!refusal && link && <QrCode text={link} />}
      <span>
        {refusal ?? (link && link.length < 140 ? link : 'Scan this to open the same step.')}
      </span>
    </button>
  );
}
