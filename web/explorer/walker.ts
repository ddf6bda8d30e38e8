// Infomap's walker, which the codebooks steer and the stage draws.
import { computed, effect, signal } from '@preact/signals';
import { state } from '../state/store.ts';

const HOP_MS = 700;

/** The hops that it has made, once it has set out. */
export const hops = signal<number | undefined>(undefined);
export const isWalking = signal(false);

export function hop(): void {
  hops.value = (hops.peek() ?? -1) + 1;
}

export function rest(): void {
  [hops.value, isWalking.value] = [undefined, false];
}

effect(() => {
  if (!isWalking.value) return undefined;
  const timer = setInterval(hop, HOP_MS / state.value.speed);
  return () => clearInterval(timer);
});

computed(() =>
  [
    state.value.graph,
    state.value.method,
    state.value.view,
    state.value.lab,
    state.value.page,
  ].join(),
).subscribe(rest);
