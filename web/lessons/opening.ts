// Lessons that arrive as files, or inside the page itself.

import { clipped } from '../engine/narration/names.ts';
import { withWorker } from '../session/pool.ts';
import { replaceState } from '../state/address.ts';
import { stateAt, viewOf } from '../state/link.ts';
import { messageOf, notify } from '../state/notice.ts';
import { goTo } from './navigation.ts';
import { beatsOf, type Lesson } from './script.ts';
import { FROM_FILE, keyInLink, saveDraft } from './shelf.ts';

/** The name of the meta element in which an offline page carries its lesson. */
export const CARRIED = 'modscope-lesson';

const MAX_FILE_BYTES = 200_000_000;

/** A mistake must show now, and not in front of a class. */
function checkScenes({ scenes }: Lesson): void {
  if (scenes.length === 0)
    throw new Error('It has no scene. A scene begins with a line such as “## Title”.');
  for (const [index, scene] of scenes.entries()) {
    try {
      for (const { link } of beatsOf(scene)) viewOf(link);
    } catch (error) {
      throw new Error(`Scene ${index + 1}, “${clipped(scene.title, 60)}”: ${messageOf(error)}`);
    }
  }
}

/** Keeps the lesson among the user's own, and starts it. */
export async function openLessonFile(file: File): Promise<void> {
  try {
    if (file.size > MAX_FILE_BYTES) throw new Error('It is larger than the limit of 200 MB.');
    const lesson = await withWorker({}, async (api) => api.readLessonFile(await file.text()));
    checkScenes(lesson);
    const key = `${FROM_FILE}${file.name}-${lesson.title}`;
    saveDraft(key, lesson);
    goTo({ key, scene: 0, beat: 0 });
  } catch (error) {
    notify('error', `${file.name} cannot be opened as a lesson`, messageOf(error));
  }
}

export async function openCarriedLesson(): Promise<void> {
  const text = document.querySelector<HTMLMetaElement>(`meta[name="${CARRIED}"]`)?.content;
  if (!text) return;
  const isBare = location.hash.length <= 1;
  try {
    const lesson = await withWorker({}, (api) => api.readLessonFile(text));
    if (isBare) replaceState(stateAt({ key: keyInLink(lesson), scene: 0, beat: 0 }));
  } catch (error) {
    notify('error', 'This page’s lesson cannot be opened', messageOf(error));
  }
}
