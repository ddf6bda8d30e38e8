// A user's file, from the drop, the picker or the clipboard to the stage.
import { signal } from '@preact/signals';
import { counted } from '../engine/narration/text.ts';
import type { ReadOptions, Remedy } from '../engine/types.ts';
import { Cancelled } from '../session/engine-worker.ts';
import { cancelReading, readFile } from '../session/networks.ts';
import { type Action, messageOf, notice, notify } from '../state/notice.ts';
import { chooseGraph } from '../state/store.ts';
import { isTyping } from './keys.ts';

/** A file that is read sooner than this needs no word of it. */
const PATIENCE_MS = 250;

export const isImportOpen = signal(false);
export const isDraggingFile = signal(false);

/** Shows the graph, or says why not and leaves the current work as it is. */
export async function importFile(
  file: Blob,
  title: string,
  options: ReadOptions = {},
): Promise<void> {
  isImportOpen.value = false;
  const actionsFor = (remedies: Remedy[]): Action[] =>
    remedies.map((it) => ({
      label: it.label,
      run: () => importFile(file, title, { ...options, ...it.options }),
    }));
  const cancel = { label: 'Cancel', run: cancelReading };
  const slow = setTimeout(
    () => notify('info', `Reading ${title}…`, 'A large graph takes a while to lay out.', [cancel]),
    PATIENCE_MS,
  );
  try {
    const reading = await readFile(file, title, options);
    if ('refusal' in reading) {
      notify('error', `Could not read ${title}`, reading.refusal, actionsFor(reading.remedies));
      return;
    }
    const { key, labels, edges, notes } = reading.network;
    const lines = notes.map(({ text, remedies }) => ({ text, actions: actionsFor(remedies) }));
    if (!reading.isKept) {
      lines.push({
        text: 'This browser would not store the graph, so after a reload you must open its file again.',
        actions: [],
      });
    }
    const size = `${counted(labels.length, 'node')} and ${counted(edges.ends.length / 2, 'edge')}`;
    notice.value = { kind: 'info', title: `${title}: ${size}`, lines };
    chooseGraph(key);
  } catch (error) {
    if (!(error instanceof Cancelled)) notify('error', `Could not read ${title}`, messageOf(error));
  } finally {
    clearTimeout(slow);
  }
}

export function importText(text: string): Promise<void> {
  return importFile(new Blob([text]), 'Pasted graph');
}

export function importFiles(files: FileList | null | undefined): boolean {
  if (!files?.length) return false;
  if (files.length > 1)
    notify(
      'error',
      'One file at a time',
      `${files.length} files came at once. Give just the one with the edges.`,
    );
  else void importFile(files[0], files[0].name);
  return true;
}

export function listenForFiles(): void {
  window.addEventListener('dragover', (event) => {
    if (!event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    isDraggingFile.value = true;
  });
  window.addEventListener('dragleave', (event) => {
    if (!event.relatedTarget) isDraggingFile.value = false;
  });
  window.addEventListener('drop', (event) => {
    isDraggingFile.value = false;
    if (importFiles(event.dataTransfer?.files)) event.preventDefault();
  });
  window.addEventListener('paste', ({ target, clipboardData }) => {
    if (isTyping(target)) return;
    // A spreadsheet puts a picture of the cells on the clipboard too, so text comes first.
    const text = clipboardData?.getData('text/plain');
    if (text?.trim()) void importText(text);
    else importFiles(clipboardData?.files);
  });
}
