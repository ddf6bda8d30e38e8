import type { Graph } from '../engine/graph.ts';
import type { Replay } from '../engine/replay.ts';

/** What a worker was last sent. Its callers send these before they ask about them. */
export const held = {} as { graph: Graph; replay: Replay };
