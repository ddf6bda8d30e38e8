import type { VNode } from 'preact';
import { useContext } from 'preact/hooks';
import { Scroll } from '../controls/Scroll.tsx';
import { useExhibit } from '../draw/exhibits.ts';
import { slotColour } from '../draw/palette.ts';
import { tableExhibit } from '../draw/table.ts';
import { communitySelection } from '../engine/narration/modularity.ts';
import { clipped } from '../engine/narration/names.ts';
import { counted, fixed } from '../engine/narration/text.ts';
import type { Codes } from '../engine/types.ts';
import { communitiesInOrder } from '../views/items.ts';
import { SpotlightContext } from '../views/spotlight.ts';
import type { Current } from './current.ts';
import { hop, hops, isWalking, rest } from './walker.ts';

const [MAX_BOOKS, MAX_WORDS] = [60, 40];
/** The tape shows this many hops; before the walker sets out, the first. */
const TAPE = 14;

interface Word {
  bits: string;
  node: number;
  /** An entry or an exit, and no node's own word. */
  isGate?: boolean;
}

/** What is written at each hop. */
function written({ walk, words, entries, exits }: Codes, membership: Uint32Array): Word[][] {
  return walk.map((node, at) => {
    const last = walk[at - 1];
    const gates = [
      { bits: exits[membership[last]], node: last },
      { bits: entries[membership[node]], node },
    ].filter(() => membership[last] !== membership[node]);
    return [...gates.map((it) => ({ ...it, isGate: true })), { bits: words[node], node }].filter(
      (it): it is Word => Boolean(it.bits),
    );
  });
}

/** The index and the modules' codebooks, and a walk written in them. */
export function CodesView({
  current: { frame, context, recording },
  codes,
}: {
  current: Current;
  codes: Codes;
}): VNode {
  const spotlight = useContext(SpotlightContext);
  const { entries, exits, words, walk, indexBits, length, oneModule } = codes;
  const { membership, slots, anchors } = frame;
  const now = hops.value === undefined ? undefined : hops.value % walk.length;
  const sofar = written(codes, membership).slice(0, (now ?? TAPE - 1) + 1);
  const bitCount = sofar.flat().reduce((sum, it) => sum + it.bits.length, 0);
  const nameOf = (module: number): string => context.names.community(anchors[module]).term.text;
  const books = communitiesInOrder(frame)
    .slice(0, walk.length > 0 ? MAX_BOOKS : 0)
    .map((module) => {
      const members = [...membership.keys()].filter(
        (it) => membership[it] === module && words[it] !== undefined,
      );
      return {
        module,
        members: members.sort((a, b) => (words[a]?.length ?? 0) - (words[b]?.length ?? 0)),
      };
    });
  const label = (node: number): string => clipped(recording.network.labels[node], 26);
  const rows = books.map(({ module, members }) => [
    nameOf(module),
    entries[module] ?? '',
    exits[module] ?? '',
    clipped(members.map((it) => `${label(it)}: ${words[it]}`).join(',  '), 110),
  ]);
  useExhibit(tableExhibit('Codes', [['Module', 'Enter', 'Exit', 'Words'], ...rows], [0, 3]));
  const bars: [string, number, number][] = [
    ['With modules', indexBits, length],
    ['Without', 0, oneModule],
  ];
  const share = (bits: number): string => `${(100 * bits) / (Math.max(length, oneModule) || 1)}%`;
  return (
    <div class="codes">
      <div class="lengths">
        {bars.map(([name, index, all]) => (
          <p key={name}>
            <span>{name}</span>
            <span
              class="track"
              title={index > 0 ? `The index takes ${fixed(index, 3)} of these bits` : undefined}
            >
              <span class="index" style={{ width: share(index) }} />
              <span style={{ width: share(all - index) }} />
            </span>
            <strong>{fixed(all, 3)} bits</strong>
          </p>
        ))}
      </div>
      {walk.length === 0 ? (
        <p class="empty">The codebooks and the walker appear up to 1,000 nodes.</p>
      ) : (
        <>
          <Scroll label="Codebooks">
            <table class="table">
              <thead>
                <tr>
                  <th scope="col">Module</th>
                  <th scope="col" title="Its word in the index codebook">
                    Index
                  </th>
                  <th scope="col">Exit</th>
                  <th scope="col" class="words">
                    Its nodes’ words
                  </th>
                </tr>
              </thead>
              <tbody>
                {books.map(({ module, members }) => (
                  <tr
                    key={anchors[module]}
                    style={{ '--colour': slotColour(slots[module]) }}
                    {...spotlight.follows(communitySelection(frame, module))}
                  >
                    <th scope="row">{nameOf(module)}</th>
                    <td>{entries[module] || '–'}</td>
                    <td>{exits[module] || '–'}</td>
                    <td class="words">
                      {members.slice(0, MAX_WORDS).map((node) => (
                        <span
                          key={node}
                          class={now !== undefined && node === walk[now] ? 'word is-on' : 'word'}
                        >
                          <small>{label(node)}</small> {words[node] || '–'}{' '}
                        </span>
                      ))}
                      {members.length > MAX_WORDS && '…'}
                    </td>
                  </tr>
                ))}
              </tbody>
            </table>
          </Scroll>
          <p
            class="tape"
            title="Each word in the colour of its module. Exits and entries are boxed."
          >
            <span>
              {sofar
                .slice(-TAPE)
                .flat()
                .map(({ bits, node, isGate }, at) => (
                  <span
                    key={at}
                    class={isGate ? 'gate' : ''}
                    style={{ '--colour': slotColour(slots[membership[node]]) }}
                  >
                    {bits}
                  </span>
                ))}
            </span>
          </p>
          <p class="row">
            <button
              type="button"
              class="outlined"
              onClick={() => {
                if (!isWalking.value) hop();
                isWalking.value = !isWalking.value;
              }}
            >
              {isWalking.value ? 'Halt' : 'Walk'}
            </button>
            <button type="button" class="quiet" onClick={hop}>
              One hop
            </button>
            {now !== undefined && (
              <button type="button" class="quiet" onClick={rest}>
                Reset
              </button>
            )}
            <span class="spacer" />
            <span class="hint">
              {counted(bitCount, 'bit')} in {counted(sofar.length, 'hop')}
            </span>
          </p>
        </>
      )}
    </div>
  );
}
