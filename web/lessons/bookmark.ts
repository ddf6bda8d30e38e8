// A place in a lesson or a playlist, and the places next to it.
import type { Bookmark } from '../state/state.ts';
import { type Beat, beatsOf, type Scene } from './script.ts';
import { lessonOf, playlists } from './shelf.ts';

export interface Moment {
  scene: Scene;
  beats: Beat[];
  beat: Beat;
}

/** Throws an error if the lesson has no such place. */
export function momentAt({ key, scene: index, beat: count }: Bookmark): Moment {
  const { scenes, title } = lessonOf(key);
  const scene = scenes[index];
  if (!scene)
    throw new Error(
      scenes.length === 0
        ? `“${title}” has no scenes yet.`
        : `“${title}” ends at scene ${scenes.length}.`,
    );
  const beats = beatsOf(scene);
  return { scene, beats, beat: beats[Math.min(count, beats.length - 1)] };
}

/** The next press of the clicker, or the one before. Undefined at either end. */
export function beside(at: Bookmark, direction: 1 | -1): Bookmark | undefined {
  const { playlist } = at;
  const enter = (key: string, scene: number): Bookmark => ({
    key,
    playlist,
    scene,
    beat: direction > 0 ? 0 : beatsOf(lessonOf(key).scenes[scene]).length - 1,
  });
  if (momentAt(at).beats[at.beat + direction])
    return { key: at.key, playlist, scene: at.scene, beat: at.beat + direction };
  if (lessonOf(at.key).scenes[at.scene + direction]) return enter(at.key, at.scene + direction);
  const keys = playlist ? playlists[playlist].lessons : [];
  const key = keys[keys.indexOf(at.key) + direction];
  return key ? enter(key, direction > 0 ? 0 : lessonOf(key).scenes.length - 1) : undefined;
}
