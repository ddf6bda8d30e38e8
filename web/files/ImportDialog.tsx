import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { Dialog } from '../controls/Dialog.tsx';
import { IconButton } from '../controls/Icon.tsx';
import { Tabs } from '../controls/Tabs.tsx';
import { drawNew } from '../editor/editor.ts';
import { describeWork, forgetWork, resumeWork, works } from '../state/work.ts';
import { importText, isImportOpen } from './importing.ts';
import type { ReadJob } from './jobs.ts';
import { receiveFiles } from './receiving.ts';

const EXAMPLE = 'source,target,weight\nAda,Ben,2\nBen,Cy,1';

const TRIANGLE = 'A 0\nB 2 0\nC 6 5 0';

function closing(act: () => void): () => void {
  return () => {
    isImportOpen.value = false;
    act();
  };
}

function KeptWork(): VNode | null {
  const [doomed, setDoomed] = useState<string>();
  if (works.value.length === 0) return null;
  return (
    <section>
      <h3>Kept in this browser</h3>
      <ul class="works">
        {works.value.map((work) => (
          <li key={work.id}>
            <button type="button" class="work" onClick={closing(() => resumeWork(work))}>
              <span class="face">{work.title}</span> <small>{describeWork(work)}</small>
            </button>
            {doomed === work.id ? (
              <button type="button" class="link small contrast" onClick={() => forgetWork(work)}>
                Remove for good
              </button>
            ) : (
              <IconButton
                icon="close"
                label={`Remove ${work.title}`}
                onClick={() => setDoomed(work.id)}
              />
            )}
          </li>
        ))}
      </ul>
    </section>
  );
}

export function ImportDialog(): VNode {
  const picker = useRef<HTMLInputElement>(null);
  const purpose = useRef<ReadJob['purpose']>(undefined);
  const [text, setText] = useState('');
  const [kind, setKind] = useState<'points'>();
  const pick = (as?: ReadJob['purpose']): void => {
    purpose.current = as;
    picker.current?.click();
  };
  const onPick = (): void => {
    const input = picker.current as HTMLInputElement;
    if (input.files?.length) void receiveFiles([...input.files], purpose.current);
    // So that picking the same file again, once it is mended, counts as a change.
    input.value = '';
  };
  return (
    <Dialog title="Open your own data" isOpen={isImportOpen}>
      <div class="switch row">
        <Tabs<typeof kind>
          label="Kind of data"
          tabs={[
            [undefined, 'A graph'],
            ['points', 'Points or distances'],
          ]}
          current={kind}
          onChoose={setKind}
        />
      </div>
      <div class="drop-zone">
        <button type="button" class="primary" data-first onClick={() => pick(kind)}>
          Choose a file
        </button>
        <p>or drop it anywhere on the page. Nothing leaves your browser.</p>
        <p class="hint">
          {kind
            ? 'CSV or Excel, with one row a point and perhaps a name and a class. Or a matrix of distances, whole or as a triangle.'
            : 'Edge lists, CSV, Excel, matrices, GML, GraphML, GEXF, Pajek, Matrix Market, UCINET DL, DOT, JSON and saved Modscope files, also zipped.'}
        </p>
        <input ref={picker} type="file" multiple hidden onChange={onPick} />
      </div>
      <label class="field">
        <span>Or paste or type one {kind ? 'row' : 'edge'} a line</span>
        <textarea
          rows={4}
          spellcheck={false}
          placeholder={kind ? TRIANGLE : EXAMPLE}
          value={text}
          onInput={(event) => setText(event.currentTarget.value)}
        />
      </label>
      <div class="row">
        <button
          type="button"
          class="outlined"
          disabled={!text.trim()}
          onClick={() => importText(text, kind)}
        >
          Use this text
        </button>
        <span class="spacer" />
        <button type="button" class="link" onClick={() => pick('nodes')}>
          Add a table of nodes
        </button>
        <button type="button" class="link" onClick={closing(() => drawNew(kind === 'points'))}>
          {kind ? 'Place new points' : 'Draw a new graph'}
        </button>
      </div>
      <KeptWork />
    </Dialog>
  );
}
