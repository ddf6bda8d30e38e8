import { useEffect, useRef, useState } from 'preact/hooks';

const reducedMotion = matchMedia('(prefers-reduced-motion: reduce)');

export function allowsMotion(): boolean {
  return !reducedMotion.matches;
}

export function mix(from: number, to: number, share: number): number {
  return from + (to - from) * share;
}

export function clamp(value: number, low: number, high: number): number {
  return Math.max(low, Math.min(high, value));
}

/** Rises smoothly from 0 to 1 while `progress` goes from `start` to `end`. */
export function phase(progress: number, start: number, end: number): number {
  const t = clamp((progress - start) / (end - start), 0, 1);
  return t * t * (3 - 2 * t);
}

export interface Transition<T> {
  from?: T;
  /** From 0 to 1 at a time of `performance.now()`. */
  progress(now: number): number;
}

/**
 * Remembers the picture from before the last change of `moment`. A change during a transition
 * starts from where that one was heading, so input never waits for an animation.
 */
export function useTransition<T>(picture: T, moment: unknown, duration: number): Transition<T> {
  const memory = useRef({
    picture,
    moment,
    from: undefined as T | undefined,
    start: 0,
    duration: 0,
  });
  const last = memory.current;
  if (moment !== last.moment) {
    const allowed = allowsMotion() ? duration : 0;
    memory.current = {
      picture,
      moment,
      from: last.picture,
      start: performance.now(),
      duration: allowed,
    };
  }
  memory.current.picture = picture;
  const { from, start, duration: length } = memory.current;
  return { from, progress: (now) => (length > 0 ? clamp((now - start) / length, 0, 1) : 1) };
}

/** A number that glides to `target`, with a render for each frame of the way. */
export function useSlide(target: number, duration: number): number {
  const [now, setNow] = useState(0);
  const { from = target, progress } = useTransition(target, target, duration);
  const share = progress(Math.max(now, performance.now()));
  useEffect(() => {
    const request = share < 1 ? requestAnimationFrame(setNow) : 0;
    return () => cancelAnimationFrame(request);
  });
  return mix(from, target, phase(share, 0, 1));
}
