import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { allowsMotion } from '../draw/motion.ts';

/** Quicker than this, a passing highlight is only flicker. */
const SHORTEST_BEAT_MS = 110;

interface Props {
  lines: string[];
  /** The lines passed on the way to this step. The last is the current one. */
  path: number[];
  /** Changes with the step. */
  moment: unknown;
  duration: number;
}

export function Pseudocode({ lines, path, moment, duration }: Props): VNode {
  const [walk, setWalk] = useState({ moment, beat: Infinity });
  const pause = duration / Math.max(1, path.length - 1);
  const walks = allowsMotion() && pause >= SHORTEST_BEAT_MS;
  const beat = Math.min(
    walks ? (walk.moment === moment ? walk.beat : 0) : Infinity,
    path.length - 1,
  );
  useEffect(() => {
    if (beat >= path.length - 1) return undefined;
    const timer = setTimeout(() => setWalk({ moment, beat: beat + 1 }), pause);
    return () => clearTimeout(timer);
  }, [moment, beat, pause, path.length]);
  return (
    <ol class="pseudocode">
      {lines.map((line, index) => (
        <li key={line} aria-current={index === path[beat] ? 'step' : undefined}>
          {line}
        </li>
      ))}
    </ol>
  );
}
