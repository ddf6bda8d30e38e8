import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { singleFileSource } from '../assets.ts';
import { LinkField, MAX_LINK_LENGTH } from '../controls/LinkField.tsx';
import { useCourier } from '../files/Offers.tsx';
import { withWorker } from '../session/pool.ts';
import { pageAddress } from '../state/address.ts';
import { IN_BROWSER } from '../state/graph-key.ts';
import { CARRIED } from './opening.ts';
import { type Lesson, writeLesson } from './script.ts';
import { keyInLink } from './shelf.ts';

function textOf(lesson: Lesson): Promise<string> {
  return withWorker({}, (api) => api.writeLessonFile(lesson));
}

async function offlinePage(lesson: Lesson): Promise<Blob> {
  const page = new DOMParser().parseFromString(await singleFileSource(), 'text/html');
  page.querySelector(`meta[name="${CARRIED}"]`)?.remove();
  page.head.append(
    Object.assign(page.createElement('meta'), { name: CARRIED, content: await textOf(lesson) }),
  );
  page.title = lesson.title;
  return new Blob([`<!doctype html>\n${page.documentElement.outerHTML}`], { type: 'text/html' });
}

/** A whole lesson as a link, a file, or one page that needs no network. */
export function LessonSharing({ lesson }: { lesson: Lesson }): VNode {
  const { status, deliver } = useCourier(lesson.title);
  const link = useMemo(() => `${pageAddress()}#lesson=${keyInLink(lesson)}`, [lesson]);
  const fits =
    link.length <= MAX_LINK_LENGTH && !writeLesson(lesson).includes(`graph=${IN_BROWSER}`);
  return (
    <>
      {fits ? (
        <LinkField label="Link to the lesson" link={link} />
      ) : (
        <p>This lesson is too large to travel in a link. Share it as a file or a page.</p>
      )}
      <div class="row">
        <button
          type="button"
          class="outlined"
          onClick={deliver(
            async () => new Blob([await textOf(lesson)], { type: 'text/markdown' }),
            '.md',
          )}
        >
          Save the lesson’s file
        </button>
        <button
          type="button"
          class="outlined"
          onClick={deliver(() => offlinePage(lesson), '.html')}
        >
          Save as an offline page
        </button>
      </div>
      {status && <p role="status">{status}</p>}
    </>
  );
}
