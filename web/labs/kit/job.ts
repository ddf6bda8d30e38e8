// Work that a lab asks of the engine, as hooks.
import type { Remote } from 'comlink';
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { Cancelled, type EngineWorker } from '../../session/engine-worker.ts';
import type { Network } from '../../session/network.ts';
import { borrowWorker, POOL_SIZE, returnWorker } from '../../session/pool.ts';
import type { WorkerApi } from '../../session/worker.ts';
import { messageOf } from '../../state/notice.ts';

/** Work that is no longer wanted may finish within this time, since a new worker costs more. */
const GRACE_MS = 120;
const PUBLISH_MS = 80;

export type Api = Remote<WorkerApi>;

export interface Status {
  isBusy: boolean;
  /** What is on the screen answers an earlier question. */
  isStale?: boolean;
  error?: string;
}

export interface Job<T> extends Status {
  /** While `isBusy`, the answer to the question before. It should carry all that is shown with it. */
  value?: T;
}

function isSame(a: unknown[] | undefined, b: unknown[]): boolean {
  return a?.length === b.length && a.every((it, at) => it === b[at]);
}

/** Runs `work` whenever `inputs` change. Without `work`, what it needs is still on its way. */
export function useJob<T>(
  network: Network | undefined,
  work: ((api: Api) => Promise<T>) | undefined,
  inputs: unknown[],
): Job<T> {
  const [done, setDone] = useState<{ inputs: unknown[]; value?: T; error?: string }>();
  const worker = useMemo(borrowWorker, []);
  const running = useRef<Promise<unknown>>(Promise.resolve());
  const question = [network, !work, ...inputs];
  useLayoutEffect(() => {
    let isWanted = true;
    const timer = setTimeout(() => worker.cancel(), GRACE_MS);
    running.current = running.current.then(async () => {
      clearTimeout(timer);
      if (!isWanted || !work) return;
      await worker.call({ network }, work).then(
        (value) => setDone({ inputs: question, value }),
        (error: unknown) =>
          error instanceof Cancelled || setDone({ inputs: question, error: messageOf(error) }),
      );
    });
    return () => {
      isWanted = false;
      clearTimeout(timer);
    };
  }, question);
  useLayoutEffect(() => () => returnWorker(worker), []);
  const isBusy = !isSame(done?.inputs, question);
  return { value: done?.value, error: done?.error, isBusy, isStale: isBusy && done !== undefined };
}

export interface Series<Result> extends Status {
  /** Those that have arrived, in the order of their tasks. */
  results: Result[];
  /** Of the tasks. */
  share: number;
  isStopped: boolean;
  toggle(): void;
}

/** Spreads `tasks` over the pool. It starts afresh when the list is another object. */
export function useSeries<Task, Result>(
  network: Network | undefined,
  tasks: Task[],
  work: (api: Api, task: Task) => Promise<Result>,
): Series<Result> {
  const progress = useMemo(
    () => ({
      answers: new Map<number, Result>(),
      isStopped: false,
      error: undefined as string | undefined,
    }),
    [network, tasks],
  );
  const [version, setVersion] = useState(0);
  const publish = (): void => setVersion((it) => it + 1);
  useEffect(() => {
    if (progress.isStopped || progress.error) return undefined;
    const waiting = [...tasks.keys()].filter((index) => !progress.answers.has(index)).reverse();
    const workers = new Set(
      Array.from({ length: Math.min(POOL_SIZE, waiting.length) }, borrowWorker),
    );
    const dismiss = (worker: EngineWorker): void =>
      void (workers.delete(worker) && returnWorker(worker));
    let timer: number | undefined;
    const serve = async (worker: EngineWorker): Promise<void> => {
      for (
        let index = waiting.pop();
        index !== undefined && workers.has(worker);
        index = waiting.pop()
      ) {
        const task = tasks[index];
        progress.answers.set(index, await worker.call({ network }, (api) => work(api, task)));
        timer ??= window.setTimeout(() => {
          timer = undefined;
          publish();
        }, PUBLISH_MS);
      }
      dismiss(worker);
    };
    Promise.all([...workers].map(serve)).then(publish, (error: unknown) => {
      if (!(error instanceof Cancelled)) progress.error = messageOf(error);
      publish();
    });
    return () => {
      clearTimeout(timer);
      workers.forEach(dismiss);
    };
  }, [progress, progress.isStopped, progress.error]);

  const results = useMemo(
    () => [...progress.answers].sort((a, b) => a[0] - b[0]).map(([, it]) => it),
    [progress, version],
  );
  const { isStopped, error } = progress;
  const toggle = (): void => {
    progress.isStopped = !isStopped;
    publish();
  };
  const share = tasks.length > 0 ? results.length / tasks.length : 1;
  return { results, share, isStopped, error, toggle, isBusy: share < 1 && !isStopped && !error };
}
