// Dropping and pasting, anywhere on the page.
import { signal } from '@preact/signals';
import { isTyping } from '../controls/typing.ts';
import { receiveFiles } from '../later/index.ts';
import { state } from '../state/store.ts';
import { expectFile, importText } from './importing.ts';

export const isDraggingFile = signal(false);

export function listenForFiles(): void {
  window.addEventListener('dragover', (event) => {
    if (!event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    if (!isDraggingFile.value) expectFile();
    isDraggingFile.value = true;
  });
  window.addEventListener('dragleave', (event) => {
    if (!event.relatedTarget) isDraggingFile.value = false;
  });
  window.addEventListener('drop', (event) => {
    isDraggingFile.value = false;
    if (!event.dataTransfer?.files.length) return;
    event.preventDefault();
    receiveFiles([...event.dataTransfer.files]);
  });
  window.addEventListener('paste', ({ target, clipboardData }) => {
    if (isTyping(target) || !clipboardData || state.peek().page) return;
    // A spreadsheet puts a picture of the cells on the clipboard too, so text comes first.
    const text = clipboardData.getData('text/plain');
    if (text.trim()) importText(text);
    else if (clipboardData.files.length > 0) receiveFiles([...clipboardData.files]);
  });
}
