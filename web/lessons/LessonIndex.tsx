import { sum } from 'd3-array';
import type { VNode } from 'preact';
import { IS_SINGLE_FILE, SINGLE_FILE } from '../assets.ts';
import { Menu, type MenuItem } from '../controls/Popover.tsx';
import { counted } from '../engine/narration/text.ts';
import { openHandout } from '../handout/handout.ts';
import type { Bookmark } from '../state/state.ts';
import { compose, startDraft } from './composing.ts';
import { goTo, lastPlace, placeId } from './navigation.ts';
import { type Lesson, minutesOf } from './script.ts';
import { course, DRAFT, drafts, lessonOf, type Playlist, playlists } from './shelf.ts';
import { Thumbnail } from './Thumbnail.tsx';

function PlaylistCard({
  id,
  playlist: { title, about, lessons },
}: {
  id: string;
  playlist: Playlist;
}): VNode {
  const start: Bookmark = { playlist: id, key: lessons[0], scene: 0, beat: 0 };
  const last = lastPlace(placeId(start));
  return (
    <li class="card playlist">
      <h3>{title}</h3>
      <p>{about}</p>
      <p class="hint">
        {sum(lessons, (it) => minutesOf(course[it]))} minutes:{' '}
        {lessons.map((it) => course[it].title).join(' · ')}
      </p>
      <div class="row">
        <button type="button" class="primary" onClick={() => goTo(last ?? start)}>
          {last
            ? `Resume at ${lessonOf(last.key).title}, scene ${last.scene + 1}`
            : 'Start the lecture'}
        </button>
        {last && (
          <button type="button" class="quiet" onClick={() => goTo(start)}>
            From the start
          </button>
        )}
      </div>
    </li>
  );
}

function LessonCard({ id, lesson }: { id: string; lesson: Lesson }): VNode {
  const { title, about, picture, scenes } = lesson;
  const [start, last, isDraft] = [
    { key: id, scene: 0, beat: 0 },
    lastPlace(id),
    id.startsWith(DRAFT),
  ];
  const items: (MenuItem | false | undefined)[] = [
    last && { title: 'From the start', choose: () => goTo(start) },
    isDraft && { title: 'Edit, share or remove', choose: () => compose(id) },
    { title: 'Make a copy to change', choose: () => startDraft(lesson) },
    scenes.length > 0 && { title: 'Print a handout', choose: () => openHandout(id) },
  ];
  return (
    <li class="card lesson">
      <button
        type="button"
        class="cover"
        onClick={() => (scenes.length > 0 ? goTo(last ?? start) : compose(id))}
      >
        <Thumbnail link={picture ?? scenes[0]?.link ?? ''} />
        <strong>{title}</strong>
        <span>{about}</span>
      </button>
      <div class="row">
        <span class="hint">
          {minutesOf(lesson)} minutes ·{' '}
          {last ? `resume at scene ${last.scene + 1}` : counted(scenes.length, 'scene')}
        </span>
        <span class="spacer" />
        <Menu
          class="quiet whole"
          label={title}
          face="More"
          items={items.filter((it) => it !== false && it !== undefined)}
        />
      </div>
    </li>
  );
}

export function LessonIndex(): VNode {
  return (
    <div class="page">
      <h2>Lectures</h2>
      <ul class="cards two">
        {Object.entries(playlists).map(([id, playlist]) => (
          <PlaylistCard key={id} id={id} playlist={playlist} />
        ))}
      </ul>
      <h2>Lessons</h2>
      <ul class="cards">
        {Object.entries(course).map(([id, lesson]) => (
          <LessonCard key={id} id={id} lesson={lesson} />
        ))}
      </ul>
      <h2>Your own</h2>
      <ul class="cards">
        {[...drafts.value].map(([id, lesson]) => (
          <LessonCard key={id} id={id} lesson={lesson} />
        ))}
        <li class="card blank">
          <button type="button" class="outlined" onClick={() => startDraft()}>
            Make a lesson
          </button>
          <p class="hint">Or drop a lesson’s file on the page.</p>
        </li>
      </ul>
      {!IS_SINGLE_FILE && (
        <p class="hint">
          After one visit, this site works with no network. For a USB stick,{' '}
          <a class="link" href={SINGLE_FILE} download>
            download Modscope as one file
          </a>
          .
        </p>
      )}
    </div>
  );
}
