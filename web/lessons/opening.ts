// Lessons that arrive as files, or inside the page itself.
import { withWorker } from '../session/pool.ts';
import { replaceState } from '../state/address.ts';
import { stateAt } from '../state/link.ts';
import { messageOf, notify } from '../state/notice.ts';
import { goTo } from './navigation.ts';
import { writeLesson } from './script.ts';
import { drafts, keyInLink, newDraftKey, saveDraft } from './shelf.ts';

/** The name of the meta element in which an offline page carries its lesson. */
export const CARRIED = 'modscope-lesson';

const MAX_FILE_BYTES = 200_000_000;

/** Keeps the lesson among the user's own, unless it is there already, and starts it. */
export async function openLessonFile(file: File): Promise<void> {
  try {
    if (file.size > MAX_FILE_BYTES) throw new Error('It is larger than the limit of 200 MB.');
    const lesson = await withWorker({}, async (api) => api.readLessonFile(await file.text()));
    const key =
      [...drafts.peek()].find(([, it]) => writeLesson(it) === writeLesson(lesson))?.[0] ??
      newDraftKey();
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
