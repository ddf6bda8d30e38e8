import { spawn } from 'node:child_process';
import { createInterface } from 'node:readline';
import Graphology from 'graphology';
import graphologyLouvain from 'graphology-communities-louvain';
import { installPeers } from '../scripts/lib/setup.mjs';
import { root } from '../scripts/lib/shell.mjs';
import { timed } from './report.mjs';

/** A Python process that holds the native peers. */
export function startPython() {
  const env = { ...process.env, OMP_NUM_THREADS: '1', OPENBLAS_NUM_THREADS: '1' };
  const stdio = ['pipe', 'pipe', 'inherit'];
  const child = spawn(installPeers(), ['bench/peers.py'], { cwd: root, env, stdio });
  const replies = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
  return {
    async ask(request) {
      child.stdin.write(`${JSON.stringify(request)}\n`);
      const { value, done } = await replies.next();
      if (done) throw new Error('The Python peers stopped.');
      return JSON.parse(value);
    },
    stop: () => child.stdin.end(),
  };
}

/** Gives every peer its own copy of `graph`, so that no timing includes building one. */
export async function loadPeers(python, graph) {
  const weights = graph.weights && [...graph.weights];
  await python.ask({ load: { nodes: graph.nodeCount, ends: [...graph.ends], weights } });
  const copy = new Graphology({ type: 'undirected' });
  for (let node = 0; node < graph.nodeCount; node++) copy.addNode(node);
  for (let edge = 0; edge < graph.edgeCount; edge++) {
    copy.addEdge(graph.ends[2 * edge], graph.ends[2 * edge + 1], { weight: weights?.[edge] ?? 1 });
  }
  return (peer, method) => {
    if (peer !== 'graphology') return python.ask({ time: `${peer.toLowerCase()}-${method}` });
    const { milliseconds, membership } = timed(() => graphologyLouvain(copy));
    return { milliseconds, membership: Object.values(membership) };
  };
}
