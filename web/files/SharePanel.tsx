import type { VNode } from 'preact';
import { CopyButton } from '../controls/CopyButton.tsx';
import type { Network } from '../session/network.ts';
import { currentLink } from '../state/address.ts';
import { IN_BROWSER, IN_LINK } from '../state/graph-key.ts';
import { messageOf, notify } from '../state/notice.ts';
import { state } from '../state/store.ts';
import { saveFile } from './exporting.ts';

/** Mail programs and chats cut longer ones. */
const MAX_LINK_LENGTH = 8_000;

export function SharePanel({ network }: { network?: Network }): VNode {
  const { graph } = state.value;
  const link = currentLink();
  const fits = !graph.startsWith(IN_BROWSER) && link.length <= MAX_LINK_LENGTH;
  const save = (): void =>
    void (
      network &&
      saveFile(network).catch((error: unknown) =>
        notify('error', 'Could not save the file', messageOf(error)),
      )
    );
  return (
    <div class="about share">
      {fits ? (
        <>
          <div class="row">
            <input
              readOnly
              aria-label="Link"
              value={link}
              onFocus={(event) => event.currentTarget.select()}
            />
            <CopyButton class="primary" label="Copy link" text={link} />
          </div>
          <p class="hint">
            It opens this step, with your options, choices and positions.
            {graph.startsWith(IN_LINK) &&
              ' Your graph and its node attributes travel inside it, and reach no server.'}
          </p>
        </>
      ) : (
        <p>
          This is too large to travel in a link. Save it as a file, which opens by being dropped on
          the page.
        </p>
      )}
      <div class="row">
        <button type="button" class={fits ? 'outlined' : 'primary'} onClick={save}>
          Save as a file
        </button>
      </div>
    </div>
  );
}
