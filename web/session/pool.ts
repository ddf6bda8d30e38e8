import type { Remote } from 'comlink';
import { EngineWorker, type Needs } from './engine-worker.ts';
import type { WorkerApi } from './worker.ts';

/** How many workers one experiment spreads over. */
export const POOL_SIZE = Math.max(2, Math.min(8, (navigator.hardwareConcurrency ?? 2) - 1));

const idle: EngineWorker[] = [];

export function borrowWorker(): EngineWorker {
  return idle.pop() ?? new EngineWorker();
}

/** Ends whatever it is working on. */
export function returnWorker(worker: EngineWorker): void {
  worker.cancel();
  if (idle.length < POOL_SIZE + 2) idle.push(worker);
  else worker.release();
}

export async function withWorker<T>(
  needs: Needs,
  work: (api: Remote<WorkerApi>) => Promise<T>,
): Promise<T> {
  const worker = borrowWorker();
  try {
    return await worker.call(needs, work);
  } finally {
    returnWorker(worker);
  }
}
