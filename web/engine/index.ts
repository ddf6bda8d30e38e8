export { Graph, type GraphData, type Joined } from './graph.ts';
export { init } from './init.ts';
export { type MethodName, methods } from './methods/index.ts';
export type { RunOptions } from './options.ts';
export { Replay } from './replay.ts';
export { Run, type Snapshot } from './run.ts';
export type * from './types.ts';
