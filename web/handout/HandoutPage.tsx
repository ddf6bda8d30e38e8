import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { Markdown } from '../lessons/Markdown.tsx';
import { closeHandout, type Entry } from './handout.ts';

/** Inline, so that it has the page's font. The SVG is the painter's own, in which labels are text. */
function Picture({ svg }: { svg: string }): VNode {
  const holder = useRef<HTMLDivElement>(null);
  useLayoutEffect(
    () =>
      holder.current?.replaceChildren(
        new DOMParser().parseFromString(svg, 'image/svg+xml').documentElement,
      ),
    [svg],
  );
  return <div ref={holder} aria-hidden="true" />;
}

export function HandoutPage({ title, entries }: { title: string; entries: Entry[] }): VNode {
  return (
    <main class="handout">
      <div class="row screen-only">
        <button type="button" class="primary" onClick={() => print()}>
          Print, or save as PDF
        </button>
        <button type="button" class="outlined" onClick={closeHandout}>
          Close
        </button>
      </div>
      <h1>{title}</h1>
      {entries.map(({ title: heading, note, answer, sentence, pictures }, at) => (
        <article key={at} class={heading ? 'opens' : ''}>
          <div>
            {heading && <h2>{heading}</h2>}
            {note && <Markdown text={note} />}
            {answer && (
              <div class="answer">
                <Markdown text={answer} />
              </div>
            )}
            {sentence && <p class={note || answer ? 'hint' : ''}>{sentence}</p>}
          </div>
          <div class="prints">
            {pictures.map((svg, index) => (
              <Picture key={index} svg={svg} />
            ))}
          </div>
        </article>
      ))}
    </main>
  );
}
