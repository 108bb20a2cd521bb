// Undo and redo over whole states.

/** @template State */
export class History {
  /** @type {State[]} */
  #past = [];
  /** @type {State[]} */
  #future = [];
  #weigh;
  #capacity;

  /**
   * @param {State} present
   * @param {(state: State) => number} weigh
   * @param {number} capacity The total weight to keep. The oldest states go first, but never the last.
   */
  constructor(present, weigh, capacity) {
    this.present = present;
    this.#weigh = weigh;
    this.#capacity = capacity;
  }

  get canUndo() {
    return this.#past.length > 0;
  }

  get canRedo() {
    return this.#future.length > 0;
  }

  /**
   * @param {State} state
   * @param {boolean} [merge] It continues the last change, as a stroke or a typed word does.
   */
  push(state, merge) {
    if (!merge) this.#past.push(this.present);
    this.present = state;
    this.#future = [];
    let weight = this.#past.reduce((sum, past) => sum + this.#weigh(past), 0);
    while (weight > this.#capacity && this.#past.length > 1)
      weight -= this.#weigh(/** @type {State} */ (this.#past.shift()));
  }

  /** False if there is nowhere to go. @param {"undo" | "redo"} way */
  travel(way) {
    const [from, to] = way === "undo" ? [this.#past, this.#future] : [this.#future, this.#past];
    const state = from.pop();
    if (state === undefined) return false;
    to.push(this.present);
    this.present = state;
    return true;
  }
}
