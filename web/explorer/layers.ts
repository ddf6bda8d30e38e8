// What the stage draws over the frame, given what the user is doing.
import { signal } from '@preact/signals';
import { max } from 'd3-array';
import { useMemo, useRef } from 'preact/hooks';
import { isEditing } from '../editor/editor.ts';
import { selectedNodes, selectionLayers } from '../editor/pencil.ts';
import type { Selection } from '../engine/narration/selection.ts';
import { short } from '../engine/narration/text.ts';
import type { Sketch } from '../engine/types.ts';
import { hidesAnswer } from '../present/presenting.ts';
import { asked, state } from '../state/store.ts';
import { betweennessLayers } from '../views/opened/BetweennessView.tsx';
import type { Layers } from '../views/stage/scene.ts';
import type { Current } from './current.ts';
import { hops } from './walker.ts';

/** Set while the answer's picture is taken, in which the decision after it has no place. */
export const hidesDecision = signal(false);

const MAX_RIVALS = 12;
/** A graph this small is worked by hand, so its weights are written on it. */
const MAX_TAGGED_EDGES = 30;

const [MAX_SPELLED_ROLES, MAX_TAGGED_NODES] = [8, 150];

/** As a share of the largest, with the small ones raised so that they show. */
export function halosOf(chances: [node: number, chance: number][], count: number): Float64Array {
  const [shares, top] = [new Float64Array(count), max(chances, (it) => it[1]) ?? 1];
  for (const [node, chance] of chances) shares[node] = (chance / top) ** 0.7;
  return shares;
}

function decisionLayers({ method, verdict, explanation, context }: Current): Layers {
  const working = explanation?.working;
  if (working?.kind === 'betweenness') return betweennessLayers(working);
  if (hidesDecision.peek()) return {};
  // A decision that is not spoken of is not drawn.
  if (!verdict || (!working && state.peek().hide.includes('sentence') && state.peek().lesson))
    return {};
  if (hidesAnswer.peek() && !working) {
    const selection = method.poses?.(verdict.decision);
    return { subject: selection && { selection, ringed: [0] } };
  }
  const { taken, best, decision } = verdict;
  const rivals =
    !working && taken.best && !method.takesPoints
      ? best.filter((it) => it !== taken).slice(0, MAX_RIVALS)
      : [];
  return {
    edgeValues: decision.edgeValues.length > 0 ? decision.edgeValues : undefined,
    subject: {
      selection: method.selects((working ?? taken).anchors, context),
      ringed: method.subjects,
      legend: 'next decision',
    },
    rivals: rivals.map((it) => method.selects(it.anchors, context)),
  };
}

/** On a large graph, tags would cover the nodes. Leaders then get halos. */
function roleLayers(roles: Sketch['roles'], count: number): Layers {
  const leaders = roles.filter(([, role]) => role === 'leader');
  if (roles.length === 0) return {};
  if (count > MAX_TAGGED_NODES)
    return leaders.length > 0
      ? {
          nodeValues: halosOf(
            leaders.map(([node]) => [node, 1]),
            count,
          ),
          haloSize: 6,
        }
      : {};
  return {
    nodeTags: new Map(
      roles.map(([node, role]) => [
        node,
        roles.length > MAX_SPELLED_ROLES ? role[0].toUpperCase() : role,
      ]),
    ),
  };
}

function sketchLayers({ sketch, frame }: Current, showsNext: boolean): Layers {
  if (!sketch) return {};
  const { lines, focus, centroids, tints, halos, roles, codes } = sketch;
  const count = frame.membership.length;
  const walk =
    hops.peek() === undefined
      ? []
      : (codes?.walk.slice(0, ((hops.peek() ?? 0) % codes.walk.length) + 1) ?? []);
  const [here, last = here] = walk.slice(-2).reverse();
  return {
    lines,
    ...(tints.length > 0 && { tints }),
    ...(showsNext && { focus, centroids }),
    ...(halos.length > 0 && { nodeValues: halosOf(halos, count), haloSize: count > 100 ? 10 : 20 }),
    ...roleLayers(roles, count),
    ...(here !== undefined && {
      alarm: [last, here],
      nodeValues: halosOf([[here, 1]], count),
      haloSize: 9,
    }),
  };
}

function inspectionLayers(node: number): Layers {
  const groups: Selection['groups'] = [{ nodes: [node] }];
  return {
    subject: { selection: { groups }, ringed: [0] },
    emphasis: { groups, edges: 'touching' },
  };
}

export function useLayers(current: Current): Layers {
  const { explanation, recording } = current;
  const { node, open } = asked;
  const { weights } = recording.network.edges;
  const edited = isEditing.value && !open ? selectedNodes(recording.network) : undefined;
  const inspected = typeof node === 'number' && !open ? node : undefined;
  const last = useRef<{ key?: string; layers?: Layers }>({});
  const layers = useMemo(() => {
    const own = (): Layers => {
      if (edited) return selectionLayers(edited);
      if (inspected !== undefined) return inspectionLayers(inspected);
      // While an explanation is on its way, edges keep their thickness rather than blink.
      const kept = last.current.key === recording.key ? last.current.layers?.edgeValues : undefined;
      return explanation ? decisionLayers(current) : { edgeValues: kept };
    };
    const mine = own();
    const tagged = weights.length <= MAX_TAGGED_EDGES ? [...weights.entries()] : [];
    return {
      edgeTags: new Map(tagged.map(([edge, weight]) => [edge, short(weight, 3)])),
      ...mine,
      ...sketchLayers(current, mine.subject?.legend !== undefined),
    };
  }, [
    explanation,
    recording.key,
    edited?.join(),
    inspected,
    hidesAnswer.value,
    hops.value,
    hidesDecision.value,
    String(asked.hide),
  ]);
  last.current = { key: recording.key, layers };
  return layers;
}
