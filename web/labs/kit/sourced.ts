import type { Recording } from '../../session/recorder.ts';
import { state } from '../../state/store.ts';
import { type Api, type Job, useJob } from './job.ts';
import type { Look } from './LabStage.tsx';
import { request, type Sourced } from './sources.ts';

export interface SourcedLook extends Look {
  source: Sourced;
}

export async function lookOf(
  api: Api,
  network: Look['network'],
  source: Sourced,
  resolution?: number,
): Promise<SourcedLook> {
  return {
    network,
    source,
    frame: { ...(await api.paint(source.slots, resolution)), links: source.links },
  };
}

/** The partition that `name` stands for, with whatever `more` works out from it. */
export function useSourced<T>(
  recording: Recording,
  name: string,
  more: (api: Api, look: SourcedLook) => Promise<T>,
  inputs: unknown[] = [],
): Job<SourcedLook & T> {
  const { network } = recording;
  const { key, load } = request(name, recording);
  const { resolution } = state.value.options;
  const work =
    load &&
    (async (api: Api): Promise<SourcedLook & T> => {
      const source = await load(api);
      const look = await lookOf(api, network, source, resolution);
      return { ...look, ...(await more(api, look)) };
    });
  return useJob(network, work, [key, resolution, ...inputs]);
}

/** A tag on each node that is in several groups. */
export function overlapTags({ cover, slots, links }: Sourced): Map<number, string> {
  if (links) return new Map();
  const names = Array.from(cover ? slots : [], (): string[] => []);
  for (const [group, members] of cover?.groups.entries() ?? [])
    for (const node of members) names[node].push(cover?.names[group] ?? '');
  const tags = [...names.entries()].filter(([, it]) => it.length > 1);
  return new Map(tags.length > 60 ? [] : tags.map(([node, it]) => [node, it.join('+')]));
}
