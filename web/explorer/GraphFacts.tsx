import type { VNode } from 'preact';
import { Icon } from '../controls/Icon.tsx';
import { Popover } from '../controls/Popover.tsx';
import { counted } from '../engine/narration/text.ts';
import { gallery } from '../gallery/index.ts';
import type { Network } from '../session/network.ts';

/** The graph's size. It opens into a gallery graph's credit, or into how a file was read. */
export function GraphFacts({ network }: { network: Network }): VNode {
  const { key, title, labels, edges, notes } = network;
  const entry = gallery[key];
  const facts = [
    counted(labels.length, 'node'),
    counted(edges.ends.length / 2, 'edge'),
    edges.weights.length > 0 ? 'weighted' : 'unweighted',
  ];
  return (
    <Popover
      label="About this graph"
      face={
        <>
          <span class="face">{facts.join(' · ')}</span>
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
        {notes.map(({ text }) => (
          <p key={text}>{text}</p>
        ))}
      </div>
    </Popover>
  );
}
