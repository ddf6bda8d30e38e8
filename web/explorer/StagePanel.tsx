import type { VNode } from 'preact';
import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import { isEditing, remember, steadyGraph } from '../editor/editor.ts';
import { pencilFor } from '../editor/pencil.ts';
import { nodeOptionOf } from '../engine/methods/index.ts';
import { captionOf, riddleOf } from '../engine/narration/caption.ts';
import { communities, short } from '../engine/narration/text.ts';
import type { Attribute } from '../engine/types.ts';
import { Matrix, SceneNote, SketchView } from '../later/index.ts';
import { isNoteUnderStage, isScripted } from '../lessons/navigation.ts';
import { hidesAnswer } from '../present/presenting.ts';
import type { Network } from '../session/network.ts';
import type { Recording } from '../session/recorder.ts';
import { modularityOf } from '../session/session.ts';
import type { Placement } from '../state/state.ts';
import { asked, setOption, update } from '../state/store.ts';
import { itemsOf } from '../views/items.ts';
import { Sentence } from '../views/Sentence.tsx';
import { type Bounds, roomToDraw } from '../views/stage/camera.ts';
import { Stage } from '../views/stage/Stage.tsx';
import { TruthLegend } from '../views/stage/TruthLegend.tsx';
import { truthOf } from '../views/stage/truth.ts';
import type { Current } from './current.ts';
import { useLayers } from './layers.ts';
import { motionDuration } from './player.ts';
import { shiftNodes, useArrangedBounds, usePositions } from './positions.ts';
import { Toolbar } from './Toolbar.tsx';
import { hops } from './walker.ts';

/** What the camera fits. It holds still under the pencil, unless the graph outgrows it. */
function useBounds(network: Network, bounds: Bounds, isDrawing: boolean): Bounds {
  const drawn = useRef<Bounds>(undefined);
  return useMemo(() => {
    const held = network.ids.length > 0 ? drawn.current : undefined;
    const isSteady = held && network.key === steadyGraph.peek();
    drawn.current = isDrawing ? (isSteady ? held : roomToDraw(bounds, held)) : undefined;
    return drawn.current ?? bounds;
  }, [bounds, isDrawing]);
}

function useTruthModularity(
  recording: Recording,
  attribute?: Attribute,
): number | null | undefined {
  const [known, setKnown] = useState<{ of: unknown; value: number | null }>();
  const request = useMemo(
    () => attribute && modularityOf(recording, attribute.values),
    [attribute, recording.spec.options.resolution],
  );
  useEffect(
    () =>
      void request?.then(
        (value) => setKnown({ of: request, value }),
        () => undefined,
      ),
    [request],
  );
  return known?.of === request ? known?.value : undefined;
}

function StepSentence({ current }: { current: Current }): VNode {
  const { method, explanation, context, isPending, frame } = current;
  const { hide } = asked;
  const invitation = {
    headline: [context.points ? 'There are no points yet.' : 'This graph has no nodes yet.'],
    detail: [
      isEditing.value ? 'Click anywhere above to add the first.' : 'Press Edit to draw some.',
    ],
  };
  const caption =
    frame.membership.length === 0
      ? invitation
      : isPending
        ? undefined
        : hidesAnswer.value && explanation?.decision
          ? { headline: riddleOf(method, explanation.decision, context), detail: [] }
          : captionOf(method, explanation?.decision, context);
  return (
    <Sentence
      caption={caption}
      isBusy={isPending}
      isUnseen={hide.includes('sentence') || (hidesAnswer.value && isScripted.value)}
      waiting="Working out the next decision…"
    />
  );
}

/** The stage, whichever view stands beside it, and the sentence under both. */
export function StagePanel({ current }: { current: Current }): VNode {
  const { recording, frame, modules, method } = current;
  const { network, outline, trace } = recording;
  const view = network.edges.points && asked.view !== 'sketch' ? 'graph' : asked.view;
  const { unfold, truth: truthName, node, hide, lesson } = asked;
  const duration = motionDuration.value;
  const layers = useLayers(current);
  const positions = usePositions(network);
  const [arranged, onFit] = useArrangedBounds(positions, network.key);
  const bounds = useBounds(network, arranged, isEditing.value);
  const attribute = network.attributes.find(
    (it) => it.name === truthName && !hide.includes('truth'),
  );
  const truth = useMemo(() => attribute && truthOf(attribute), [attribute]);
  const truthModularity = useTruthModularity(recording, attribute);

  // The finished run shows its answer on the nodes that it was asked about.
  const isFinished = trace.complete && frame.step === outline.stepCount;
  const needsNodes =
    isFinished ||
    truth ||
    view === 'modules' ||
    isEditing.value ||
    node !== undefined ||
    hops.value !== undefined;
  const canFold = frame.level !== undefined && !needsNodes;
  const moduleMatrix = view === 'module-matrix' && modules ? method.moduleMatrix : undefined;
  const matrixItems = useMemo(
    () => itemsOf(network, frame, moduleMatrix ? modules : undefined),
    [network, frame, moduleMatrix, modules],
  );

  const isSpreading = view === 'sketch' && Boolean(current.sketch?.spread.length);
  const onShift = (shifts: Placement[]): void => shiftNodes(network, shifts);
  const onNode = (clicked: number, isInsistent: boolean): boolean => {
    const inspects = node !== undefined || isInsistent;
    const option = nodeOptionOf(recording.spec.method);
    if (inspects) update({ node: clicked, open: undefined });
    else if (option) setOption(option, clicked, frame.step === 0 ? 0 : 'best');
    else if (isSpreading) update({ source: clicked });
    return inspects || isSpreading || option !== undefined;
  };
  const shared = {
    network,
    positions,
    bounds,
    frame,
    layers,
    duration,
    onShift,
    beforeShift: remember,
    onFit,
  };
  const matrix = { items: matrixItems, frame, subject: layers.subject?.selection, duration };
  const twiceTotal = short(2 * network.edges.totalWeight);

  return (
    <section class="stage-panel" aria-label="Stage">
      {!hide.includes('toolbar') && !isScripted.value && (
        <Toolbar current={current} canFold={canFold} />
      )}
      {truth && <TruthLegend truth={truth} modularity={truthModularity} />}
      <div class="pictures">
        <Stage
          {...shared}
          key={view === 'graph'}
          name="Graph"
          fold={canFold && !unfold ? frame.level : undefined}
          truth={truth}
          label={`${network.title} in ${communities(frame.sizes.length)}. The Communities tab lists them.`}
          pencil={isEditing.value ? pencilFor(network) : undefined}
          centreOn={typeof node === 'number' ? node : undefined}
          onNode={onNode}
          onEdge={
            method.choosesEdges ? (ends) => update({ open: ends, source: undefined }) : undefined
          }
        />
        {view === 'sketch' && method.sketch && <SketchView current={current} />}
        {view === 'matrix' && (
          <Matrix {...matrix} name="Matrix" title="Adjacency matrix, ordered by community" />
        )}
        {moduleMatrix && (
          <Matrix
            {...matrix}
            name={`Matrix ${moduleMatrix}`}
            title={`${moduleMatrix} = entry ÷ ${twiceTotal}, and a = sum ÷ ${twiceTotal}`}
            sums={{ heading: 'sum', values: frame.volumes }}
          />
        )}
        {view === 'modules' && modules && (
          <Stage
            {...shared}
            name="Modules"
            fold={modules}
            label="The graph of modules, with one node for each community"
          />
        )}
      </div>
      <StepSentence current={current} />
      {lesson && isNoteUnderStage.value && <SceneNote at={lesson} />}
    </section>
  );
}
