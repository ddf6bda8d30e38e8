// The partitions that a lab can look at, by the names that they have in a link.
import { slotsPerNode } from '../../engine/labels.ts';
import { type MethodName, methods, nodeOptionOf } from '../../engine/methods/index.ts';
import { clipped } from '../../engine/narration/names.ts';
import { whole } from '../../engine/narration/text.ts';
import { unknownName } from '../../engine/options.ts';
import type { Attribute, LinkData } from '../../engine/types.ts';
import { gallery } from '../../gallery/index.ts';
import type { Network } from '../../session/network.ts';
import type { Recording } from '../../session/recorder.ts';
import { answerFrame, shown } from '../../session/session.ts';
import { splitKey } from '../../state/graph-key.ts';
import { paintingOf } from '../../state/painting.ts';
import type { RunSpec } from '../../state/state.ts';
import { state } from '../../state/store.ts';
import type { Api } from './job.ts';

const TRUTH = 'truth:';
/** A value such as "1;3" names several groups. */
const BETWEEN_GROUPS = /\s*[;|]\s*/;

export interface Sourced {
  title: string;
  /** A colour for each node. Where groups overlap, that of its first. */
  slots: Uint32Array;
  /** For each node, what the source calls its group. */
  names?: string[];
  /** Set where groups overlap. */
  cover?: { names: string[]; groups: number[][]; slots?: number[] };
  /** Set where the groups are of edges. */
  links?: LinkData;
}

/** The attributes that may be a known split, with what to call each. */
export function truthsOf({ key, attributes }: Network): [name: string, title: string][] {
  const entry = gallery[splitKey(key)[0]];
  return entry
    ? Object.entries(entry.truths ?? {})
    : attributes.map(({ name }) => [name, clipped(name, 40)]);
}

/** `truth` alone is the one that is shown or else the first; without any, a rival method. */
export function resolved(source: string, { network, spec }: Recording): string {
  if (source !== 'truth') return source;
  const name = state.value.truth ?? truthsOf(network)[0]?.[0];
  const rival = network.edges.points ? 'linkage' : spec.method === 'greedy' ? 'louvain' : 'greedy';
  return name === undefined ? rival : TRUTH + name;
}

export function sourcesOf({ network, spec }: Recording): [source: string, title: string][] {
  const { step, paint } = state.value;
  const { title } = methods[spec.method];
  const others = Object.entries(methods).filter(
    ([name, it]) => name !== spec.method && (it.takesPoints || !network.edges.points),
  );
  const all: (false | [string, string])[] = [
    ['run', title],
    typeof step === 'number' && step > 0 && ['step', `${title} at step ${whole(step)}`],
    ...others.map(([name, it]): [string, string] => [name, it.title]),
    !network.edges.points && ['optimum', 'Highest Q found'],
    ['painting', paint ? 'Your painting' : 'Your painting (empty)'],
    ...truthsOf(network).map(([name, it]): [string, string] => [TRUTH + name, it]),
  ];
  return all.filter((it) => it !== false);
}

export function titleOf(source: string, recording: Recording): string {
  const [method, seed] = source.split(':');
  const known = sourcesOf(recording).find(([name]) => name === resolved(source, recording));
  if (known || !Object.hasOwn(methods, method))
    return known?.[1] ?? clipped(source.replace(TRUTH, ''), 40);
  return methods[method as MethodName].title + (seed ? `, seed ${seed}` : '');
}

async function ofAttribute(api: Api, { values }: Attribute): Promise<Omit<Sourced, 'title'>> {
  const lists = values.map((value) => value.split(BETWEEN_GROUPS));
  const names = lists.map(([first]) => first || 'none');
  const slots = await api.slotsOf(names);
  if (lists.every((it) => it.length === 1)) return { slots, names };
  const groups = new Map<string, number[]>();
  for (const [node, list] of lists.entries())
    for (const name of list) if (name && !groups.get(name)?.push(node)) groups.set(name, [node]);
  return { slots, names, cover: { names: [...groups.keys()], groups: [...groups.values()] } };
}

export interface Request {
  /** Changes whenever the partition may. */
  key: string;
  /** Undefined while the run that it needs is unfinished. */
  load?(api: Api): Promise<Sourced>;
}

export function request(wanted: string, recording: Recording): Request {
  const { network, spec, trace } = recording;
  const [source, title] = [resolved(wanted, recording), titleOf(wanted, recording)];
  const { resolution } = spec.options;
  const of = (key: unknown, slots: (api: Api) => Promise<Uint32Array> | Uint32Array): Request => ({
    key: `${source} ${key}`,
    load: async (api) => ({ title, slots: await slots(api) }),
  });
  const { paint } = state.value;
  const [method, seed] = source.split(':');
  const attribute = network.attributes.find((it) => TRUTH + it.name === source);
  if (attribute)
    return {
      key: source,
      load: async (api) => ({ title, ...(await ofAttribute(api, attribute)) }),
    };
  if (source === 'painting') return of(paint, () => paintingOf(paint, network.ids.length));
  if (source === 'optimum') return of(resolution, (api) => api.bestSlots(resolution));
  const ofRun = (key: unknown, run: RunSpec, step?: number): Request => ({
    key: `${source} ${key}`,
    load: async (api) => ({ title, ...(await api.groupsAt(run, step)) }),
  });
  if (Object.hasOwn(methods, method)) {
    const first = nodeOptionOf(method as MethodName) ? 1 : 0;
    return ofRun(resolution, {
      method: method as MethodName,
      options: { resolution, seed: seed ? Number(seed) - first : undefined },
    });
  }
  const frame = shown.value?.frame;
  if (methods[spec.method].overlaps && frame && ['run', 'step'].includes(source))
    return source === 'run'
      ? ofRun(recording.key, spec)
      : ofRun(`${recording.key} ${frame.step}`, spec, frame.step);
  if (source === 'run')
    return trace.complete
      ? of(recording.key, async () => slotsPerNode(await answerFrame(recording)))
      : { key: '' };
  if (source === 'step')
    return frame ? of(`${recording.key} ${frame.step}`, () => slotsPerNode(frame)) : { key: '' };
  return of('', () => {
    throw unknownName(
      'partition',
      source,
      sourcesOf(recording).map(([name]) => name),
    );
  });
}
