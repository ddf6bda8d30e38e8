import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { SidePanel } from '../controls/SidePanel.tsx';
import { clipped, NO_SLOT } from '../engine/narration/names.ts';
import { pairOfNodes } from '../engine/narration/selection.ts';
import { counted, say, short, whole } from '../engine/narration/text.ts';
import type { Network } from '../session/network.ts';
import { asked, update } from '../state/store.ts';
import { Prose } from '../views/Prose.tsx';
import { type Current, spotlight } from './current.ts';

const MAX_LISTED = 80;

/** Without case or accents. */
function plain(text: string): string {
  return text
    .normalize('NFD')
    .replace(/\p{Diacritic}/gu, '')
    .toLowerCase();
}

/** Exact matches first, then those that begin with the text, then the rest. */
function search(names: string[], ids: string[], text: string): number[] {
  const wanted = plain(text.trim());
  const ranks: number[][] = [[], [], []];
  for (const [node, name] of wanted ? names.entries() : []) {
    const at = name.indexOf(wanted);
    if (at >= 0 || ids[node] === text.trim())
      ranks[name === wanted ? 0 : at === 0 ? 1 : 2].push(node);
  }
  return ranks.flat();
}

function neighboursOf(
  { edges: { ends, weights } }: Network,
  node: number,
): [node: number, weight?: number][] {
  const found: [number, number?][] = [];
  for (let at = 0; at < ends.length; at += 2) {
    if (ends[at] === node || ends[at + 1] === node)
      found.push([ends[at] + ends[at + 1] - node, weights[at / 2]]);
  }
  return found.sort((a, b) => (b[1] ?? 1) - (a[1] ?? 1));
}

function Facts({
  current: {
    recording: { network },
    frame,
    context,
  },
  node,
}: {
  current: Current;
  node: number;
}): VNode {
  const { ids, labels, edges, attributes } = network;
  const neighbours = useMemo(() => neighboursOf(network, node), [network, node]);
  const community = frame.membership[node];
  const own = neighbours.filter(([other]) => frame.membership[other] === community).length;
  const home =
    frame.slots[community] === NO_SLOT
      ? ['alone']
      : say`${context.names.community(node).term}, of ${counted(frame.sizes[community], 'node')}`;
  const facts = [
    ...(ids[node] === labels[node] ? [] : [['Id', ids[node]]]),
    [context.weighted ? 'Weighted degree' : 'Degree', short(edges.degrees[node])],
    ...attributes.map(({ name, values }) => [name, values[node]]).filter(([, value]) => value),
  ];
  return (
    <>
      <h3 class="subject">{labels[node]}</h3>
      <dl class="facts">
        <div>
          <dt>Community</dt>
          <dd>
            <Prose text={home} />
          </dd>
        </div>
        {facts.map(([name, value], index) => (
          <div key={index}>
            <dt>{name}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
      <div>
        <p class="hint">
          {counted(neighbours.length, 'neighbour')}, {whole(own)} in its community
        </p>
        <ul class="chips">
          {neighbours.slice(0, MAX_LISTED).map(([other, weight]) => (
            <li key={other}>
              <button
                type="button"
                onClick={() => update({ node: other })}
                {...spotlight.follows(pairOfNodes([node, other]))}
              >
                {clipped(labels[other])}
                {weight !== undefined && <span class="hint"> {short(weight, 3)}</span>}
              </button>
            </li>
          ))}
          {neighbours.length > MAX_LISTED && (
            <li>and {whole(neighbours.length - MAX_LISTED)} more</li>
          )}
        </ul>
      </div>
    </>
  );
}

/** Finds a node by name, and says all that is known about it. */
export function NodePanel({ current }: { current: Current }): VNode {
  const { ids, labels } = current.recording.network;
  const { node } = asked;
  const [text, setText] = useState('');
  const names = useMemo(() => labels.map(plain), [labels]);
  const matches = useMemo(() => search(names, ids, text), [names, ids, text]);
  const choose = (found: number | undefined): void => {
    if (found === undefined) return;
    setText('');
    spotlight.clear();
    update({ node: found });
    // Gives the keys back to the player.
    (document.activeElement as HTMLElement).closest<HTMLElement>('.side-panel')?.focus();
  };
  const onSubmit = (event: SubmitEvent): void => {
    event.preventDefault();
    choose(matches[0]);
  };
  return (
    <SidePanel label="Node" title="Find a node" onClose={() => update({ node: undefined })}>
      <form class="field" onSubmit={onSubmit}>
        <input
          type="search"
          id="find"
          aria-label="Name of a node"
          placeholder="Type a name, or click a node"
          autocomplete="off"
          data-first={node === 'find' || undefined}
          value={text}
          onInput={(event) => setText(event.currentTarget.value)}
        />
      </form>
      <div class="scroll stack">
        {text.trim() ? (
          <ul class="chips" aria-label="Matches">
            {matches.slice(0, MAX_LISTED).map((match) => (
              <li key={match}>
                <button
                  type="button"
                  onClick={() => choose(match)}
                  {...spotlight.follows({ groups: [{ nodes: [match] }], edges: 'touching' })}
                >
                  {clipped(labels[match], 40)}
                </button>
              </li>
            ))}
            {matches.length > MAX_LISTED && <li>and {whole(matches.length - MAX_LISTED)} more</li>}
            {matches.length === 0 && <li class="hint">No node has that name.</li>}
          </ul>
        ) : (
          typeof node === 'number' &&
          node < labels.length && <Facts current={current} node={node} />
        )}
      </div>
    </SidePanel>
  );
}
