import type { VNode } from 'preact';
import { spotlight } from './explorer/current.ts';
import { Explorer } from './explorer/Explorer.tsx';
import { Header } from './explorer/Header.tsx';
import { HelpDialog } from './explorer/HelpDialog.tsx';
import { NoticeBox } from './explorer/NoticeBox.tsx';
import { isDraggingFile } from './files/gestures.ts';
import { ImportDialog } from './files/ImportDialog.tsx';
import { report } from './files/importing.ts';
import { ReportPanel } from './files/ReportPanel.tsx';
import { linkForOthers } from './files/sharing.ts';
import { HandoutDialog } from './handout/HandoutDialog.tsx';
import { HandoutPage } from './handout/HandoutPage.tsx';
import { handout } from './handout/handout.ts';
import { HomeworkPage } from './homework/HomeworkPage.tsx';
import { MarkingPage } from './homework/MarkingPage.tsx';
import { SettingPage } from './homework/SettingPage.tsx';
import { Composer } from './lessons/Composer.tsx';
import { LessonIndex } from './lessons/LessonIndex.tsx';
import { PracticePage } from './practice/PracticePage.tsx';
import { Curtain, PresenterBar } from './present/PresenterBar.tsx';
import type { Page } from './state/state.ts';
import { state } from './state/store.ts';
import { SpotlightContext } from './views/spotlight.ts';

const PAGES: Record<Page, () => VNode> = {
  lessons: LessonIndex,
  practice: PracticePage,
  'set-homework': SettingPage,
  homework: HomeworkPage,
  marks: MarkingPage,
};

export function App(): VNode {
  const { page, draft, isPresenting, isEmbedded } = state.value;
  const Shown = page && PAGES[page];
  if (handout.value) return <HandoutPage {...handout.value} />;
  return (
    <SpotlightContext.Provider value={spotlight}>
      {isPresenting && !page ? <PresenterBar /> : !isEmbedded && <Header />}
      <div class="desk">
        {draft && !page && <Composer draft={draft} />}
        {Shown ? (
          <main class="pages">
            <Shown key={page} />
            {report.value && (
              <aside class="sidebar floating">
                <ReportPanel report={report.value} />
              </aside>
            )}
            <NoticeBox />
          </main>
        ) : (
          <Explorer />
        )}
      </div>
      {isEmbedded && (
        <nav class="way-out">
          <h1>
            <a
              href={linkForOthers({ panels: undefined, hide: [] })}
              target="_blank"
              rel="noreferrer"
            >
              Open in Modscope
            </a>
          </h1>
        </nav>
      )}
      <ImportDialog />
      <HandoutDialog />
      <HelpDialog />
      <Curtain />
      {isDraggingFile.value && <div class="drop-cover">Drop the file to open it</div>}
    </SpotlightContext.Provider>
  );
}
