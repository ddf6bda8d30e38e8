import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { Dialog } from '../controls/Dialog.tsx';
import { importFiles, importText, isImportOpen } from './importing.ts';
import { isHelpOpen, SHORTCUTS } from './keys.ts';

const EXAMPLE = 'source,target,weight\nAda,Ben,2\nBen,Cy,1\nCy,Ada,3';

export function ImportDialog(): VNode {
  const picker = useRef<HTMLInputElement>(null);
  const [text, setText] = useState('');
  const onPick = (): void => {
    const input = picker.current as HTMLInputElement;
    importFiles(input.files);
    // So that picking the same file again, once it is mended, counts as a change.
    input.value = '';
  };
  return (
    <Dialog title="Open your own graph" isOpen={isImportOpen}>
      <div class="drop-zone">
        <button type="button" class="primary" onClick={() => picker.current?.click()}>
          Choose a file
        </button>
        <p>or drop it anywhere on the page</p>
        <input ref={picker} type="file" hidden onChange={onPick} />
      </div>
      <label class="field">
        <span>Or paste or type one edge a line</span>
        <textarea
          rows={6}
          spellcheck={false}
          placeholder={EXAMPLE}
          value={text}
          onInput={(event) => setText(event.currentTarget.value)}
        />
      </label>
      <footer>
        <p class="hint">
          Edge lists, CSV, adjacency matrices and GML. Nothing leaves your browser.
        </p>
        <button
          type="button"
          class="outlined"
          disabled={!text.trim()}
          onClick={() => importText(text)}
        >
          Use this text
        </button>
      </footer>
    </Dialog>
  );
}

export function HelpDialog(): VNode {
  return (
    <Dialog title="Keys" isOpen={isHelpOpen}>
      <dl class="keys">
        {SHORTCUTS.map(({ shown, does }) => (
          <div key={does}>
            <dt>
              {shown.map((key) => (
                <kbd key={key}>{key}</kbd>
              ))}
            </dt>
            <dd>{does}</dd>
          </div>
        ))}
      </dl>
      <p class="hint">
        Tab moves between controls and Enter presses one. On the dendrogram, ↑ and ↓ move the cut.
        Any number with a dotted line under it opens.
      </p>
    </Dialog>
  );
}
