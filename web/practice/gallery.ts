import { loadAsset } from '../assets.ts';
import type { SavedGraph } from '../session/saved-graph.ts';
import { type ExerciseName, exercises, type Level } from './catalogue.ts';

/** The gallery's graph that an exercise is set on, without the known splits that would give it away. */
export async function galleryGraphOf(
  exercise: ExerciseName,
  level: Level,
): Promise<SavedGraph | undefined> {
  const id = exercises[exercise].graphs?.[level];
  return (
    id && {
      ...(await new Response(await loadAsset(`gallery/built/${id}.json`)).json()),
      attributes: [],
    }
  );
}
