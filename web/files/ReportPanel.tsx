import type { VNode } from 'preact';
import { SidePanel } from '../controls/SidePanel.tsx';
import { clipped } from '../engine/narration/names.ts';
import { counted } from '../engine/narration/text.ts';
import type { Note } from '../engine/types.ts';
import { sizeOf } from '../session/network.ts';
import { closeReport, type Report, reread } from './importing.ts';
import { ReadingForm } from './ReadingForm.tsx';

function Sentence({ note: { text, remedies }, report }: { note: Note; report: Report }): VNode {
  // A remedy's options list every field, and those that it does not set must not undo earlier ones.
  const given = (options: object): object =>
    Object.fromEntries(Object.entries(options).filter(([, it]) => it !== undefined));
  return (
    <>
      {text}{' '}
      {remedies.map(({ label, options }) => (
        <button
          type="button"
          key={label}
          class="link"
          onClick={() => reread(report, { options: given(options) })}
        >
          {label}
        </button>
      ))}
    </>
  );
}

function Outcome({ report }: { report: Report }): VNode | null {
  const { reading, job } = report;
  if (!reading || reading.kind === 'saved') return null;
  if (reading.kind === 'refused') {
    return (
      <p class="refusal" role="alert">
        <Sentence note={{ text: reading.message, remedies: reading.remedies }} report={report} />
      </p>
    );
  }
  const { labels, edges, title } = reading.kept.network;
  return (
    <div role="status">
      <p class="summary">
        {reading.kind === 'points'
          ? `Read as ${sizeOf(reading.kept.network).join(', with ')}.`
          : reading.kind === 'graph'
            ? `Read as ${reading.preview?.format}: ${counted(labels.length, 'node')} and ${counted(edges.ends.length / 2, 'edge')}.`
            : `Read as a table about the nodes of ${clipped(job.base?.title ?? title, 40)}.`}
      </p>
      <ul class="notes">
        {reading.notes.map((note) => (
          <li key={note.text}>
            <Sentence note={note} report={report} />
          </li>
        ))}
      </ul>
    </div>
  );
}

/** What was read from a file, with the means to read it otherwise. The stage shows the result. */
export function ReportPanel({ report }: { report: Report }): VNode {
  const { job, reading, progress } = report;
  const preview = reading && 'preview' in reading ? reading.preview : undefined;
  const isAboutNodes = reading?.kind === 'nodes' || job.purpose === 'nodes';
  const canSwitch = !progress && (isAboutNodes || (reading?.kind === 'graph' && reading.couldJoin));
  const arePoints = reading?.kind === 'points' || job.purpose === 'points';
  const mayBePoints = job.file.size > 0 && (!preview || preview.layout !== undefined);
  const isRead = reading && reading.kind !== 'refused';
  const footer = (
    <>
      <button
        type="button"
        class={isRead && !progress ? 'primary' : 'outlined'}
        onClick={closeReport}
      >
        {progress ? 'Cancel' : isRead ? 'Done' : 'Close'}
      </button>
      {!progress && !isAboutNodes && mayBePoints && (
        <button
          type="button"
          class="link small"
          onClick={() => reread(report, { purpose: arePoints ? 'graph' : 'points' })}
        >
          {arePoints ? 'Read it as a graph' : 'Read it as points or distances'}
        </button>
      )}
      {canSwitch && (
        <button
          type="button"
          class="link small"
          onClick={() => reread(report, { purpose: isAboutNodes ? 'graph' : 'nodes' })}
        >
          {isAboutNodes
            ? 'Read it as a graph instead'
            : `Add it to the nodes of ${clipped(job.base?.title ?? '', 22)} instead`}
        </button>
      )}
    </>
  );
  let lead = '';
  if (reading?.kind === 'refused') {
    lead = reading.remedies.length > 1 ? 'A question about ' : 'Could not read ';
  }
  return (
    <SidePanel
      label="Import report"
      title={`${lead}${job.title}`}
      onClose={closeReport}
      footer={footer}
    >
      {progress && (
        <label class="meter">
          {progress.stage}…
          <progress
            {...(progress.share === undefined ? {} : { value: progress.share })}
            key={progress.stage}
          />
        </label>
      )}
      <div class="scroll stack">
        <Outcome report={report} />
        {preview && (
          <ReadingForm
            preview={preview}
            options={job.options}
            onChange={(options) => reread(report, { options })}
          />
        )}
      </div>
    </SidePanel>
  );
}
