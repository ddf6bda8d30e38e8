import { generatorNamed } from './generators.ts';
import type { Attribute, Planted } from './types.ts';

/** The attribute that holds a generator's groups, and the one that holds them with their overlaps. */
export const [PLANTED, PLANTED_COVER] = ['planted', 'cover'];

/** The planted groups as node attributes, counted from 1. */
export function attributesOf(generator: string, { truth, second, cover }: Planted): Attribute[] {
  const named = (name: string, groups: Uint32Array): Attribute[] =>
    groups.length > 0 ? [{ name, values: Array.from(groups, (it) => String(it + 1)) }] : [];
  const attributes = [
    ...named(PLANTED, truth),
    ...named(generatorNamed(generator).secondName ?? '', second),
  ];
  if (!cover) return attributes;
  const groupsOfNodes = Array.from(truth, (): number[] => []);
  for (const [group, members] of cover.entries())
    for (const node of members) groupsOfNodes[node].push(group + 1);
  return [...attributes, { name: PLANTED_COVER, values: groupsOfNodes.map((it) => it.join(';')) }];
}
