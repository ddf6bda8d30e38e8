import { numbered } from '../labels.ts';
import {
  COMMON_OPTIONS,
  checkOptions,
  RESOLUTION,
  type RunOptions,
  START,
  unknownName,
} from '../options.ts';
import type { Request } from '../wasm/engine.js';
import type { MethodDescriptor } from './descriptor.ts';
import { girvanNewman } from './girvan-newman.ts';
import { greedy } from './greedy.ts';
import { linkage } from './linkage.ts';
import { louvain } from './louvain.ts';
import { maxSpacing } from './max-spacing.ts';
import { spectral } from './spectral.ts';

export const methods = {
  louvain,
  'girvan-newman': girvanNewman,
  greedy,
  linkage,
  'max-spacing': maxSpacing,
  spectral,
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
