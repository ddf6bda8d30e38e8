import { proxy } from 'comlink';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { OptimumData } from '../../engine/types.ts';
import { EngineWorker } from '../../session/engine-worker.ts';
import type { Network } from '../../session/network.ts';
import { useJob } from '../kit/job.ts';

const PROOF_SECONDS = 120;
const SMALL = 200;

const solver = new EngineWorker('solver');
const proved = new WeakMap<Network, Map<number | undefined, OptimumData>>();

export interface Target {
  best?: OptimumData;
  isProving: boolean;
  stop(): void;
}

/** The score to beat: at once the best that a search finds, and on a small graph then its proof. */
export function useOptimum(network: Network, resolution?: number): Target {
  const search = useJob(network, (api) => api.optimum(resolution, 0), [resolution]);
  // A small graph's search is over before the solver has loaded.
  useLayoutEffect(() => void (network.ids.length < SMALL && solver.warmUp()), [network]);
  const found = search.isBusy ? undefined : search.value;
  const known = proved.get(network)?.get(resolution);
  const [proof, setProof] = useState<{ of: OptimumData; best: OptimumData; isOver: boolean }>();
  useLayoutEffect(() => {
    if (!found?.isProvable || known) return undefined;
    let [latest, isWanted] = [found, true];
    const show = (best: OptimumData, isOver = false): void => {
      latest = best;
      if (best.isProved) proved.set(network, new Map(proved.get(network)).set(resolution, best));
      if (isWanted) setProof({ of: found, best, isOver });
      isWanted &&= !isOver;
    };
    solver
      .call({ network }, (api) => api.optimum(resolution, PROOF_SECONDS, proxy(show)))
      // Stopped or failed, what was found so far still stands, and is labelled as unproved.
      .then(
        (best) => show(best, true),
        () => show(latest, true),
      );
    return () => {
      isWanted = false;
      solver.cancel();
    };
  }, [found]);
  const own = proof?.of === found ? proof : undefined;
  return {
    best: known ?? own?.best ?? found,
    isProving: !known && found?.isProvable === true && !own?.isOver,
    stop: () => solver.cancel(),
  };
}
