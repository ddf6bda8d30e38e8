export { Graph, type GraphData, type NodeTable, readNodeTable } from './graph.ts';
export { type MethodName, methods } from './methods/index.ts';
export type { RunOptions } from './options.ts';
export { Replay } from './replay.ts';
export { Run, type Snapshot } from './run.ts';
export { init } from './runtime.ts';
export type * from './types.ts';
