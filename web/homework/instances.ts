// Each student's own copy of a homework.
import { sha256 } from '@noble/hashes/sha2.js';
import type { Api } from '../labs/kit/job.ts';
import { galleryGraphOf } from '../practice/gallery.ts';
import type { Instance } from '../practice/model.ts';
import type { Homework } from './formats.ts';

/** “Zoë  Li” and “zoe li” are one student. */
export function plainName(student: string): string {
  return student
    .normalize('NFKD')
    .replace(/[\u0300-\u036f]/g, '')
    .toLowerCase()
    .replace(/\s+/g, ' ')
    .trim();
}

export async function instancesOf(
  api: Api,
  { seed, tasks, graph }: Homework,
  student: string,
): Promise<Instance[]> {
  return Promise.all(
    tasks.map(async ({ exercise, level, isOnGraph }, at) => {
      const digest = sha256(new TextEncoder().encode(`${seed} ${at} ${plainName(student)}`));
      const own = isOnGraph ? graph : await galleryGraphOf(exercise, level);
      return api.setExercise(exercise, level, new DataView(digest.buffer).getUint32(0), own);
    }),
  );
}
