// Going through a lesson, leaving it for free play, and remembering where a class stopped.
import { batch, computed, effect } from '@preact/signals';
import { putReportAway } from '../files/importing.ts';
import { isOnScript, readLink, stateAt, writeLink } from '../state/link.ts';
import { messageOf, notice, notify } from '../state/notice.ts';
import { type Bookmark, INITIAL } from '../state/state.ts';
import { withStorage } from '../state/storage.ts';
import { beginWork, intoTheOpen, state, update } from '../state/store.ts';
import { beside } from './bookmark.ts';
import { IN_LINK } from './shelf.ts';

const PLACE = 'modscope-place:';
const VERSION = 1;

/** Whether the user has changed what the scene shows, or left it. */
export const hasStrayed = computed(
  () => state.value.lesson !== undefined && !isOnScript(state.value),
);

/** The lesson's note is on the screen, and the clicker follows its script. */
export const isScripted = computed(() => state.value.lesson !== undefined && !state.value.isFree);

/** An opened number needs the whole column. */
export const isNoteUnderStage = computed(
  () => isScripted.value && !state.value.lab && state.value.open !== undefined,
);

export function goTo(at: Bookmark): void {
  const { isPresenting, isEmbedded, lesson } = state.peek();
  batch(() => {
    notice.value = undefined;
    putReportAway();
    // What the user made is kept under the work that it belongs to, which must not be written over.
    if (!lesson || hasStrayed.peek()) beginWork();
    try {
      state.value = { ...stateAt(at), isPresenting, isEmbedded };
    } catch (error) {
      notify('error', 'This scene cannot be shown', messageOf(error));
      state.value = { ...INITIAL, panels: [], lesson: at, isPresenting, isEmbedded };
    }
  });
}

export function turn(direction: 1 | -1): void {
  const { lesson } = state.peek();
  const next = lesson && beside(lesson, direction);
  if (next) goTo(next);
}

/** Leaves the scene for free play, or returns to it. */
export function toggleFreePlay(): void {
  const { lesson } = state.peek();
  if (lesson && hasStrayed.peek()) goTo(lesson);
  else if (lesson) update(intoTheOpen());
}

/** Where a lesson or a playlist was left, unless at its start or its end. */
export function lastPlace(id: string): Bookmark | undefined {
  return withStorage((storage) => {
    const { version, link } = JSON.parse(storage.getItem(PLACE + id) ?? '');
    const at = version === VERSION ? readLink(link).lesson : undefined;
    return at && beside(at, 1) && beside(at, -1) ? at : undefined;
  });
}

export function placeId({ key, playlist }: Pick<Bookmark, 'key' | 'playlist'>): string {
  return playlist ? `playlist:${playlist}` : key;
}

export function rememberPlaces(): void {
  const bookmark = computed(() => (state.value.isEmbedded ? undefined : state.value.lesson));
  effect(() => {
    const at = bookmark.value;
    if (!at || at.key.startsWith(IN_LINK)) return;
    for (const place of [at, { ...at, playlist: undefined }])
      withStorage((storage) =>
        storage.setItem(
          PLACE + placeId(place),
          JSON.stringify({ version: VERSION, link: writeLink(stateAt(place)) }),
        ),
      );
  });
}
