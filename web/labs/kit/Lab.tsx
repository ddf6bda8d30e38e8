// What every lab is made of: pictures with a sentence under them, and a column of controls.
import { signal } from '@preact/signals';
import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import type { Caption } from '../../engine/methods/descriptor.ts';
import { AnatomyMenu } from '../../explorer/AnatomyMenu.tsx';
import { Column, Panel } from '../../explorer/Column.tsx';
import { GraphFacts } from '../../explorer/GraphFacts.tsx';
import { labShortcuts, type Shortcut } from '../../explorer/keys.ts';
import type { Cell } from '../../files/csv.ts';
import { report } from '../../files/importing.ts';
import { ReportPanel } from '../../files/ReportPanel.tsx';
import { isScripted } from '../../lessons/navigation.ts';
import { hidesAnswer } from '../../present/presenting.ts';
import type { Network } from '../../session/network.ts';
import type { Recording } from '../../session/recorder.ts';
import { labs } from '../../state/labs.ts';
import { state } from '../../state/store.ts';
import { Sentence } from '../../views/Sentence.tsx';
import type { Series, Status } from './job.ts';
import { CarriedOptions } from './settings.tsx';

export interface LabProps {
  recording: Recording;
}

/** A table that Export offers as CSV. */
export interface Data {
  title: string;
  about: string;
  rows(): Cell[][];
}

/** A row for each node, with the id and label that the membership has. */
export function byNode(
  { ids, labels }: Network,
  header: string[],
  cells: (node: number) => Cell[],
): Cell[][] {
  return [
    ['id', ...header, 'label'],
    ...labels.map((label, node) => [ids[node], ...cells(node), label]),
  ];
}

/** What Export offers for the lab that is open. */
export const labExport = signal<{ subject?: string; data?: Data }>({});

interface Props {
  /** The graph that it is about. */
  network?: Network;
  /** What it is about, where that is no graph. */
  subject?: string;
  toolbar?: ComponentChildren;
  status: Status[];
  caption?: Caption;
  sidebar: ComponentChildren;
  shortcuts?: Shortcut[];
  data?: Data;
  children: ComponentChildren;
}

export function Lab({
  network,
  subject,
  toolbar,
  status,
  caption,
  sidebar,
  shortcuts = [],
  data,
  children,
}: Props): VNode {
  const { title, question } = labs[state.value.lab ?? 'paint'];
  const { hide } = state.value;
  const error = status.find((it) => it.error)?.error;
  const isBusy = status.some((it) => it.isBusy);
  useLayoutEffect(() => {
    labShortcuts.value = shortcuts;
    labExport.value = { subject: network?.title ?? subject, data };
  });
  return (
    <>
      <section
        class={status.some((it) => it.isStale) ? 'stage-panel is-stale' : 'stage-panel'}
        aria-label="Stage"
      >
        {!hide.includes('toolbar') && !isScripted.value && (
          <div class="toolbar">
            {network ? <GraphFacts network={network} /> : <span class="about-lab">{subject}</span>}
            {isBusy && caption && !status.some((it) => 'share' in it && it.isBusy) && (
              <p class="progress" role="status">
                Computing…
              </p>
            )}
            <span class="spacer" />
            <CarriedOptions />
            {network && labs[state.value.lab ?? 'paint'].uses.length > 0 && (
              <AnatomyMenu network={network} />
            )}
            {toolbar}
          </div>
        )}
        {error ? (
          <div class="empty">
            <p class="refusal" role="alert">
              {error}
            </p>
          </div>
        ) : (
          <div class="bench">{children}</div>
        )}
        <Sentence
          caption={error ? { headline: [], detail: [] } : caption}
          isBusy={isBusy}
          isUnseen={hide.includes('sentence') || hidesAnswer.value}
          waiting="Working it out…"
        />
      </section>
      <Column
        label={title}
        class="lab-panels"
        cover={report.value && <ReportPanel report={report.value} />}
      >
        <Panel class="lab-title">
          <h2>{question}</h2>
        </Panel>
        {sidebar}
      </Column>
    </>
  );
}

/** How far an experiment has got, with the button that stops it. */
export function SeriesProgress({
  series: { share, isStopped, isBusy, toggle },
}: {
  series: Series<unknown>;
}): VNode {
  return (
    <div class={isBusy || isStopped ? 'setting series' : 'setting series finished'}>
      <span>{isStopped ? 'Stopped' : isBusy ? 'Running' : 'Finished'}</span>
      <progress value={share} aria-label="Progress" />
      <button
        type="button"
        class="outlined"
        aria-disabled={!isBusy && !isStopped}
        onClick={() => (isBusy || isStopped) && toggle()}
      >
        {isStopped ? 'Go on' : 'Stop'}
      </button>
    </div>
  );
}

/** A few numbers side by side, each under its name. */
export function Figures({ figures }: { figures: [name: string, value: string][] }): VNode {
  return (
    <dl class="figures">
      {figures.map(([name, value]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}

/** The numbers behind a chart. The first row is the header. */
export function Readings({ rows: [header, ...rows] }: { rows: string[][] }): VNode {
  return (
    <table class="table readings">
      <thead>
        <tr>
          {header.map((text) => (
            <th scope="col" key={text}>
              {text}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(([name, ...cells]) => (
          <tr key={name}>
            <th scope="row">{name}</th>
            {cells.map((text, column) => (
              <td key={column}>{text}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** The lower pictures, which hold the result. */
export function Findings({ children }: { children: ComponentChildren }): VNode | null {
  return hidesAnswer.value ? null : <div class="pictures low">{children}</div>;
}
