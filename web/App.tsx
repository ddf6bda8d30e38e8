import type { VNode } from 'preact';
import { spotlight } from './explorer/current.ts';
import { Explorer } from './explorer/Explorer.tsx';
import { Header } from './explorer/Header.tsx';
import { NoticeBox } from './explorer/NoticeBox.tsx';
import { isDraggingFile } from './files/gestures.ts';
import { report } from './files/importing.ts';
import { linkForOthers } from './files/sharing.ts';
import { handout } from './handout/handout.ts';
import {
  Composer,
  Curtain,
  HandoutDialog,
  HandoutPage,
  HelpDialog,
  ImportDialog,
  PageScreen,
  PresenterBar,
  ReportPanel,
} from './later/index.ts';
import { asked } from './state/store.ts';
import { SpotlightContext } from './views/spotlight.ts';

export function App(): VNode {
  const { page, draft, isPresenting, isEmbedded } = asked;
  if (handout.value) return <HandoutPage {...handout.value} />;
  return (
    <SpotlightContext.Provider value={spotlight}>
      {isPresenting && !page ? <PresenterBar /> : !isEmbedded && <Header />}
      <div class="desk">
        {draft && !page && <Composer draft={draft} />}
        {page ? (
          <main class="pages">
            <PageScreen page={page} />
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
