// A lesson as a file: its Markdown, and then each graph that is too large to stand in a link.

import { keep, recall, restore, save, toJson } from '../session/saved-graph.ts';
import { IN_BROWSER } from '../state/graph-key.ts';
import { type Lesson, readLesson, writeLesson } from './script.ts';

const GRAPH_LINE = /^<!-- graph (.*) -->$/gm;

export function isLessonText(start: string, name: string): boolean {
  return /^##/m.test(start) && (/^\W*Show\W*:/im.test(start) || /\.(md|markdown)$/i.test(name));
}

/** For a worker, which can reach the stored graphs. */
export const lessonJobs = {
  async writeLessonFile(lesson: Lesson): Promise<string> {
    const text = writeLesson(lesson);
    const keys = new Set(text.match(new RegExp(`(?<=graph=)${IN_BROWSER}[0-9a-f]+`, 'g')));
    const graphs = await Promise.all(
      [...keys].map(async (key) => toJson(save(await recall(key))).replaceAll('>', '\\u003e')),
    );
    return text + graphs.map((json) => `\n<!-- graph ${json} -->\n`).join('');
  },

  async readLessonFile(text: string): Promise<Lesson> {
    for (const [, json] of text.matchAll(GRAPH_LINE)) await keep(restore(JSON.parse(json)));
    return readLesson(text.replace(GRAPH_LINE, ''));
  },
};
