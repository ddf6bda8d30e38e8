/** Runs tasks one at a time. Of those that wait, only the newest is run. */
export class Latest {
  #next?: () => Promise<void>;
  #isBusy = false;

  get isBusy(): boolean {
    return this.#isBusy;
  }

  /** A task must handle its own errors. */
  async run(task: () => Promise<void>): Promise<void> {
    this.#next = task;
    if (this.#isBusy) return;
    this.#isBusy = true;
    while (this.#next) {
      const current = this.#next;
      this.#next = undefined;
      await current();
    }
    this.#isBusy = false;
  }
}
