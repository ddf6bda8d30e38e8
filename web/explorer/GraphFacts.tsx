import type { VNode } from 'preact';
import { Icon } from '../controls/Icon.tsx';
import { Popover } from '../controls/Popover.tsx';
import { lastReport, report } from '../files/importing.ts';
import { gallery } from '../gallery/index.ts';
import { type Network, sizeOf } from '../session/network.ts';
import { AT_URL, splitKey } from '../state/graph-key.ts';
import { workId } from '../state/store.ts';

/** The graph's size. It opens into a gallery graph's credit, or into how a file was read. */
export function GraphFacts({ network }: { network: Network }): VNode {
  const { key, title, notes } = network;
  const entry = gallery[splitKey(key)[0]];
  const last = lastReport.value;
  // Reading the file again would undo any edit since.
  const isUnchanged =
    (last?.reading?.kind === 'graph' || last?.reading?.kind === 'points') &&
    (last.reading.kept.network.key === key || key.startsWith(AT_URL));
  const own = isUnchanged && last.work === workId.value ? last : undefined;
  const reopen = (event: MouseEvent): void => {
    (event.currentTarget as HTMLElement).closest<HTMLElement>('[popover]')?.hidePopover();
    report.value = own;
  };
  return (
    <Popover
      label="About this graph"
      face={
        <>
          <span class="face">{sizeOf(network).join(' · ')}</span>
          <Icon name="info" />
        </>
      }
    >
      <div class="about">
        <h2>{title}</h2>
        {entry && (
          <>
            <p>{entry.about}</p>
            <p>Cite: {entry.citation}.</p>
            <p class="hint">{entry.terms}</p>
          </>
        )}
        {notes.map((text) => (
          <p key={text}>{text}</p>
        ))}
        {own && (
          <button type="button" class="link" onClick={reopen}>
            Change how the file is read
          </button>
        )}
      </div>
    </Popover>
  );
}
