import type { VNode } from 'preact';
import { useContext } from 'preact/hooks';
import type { Context } from '../../engine/methods/descriptor.ts';
import { over } from '../../engine/narration/formula.ts';
import type { Selection } from '../../engine/narration/selection.ts';
import { counted, fixed, say, short, type Text, whole } from '../../engine/narration/text.ts';
import type { BetweennessWorking } from '../../engine/types.ts';
import { Prose } from '../Prose.tsx';
import { SpotlightContext } from '../spotlight.ts';
import type { Layers } from '../stage/scene.ts';

const MAX_TAGGED_NODES = 150;

interface Props {
  working: BetweennessWorking;
  context: Context;
  onSource(source: number | undefined): void;
}

/** What the stage shows meanwhile: the paths over the edge, or one source's whole search. */
export function betweennessLayers({
  anchors,
  edge,
  pathEdges,
  search,
}: BetweennessWorking): Layers {
  const ringed = (nodes: number[]): Layers['subject'] => ({
    selection: { groups: [{ nodes }], edges: [edge] },
    ringed: [0],
  });
  if (!search)
    return {
      subject: ringed(anchors),
      emphasis: { groups: [{ nodes: anchors }], edges: pathEdges },
    };
  const tagsOf = (values: number[]): Map<number, string> =>
    new Map(
      [...values.entries()]
        .filter(([, it]) => it > 0)
        .sort((a, b) => b[1] - a[1])
        .map(([index, it]) => [index, short(it, it < 1 ? 2 : 3)]),
    );
  const [counts, credits] = [tagsOf(search.pathCounts), tagsOf(search.credits)];
  const fits = counts.size <= MAX_TAGGED_NODES;
  const own = [...credits].filter(([index]) => index === edge);
  return {
    subject: ringed([search.source]),
    emphasis: { groups: [{ nodes: [search.source] }], edges: [...credits.keys()] },
    edgeValues: search.credits,
    nodeTags: fits ? counts : undefined,
    // The opened edge comes first, so that its tag always finds room.
    edgeTags: new Map(fits ? [...own, ...credits] : own),
  };
}

function Search({
  working: { search, anchors },
  context: { names },
}: Omit<Props, 'onSource'>): VNode | null {
  const spotlight = useContext(SpotlightContext);
  if (!search) return null;
  const from = names.node(search.source);
  return (
    <div class="block">
      <p class="hint">
        <Prose
          text={say`Dark tags count the shortest paths from ${from.full}. Every node sends 1 back along them, and light tags give each edge’s credit. Paths that cross ${names.edge(anchors)}:`}
        />
      </p>
      <ul class="chips">
        {search.targets.map(({ node, through, total, edges }) => {
          const selection: Selection = { groups: [{ nodes: [search.source, node] }], edges };
          return (
            <li key={node}>
              <button
                type="button"
                aria-pressed={spotlight.isPinned(selection)}
                onClick={() => spotlight.pin(selection)}
                {...spotlight.follows(selection)}
              >
                to <b>{names.node(node).term.text}</b>: {short(through, 3)} of {short(total, 3)}
              </button>
            </li>
          );
        })}
        {search.targetCount > search.targets.length && (
          <li>and {whole(search.targetCount - search.targets.length)} more</li>
        )}
      </ul>
    </div>
  );
}

/** An edge's betweenness as the credits of its sources, and one source in full. */
export function BetweennessView({ working, context, onSource }: Props): VNode {
  const { creditSum, betweenness, weight, score, pairCount, sources, sourceCount, search } =
    working;
  const perWeight: Text = context.weighted
    ? say`, and ${over(fixed(betweenness, 2), say`weight ${short(weight)}`)} ≈ ${fixed(score, 2)}`
    : [];
  const isStale = context.options.recompute === false;
  return (
    <div class="scroll">
      <div class="block">
        <h3>
          {counted(pairCount, 'pair')} of nodes{' '}
          {isStale ? 'had, at the start,' : pairCount === 1 ? 'has' : 'have'} a shortest path over
          it. Each adds the share of its shortest paths that cross.
        </h3>
        <p class="formula">
          <Prose
            text={say`${over('sum of credits', '2')} = ${over(fixed(creditSum, 4), '2')} ≈ ${fixed(betweenness, 2)}${perWeight}`}
          />
        </p>
        <p class="hint">
          Halved, as each pair is met from both ends. Paths count hops, and nothing is normalised.
        </p>
      </div>
      <div class="block">
        <h3>Credit from each source. Choose one to see its search.</h3>
        <ul class={`chips ${search && sources.length > 40 ? 'brief' : ''}`}>
          {sources.map(({ source, credit }) => (
            <li key={source}>
              <button
                type="button"
                aria-pressed={source === search?.source}
                onClick={() => onSource(source === search?.source ? undefined : source)}
              >
                <b>{context.names.node(source).term.text}</b>: {fixed(credit, 2)}
              </button>
            </li>
          ))}
          {sourceCount > sources.length && <li>and {whole(sourceCount - sources.length)} more</li>}
        </ul>
      </div>
      <Search working={working} context={context} />
    </div>
  );
}
