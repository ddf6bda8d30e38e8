import type { VNode } from 'preact';
import { whole } from '../engine/narration/text.ts';
import { closeReport, report } from '../files/importing.ts';
import { ExportDialog, LabScreen, ReportPanel } from '../later/index.ts';
import { isScripted } from '../lessons/navigation.ts';
import { recording } from '../session/session.ts';
import { labs } from '../state/labs.ts';
import { asked, update } from '../state/store.ts';
import { OpenContext } from '../views/Prose.tsx';
import { current } from './current.ts';
import { NoticeBox } from './NoticeBox.tsx';
import { isPlaying } from './player.ts';
import { Sidebar } from './Sidebar.tsx';
import { StagePanel } from './StagePanel.tsx';
import { Transport } from './Transport.tsx';

function openNumber(open: Parameters<typeof update>[0]['open']): void {
  isPlaying.value = false;
  closeReport();
  update({ open, source: undefined });
}

/** Shown while a run is being computed, after a pause that spares quick runs a flash. */
function Progress(): VNode | null {
  const { trace, outline } = recording.value ?? {};
  if (trace?.complete) return null;
  const share = outline?.expectedSteps
    ? ` ${Math.floor((100 * outline.stepCount) / outline.expectedSteps)}%`
    : '';
  return (
    <p class="progress" role="status">
      Computing…{share || (outline ? ` ${whole(outline.stepCount)} steps` : '')}
    </p>
  );
}

export function Explorer(): VNode {
  const now = current.value;
  const { lab, hide, panels } = asked;
  // Nothing that a lab found about one graph may stay on the screen with another.
  const screenKey = `${lab} ${lab && labs[lab].uses.length > 0 && now?.recording.network.key}`;
  const layout = [
    'explorer',
    lab && 'lab',
    isScripted.value && 'scripted',
    ...hide.map((it) => `no-${it}`),
    panels?.length === 0 && !isScripted.value && 'no-panels',
  ];
  return (
    <OpenContext.Provider value={openNumber}>
      <main class={layout.filter(Boolean).join(' ')}>
        {now && lab && <LabScreen lab={lab} key={screenKey} recording={now.recording} />}
        {now && !lab && (
          <>
            <StagePanel current={now} />
            {!hide.includes('player') && <Transport current={now} />}
            <Sidebar current={now} />
          </>
        )}
        {!now && report.value && (
          <aside class="sidebar">
            <ReportPanel report={report.value} />
          </aside>
        )}
        {!(lab && now) && <Progress />}
        <NoticeBox />
      </main>
      <ExportDialog current={now} />
    </OpenContext.Provider>
  );
}
