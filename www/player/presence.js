// What the player needs to know about its place on the page. It watches only while connected.

export class Presence {
  /** Whether any of it is on the screen, and whether it is close enough to be worth a canvas. */
  visible = false;
  near = false;
  #host;
  #changed;
  /** @type {AbortController | undefined} */
  #watching;

  /**
   * @param {HTMLElement} host
   * @param {(now?: boolean) => void} changed With `now`, the picture is needed before the next frame.
   */
  constructor(host, changed) {
    this.#host = host;
    this.#changed = changed;
  }

  get reducedMotion() {
    return matchMedia("(prefers-reduced-motion: reduce)").matches;
  }

  /** @param {Element} resized The element whose size the picture follows. */
  start(resized) {
    this.stop();
    this.#watching = new AbortController();
    const { signal } = this.#watching;
    /** @type {(observer: ResizeObserver | IntersectionObserver, target: Element) => void} */
    const watch = (observer, target) => {
      observer.observe(target);
      signal.addEventListener("abort", () => observer.disconnect());
    };
    /** @type {(key: "visible" | "near") => IntersectionObserverCallback} */
    const note = (key) => (entries) => {
      this[key] = entries[entries.length - 1].isIntersecting;
      this.#changed();
    };
    watch(new ResizeObserver(() => this.#changed()), resized);
    watch(new IntersectionObserver(note("visible")), this.#host);
    watch(new IntersectionObserver(note("near"), { rootMargin: "60%" }), this.#host);
    const watchDensity = () => {
      const density = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
      density.addEventListener("change", watchDensity, { once: true, signal });
      this.#changed();
    };
    watchDensity();
    matchMedia("(prefers-color-scheme: dark)").addEventListener("change", () => this.#changed(), { signal });
    addEventListener("beforeprint", () => this.#changed(true), { signal });
  }

  stop() {
    this.#watching?.abort();
    this.visible = this.near = false;
  }
}
