import type { VNode } from 'preact';
import { useMemo, useRef } from 'preact/hooks';
import { Menu } from '../controls/Popover.tsx';
import { Tabs } from '../controls/Tabs.tsx';
import { captionOf } from '../engine/narration/caption.ts';
import { communities, short } from '../engine/narration/text.ts';
import { gallery } from '../gallery/index.ts';
import { classifications, type Network } from '../session/network.ts';
import type { Placement, State } from '../state/state.ts';
import { place, state, update } from '../state/store.ts';
import { itemsOf } from '../views/items.ts';
import { Matrix } from '../views/Matrix.tsx';
import { betweennessLayers } from '../views/opened/BetweennessView.tsx';
import { Prose } from '../views/Prose.tsx';
import { Stage } from '../views/stage/Stage.tsx';
import type { Layers } from '../views/stage/scene.ts';
import { TruthLegend } from '../views/stage/TruthLegend.tsx';
import { truthOf } from '../views/stage/truth.ts';
import type { Current } from './current.ts';
import { GraphFacts } from './GraphFacts.tsx';
import { motionDuration } from './player.ts';

const MAX_RIVALS = 12;

function layersOf({ method, verdict, explanation }: Current): Layers {
  const working = explanation?.working;
  if (working?.kind === 'betweenness') return betweennessLayers(working);
  if (!verdict) return {};
  const { taken, best, decision } = verdict;
  const rivals =
    !working && taken.best ? best.filter((it) => it !== taken).slice(0, MAX_RIVALS) : [];
  return {
    edgeValues: decision.edgeValues.length > 0 ? decision.edgeValues : undefined,
    subject: { selection: method.selects((working ?? taken).anchors), ringed: method.subjects },
    rivals: rivals.map((it) => method.selects(it.anchors)),
  };
}

/** While an explanation is on its way, edges keep their thickness rather than blink. */
function useLayers(current: Current): Layers {
  const { explanation, recording } = current;
  const last = useRef<{ key?: string; layers?: Layers }>({});
  const layers = useMemo(() => {
    const kept = last.current.key === recording.key ? last.current.layers?.edgeValues : undefined;
    return explanation ? layersOf(current) : { edgeValues: kept };
  }, [explanation, recording.key]);
  last.current = { key: recording.key, layers };
  return layers;
}

function positionsOf(network: Network, moved: Placement[]): Float64Array {
  const positions = network.positions.slice();
  for (const [node, ...point] of moved)
    if (node < network.labels.length) positions.set(point, 2 * node);
  return positions;
}

function TruthMenu({ network }: { network: Network }): VNode | null {
  const { truth } = state.value;
  const titles = useMemo(() => {
    const own = (): string[][] => classifications(network).map(({ name }) => [name, name]);
    return gallery[network.key] ? Object.entries(gallery[network.key].truths ?? {}) : own();
  }, [network]);
  if (titles.length === 0) return null;
  const items = [[undefined, 'Hidden'], ...titles].map(([name, title = '']) => ({
    title,
    isCurrent: name === truth,
    choose: () => update({ truth: name }),
  }));
  return <Menu class={truth ? 'quiet is-on' : 'quiet'} face="Ground truth" items={items} />;
}

function Sentence({ current }: { current: Current }): VNode {
  const { method, explanation, context, isPending } = current;
  const caption = isPending ? undefined : captionOf(method, explanation?.decision, context);
  return (
    <div class="sentence" aria-live="polite" aria-atomic="true" aria-busy={isPending}>
      <p class="headline">
        {caption ? (
          <Prose text={caption.headline} />
        ) : (
          <span class="hint">Working out the next decision…</span>
        )}
      </p>{' '}
      <p class="detail">{caption && <Prose text={caption.detail} />}</p>
    </div>
  );
}

/** The stage, whichever view stands beside it, and the sentence under both. */
export function StagePanel({ current }: { current: Current }): VNode {
  const { recording, frame, modules, method } = current;
  const { network, outline, trace } = recording;
  const { view, unfold, truth: truthName, graph, moved } = state.value;
  const duration = motionDuration.value;
  const layers = useLayers(current);
  const ownMoves = graph === network.key ? moved : undefined;
  const positions = useMemo(() => positionsOf(network, ownMoves ?? []), [network, ownMoves]);
  const attribute = network.attributes.find((it) => it.name === truthName);
  const truth = useMemo(() => attribute && truthOf(attribute), [attribute]);

  // The finished run shows its answer on the nodes that it was asked about.
  const isFinished = trace.complete && frame.step === outline.stepCount;
  const canFold = frame.level && !isFinished && !truth && view !== 'modules';
  const fold = canFold && !unfold ? frame.level : undefined;
  const isModuleMatrix = view === 'module-matrix' && modules && method.moduleMatrix;
  const matrixItems = useMemo(
    () => itemsOf(network, frame, isModuleMatrix ? modules : undefined),
    [network, frame, isModuleMatrix, modules],
  );

  const onShift = (shifts: Placement[]): void => {
    const now = positionsOf(network, state.peek().moved);
    place(shifts.map(([node, dx, dy]) => [node, now[2 * node] + dx, now[2 * node + 1] + dy]));
  };
  const shared = { network, positions, frame, layers, duration, onShift };
  const matrix = { items: matrixItems, frame, subject: layers.subject?.selection, duration };
  const views: [State['view'], string][] = [
    ['graph', 'Graph'],
    ['matrix', 'Matrix'],
    ['modules', 'Modules'],
  ];
  if (method.moduleMatrix) views.splice(2, 0, ['module-matrix', `Matrix ${method.moduleMatrix}`]);
  const twiceTotal = short(2 * network.edges.totalWeight);

  return (
    <section class="stage-panel" aria-label="Stage">
      <div class="toolbar">
        <GraphFacts network={network} />
        <span class="spacer" />
        {canFold && (
          <button type="button" class="quiet" onClick={() => update({ unfold: !unfold })}>
            {unfold ? 'Fold' : 'Unfold'}
          </button>
        )}
        <TruthMenu network={network} />
        <Tabs label="View" tabs={views} current={view} onChoose={(it) => update({ view: it })} />
      </div>
      {truth && <TruthLegend truth={truth} />}
      <div class="pictures">
        <Stage
          {...shared}
          fold={fold}
          truth={truth}
          label={`${network.title} in ${communities(frame.sizes.length)}. The Communities tab lists them.`}
          onEdge={
            method.choosesEdges ? (ends) => update({ open: ends, source: undefined }) : undefined
          }
        />
        {view === 'matrix' && <Matrix {...matrix} title="Adjacency matrix, ordered by community" />}
        {isModuleMatrix && (
          <Matrix
            {...matrix}
            title={`Divide by 2m = ${twiceTotal}: entries give ${method.moduleMatrix}, and row sums give a`}
            sums={{ heading: 'sum', values: frame.volumes }}
          />
        )}
        {view === 'modules' && modules && (
          <Stage
            {...shared}
            fold={modules}
            label="The graph of modules, with one node for each community"
          />
        )}
      </div>
      <Sentence current={current} />
    </section>
  );
}
