import type { VNode } from 'preact';
import { Dialog } from '../controls/Dialog.tsx';
import { isHelpOpen, shortcuts } from './keys.ts';

export function HelpDialog(): VNode {
  return (
    <Dialog title="Keys" isOpen={isHelpOpen}>
      <dl class="keys">
        {shortcuts.value.map(({ shown, does }) => (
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
        Tab moves between controls and Enter presses one. On the dendrogram, ↑ and ↓ move the cut;
        on a chart or a matrix, the arrows go through its values. Any number with a dotted line
        under it opens. In the editor, Delete removes what is selected, Ctrl+Z undoes and
        Ctrl+Shift+Z redoes.
      </p>
    </Dialog>
  );
}
