import { numbered } from '../labels.ts';
import {
  COMMON_OPTIONS,
  checkOptions,
  type OptionDescriptor,
  RESOLUTION,
  type RunOptions,
  START,
  unknownName,
} from '../options.ts';
import type { Request } from '../wasm/engine.js';
import type { MethodDescriptor } from './descriptor.ts';
import { girvanNewman } from './girvan-newman.ts';
import { greedy } from './greedy.ts';
import { infomap } from './infomap.ts';
import { leiden } from './leiden.ts';
import { linkClustering } from './link-clustering.ts';
import { linkage } from './linkage.ts';
import { local } from './local.ts';
import { louvain } from './louvain.ts';
import { maxSpacing } from './max-spacing.ts';
import { spectral } from './spectral.ts';
import { topLeaders } from './top-leaders.ts';
import { walktrap } from './walktrap.ts';

export const methods = {
  louvain,
  leiden,
  greedy,
  'girvan-newman': girvanNewman,
  walktrap,
  infomap,
  local,
  linkage,
  'max-spacing': maxSpacing,
  spectral,
  'top-leaders': topLeaders,
  'link-clustering': linkClustering,
} satisfies Record<string, MethodDescriptor>;

export type MethodName = keyof typeof methods;

export function methodNamed(name: string): MethodName {
  if (!Object.hasOwn(methods, name)) throw unknownName('method', name, Object.keys(methods));
  return name as MethodName;
}

/** Checks a method's name and options, and gives what the Rust side takes. */
export function requestOf(name: string, options: RunOptions): Request {
  const method = methods[methodNamed(name)];
  checkOptions(options, [...method.options, ...COMMON_OPTIONS, ...(method.resumes ? [START] : [])]);
  return {
    method: method.select(options),
    resolution: options.resolution ?? RESOLUTION.initial,
    overrides: options.overrides ?? [],
    start: options.start && Array.from(numbered(options.start)),
  };
}

/** Such a method has one cut, and k is its option. */
export function takesK(method: MethodName): boolean {
  return methods[method].options.some((it) => it.name === 'k');
}

/** The option that a click on a node sets. */
export function nodeOptionOf(method: MethodName): OptionDescriptor | undefined {
  return methods[method].options.find((it) => it.isNode);
}
