import { signal } from '@preact/signals';
import type { FoldData, FrameData } from '../engine/types.ts';
import type { State } from '../state/state.ts';
import { EngineWorker } from './engine-worker.ts';
import { Latest } from './latest.ts';
import { pause } from './pause.ts';
import type { Recording } from './recorder.ts';
import type { Explanation } from './worker.ts';

/** A frame waits this long for its explanation, so that on small graphs they appear together. */
const PATIENCE_MS = 60;
const STALE_MS = 100;
/** Among wishes this close together, an explanation slower than this waits until they stop. */
const [HURRIED_MS, SLOW_MS] = [50, 8];

/** One step of one run. All its parts belong together, so no view can mix two runs. */
export interface Shown {
  recording: Recording;
  frame: FrameData;
  modules?: FoldData;
  /** Absent while it is being worked out. */
  explanation?: Explanation;
}

export interface Wish extends Pick<State, 'open' | 'source'> {
  recording: Recording;
  step: number;
  withModules: boolean;
}

/** Fetches frames and explanations, in two workers so that a slow explanation holds up no frame. */
export class Viewer {
  readonly shown = signal<Shown | undefined>(undefined);
  readonly #replayer: EngineWorker;
  readonly #explainer = new EngineWorker();
  readonly #frames = new Latest();
  readonly #explanations = new Latest();
  readonly #onFailure: (error: unknown) => void;
  #wish?: Wish;
  #explainedSince = 0;
  #explainingTook = 0;
  #wishedAt = 0;

  constructor(replayer: EngineWorker, onFailure: (error: unknown) => void) {
    this.#replayer = replayer;
    this.#onFailure = onFailure;
    this.#explainer.warmUp();
  }

  show(wish: Wish): void {
    // A slow explanation of another run would hold up this one's.
    if (
      wish.recording.key !== this.#wish?.recording.key &&
      performance.now() - this.#explainedSince > STALE_MS
    )
      this.#explainer.cancel();
    const isHurried =
      wish.recording === this.#wish?.recording &&
      performance.now() - this.#wishedAt < HURRIED_MS &&
      this.#explainingTook > SLOW_MS;
    [this.#wish, this.#wishedAt] = [wish, performance.now()];
    void this.#frames.run(() => this.#fetch(wish, isHurried).catch(this.#onFailure));
  }

  async #fetch(wish: Wish, isHurried: boolean): Promise<void> {
    const { recording, step, withModules, open, source } = wish;
    const isHere = (it?: Shown): it is Shown =>
      it?.recording.key === recording.key && it.frame.step === step;
    const brought = recording.glimpse && { ...recording.glimpse, recording };
    const before = [this.shown.peek(), brought].find(isHere);
    const hasPicture =
      isHere(before) &&
      before.recording.trace === recording.trace &&
      (before.modules || !withModules);
    const drawing = hasPicture
      ? before
      : this.#replayer.call(recording, (api) => api.frame(step, withModules));

    // More of a run changes no decision that it has already taken.
    let explanation = isHere(before) ? before.explanation : undefined;
    let patience: Promise<unknown> | undefined;
    if (
      !explanation ||
      (!explanation.decision && explanation !== brought?.explanation) ||
      String([explanation.open, explanation.source]) !== String([open, source])
    ) {
      const wasBusy = this.#explanations.isBusy;
      const explain = async (): Promise<void> => {
        if (isHurried) await pause(HURRIED_MS);
        if (isHurried && wish !== this.#wish) return;
        this.#explainedSince = performance.now();
        explanation = await this.#explainer.call(recording, (api) =>
          api.explain(step, open, source),
        );
        this.#explainingTook = performance.now() - this.#explainedSince;
        const now = this.shown.peek();
        if (isHere(now)) this.shown.value = { ...now, explanation };
      };
      const explaining = this.#explanations.run(() => explain().catch(this.#onFailure));
      if (!wasBusy && !isHurried) patience = Promise.race([explaining, pause(PATIENCE_MS)]);
    }
    const [picture] = await Promise.all([drawing, patience]);
    // An explanation that was on its way may have come meanwhile.
    const now = this.shown.peek();
    if (!patience && isHere(now)) explanation = now.explanation ?? explanation;
    if (this.#wish?.recording.key === recording.key)
      this.shown.value = { ...picture, recording, explanation };
  }
}
