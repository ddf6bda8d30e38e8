import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { LinkField, MAX_LINK_LENGTH } from '../controls/LinkField.tsx';
import { MAX_QR_LENGTH, QrCode } from '../controls/QrCode.tsx';
import { Tabs } from '../controls/Tabs.tsx';
import { openHandout } from '../handout/handout.ts';
import { LessonSharing } from '../lessons/LessonSharing.tsx';
import { isScripted } from '../lessons/navigation.ts';
import { lessonOf } from '../lessons/shelf.ts';
import { shown } from '../session/session.ts';
import { IN_LINK } from '../state/graph-key.ts';
import { messageOf, notify } from '../state/notice.ts';
import { EXPLORER_PANELS, LAB_PANELS } from '../state/state.ts';
import { state } from '../state/store.ts';
import { saveFile } from './exporting.ts';
import { linkForOthers } from './sharing.ts';

const STAGE_PARTS = ['toolbar', 'sentence', 'player'] as const;

function Embedding(): VNode {
  const { lab, hide } = state.value;
  const [left, setLeft] = useState<string[]>(['toolbar', 'algorithm']);
  const [stage, panels] = [
    STAGE_PARTS.filter((it) => !lab || it !== 'player'),
    lab ? LAB_PANELS : EXPLORER_PANELS,
  ];
  // A lesson's scenes choose their own panels.
  const staging = isScripted.value
    ? {}
    : {
        hide: [...new Set([...hide, ...stage.filter((it) => left.includes(it))])],
        panels: panels.filter((it) => !left.includes(it)),
      };
  const address = linkForOthers({ isEmbedded: true, ...staging })?.replaceAll('&', '&amp;');
  const code = `<iframe src="${address}" title="Modscope" width="100%" height="560" style="border: 1px solid #ddd" loading="lazy" allow="fullscreen"></iframe>`;
  return (
    <>
      <LinkField label="HTML of the frame" action="Copy HTML" link={code} />
      {!isScripted.value && (
        <fieldset class="chips" aria-label="Panels">
          {[...stage, ...panels].map((it) => (
            <button
              type="button"
              key={it}
              aria-pressed={!left.includes(it)}
              onClick={() =>
                setLeft(left.includes(it) ? left.filter((other) => other !== it) : [...left, it])
              }
            >
              {it}
            </button>
          ))}
        </fieldset>
      )}
      <p class="hint">
        Paste it into a course page, reveal.js, Quarto or a notebook. The page scrolls past it as
        usual.
      </p>
    </>
  );
}

export function SharePanel(): VNode {
  const { graph, lesson, lab, page } = state.value;
  const onScreen = shown.value?.recording.network;
  const network = onScreen?.key === graph ? onScreen : undefined;
  const [wanted, setTab] = useState('link');
  const link = linkForOthers() ?? '';
  const fits = link !== '' && link.length <= MAX_LINK_LENGTH;
  const tabs: (false | [string, string])[] = [
    ['link', 'Link'],
    fits && link.length <= MAX_QR_LENGTH && location.protocol !== 'file:' && ['code', 'QR code'],
    fits && !page && ['embed', 'Embed'],
    lesson !== undefined && ['lesson', 'Whole lesson'],
  ];
  const offered = tabs.filter((it) => it !== false);
  const tab = offered.some(([it]) => it === wanted) ? wanted : 'link';
  const save = (): void =>
    void (
      network &&
      saveFile(network).catch((error: unknown) =>
        notify('error', 'Could not save the file', messageOf(error)),
      )
    );
  return (
    <>
      <div class="switch">
        <Tabs label="Share as" tabs={offered} current={tab} onChoose={setTab} />
      </div>
      {tab === 'code' && <QrCode text={link} />}
      {tab === 'embed' && <Embedding />}
      {tab === 'lesson' && lesson && <LessonSharing lesson={lessonOf(lesson.key)} />}
      {tab === 'link' &&
        (fits ? (
          <LinkField label="Link" link={link} />
        ) : (
          <p>
            This is too large to travel in a link. Save it as a file, which opens by being dropped
            on the page.
          </p>
        ))}
      {tab === 'link' && fits && !page && (
        <p class="hint">
          It opens this step, with your options, choices and positions.
          {graph.startsWith(IN_LINK) &&
            ' Your graph and its node attributes travel inside it, and reach no server.'}
        </p>
      )}
      {tab === 'link' && !page && (
        <div class="row">
          <button type="button" class={fits ? 'outlined' : 'primary'} onClick={save}>
            Save as a file
          </button>
          {(lesson || !lab) && (
            <button type="button" class="outlined" onClick={() => openHandout(lesson?.key)}>
              Print a handout
            </button>
          )}
        </div>
      )}
    </>
  );
}
