// Decides what dropped or picked files are: students' answers, a lesson, or a graph.
import { isAnswersText } from '../homework/formats.ts';
import { receiveAnswers } from '../homework/marking.ts';
import { isLessonText } from '../lessons/lesson-file.ts';
import { openLessonFile } from '../lessons/opening.ts';
import { state } from '../state/store.ts';
import { importFiles, isImportOpen } from './importing.ts';
import type { ReadJob } from './jobs.ts';

const SNIFFED_BYTES = 20_000;

export async function receiveFiles(files: File[], purpose?: ReadJob['purpose']): Promise<void> {
  const starts = await Promise.all(
    files.map((it) =>
      it
        .slice(0, SNIFFED_BYTES)
        .text()
        .catch(() => ''),
    ),
  );
  const areAnswers = state.peek().page === 'marks' || starts.some(isAnswersText);
  if (!areAnswers && !starts.every((start, at) => isLessonText(start, files[at].name)))
    return importFiles(files, purpose);
  isImportOpen.value = false;
  if (areAnswers) return receiveAnswers(files);
  for (const file of files) await openLessonFile(file);
}
