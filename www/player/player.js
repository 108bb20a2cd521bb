// The player's state and its frame loop. Input changes the state and calls `changed`; views only read.

import { sameCell } from "../core/cells.js";
import { ParseError } from "../core/read.js";
import { newCamera } from "../draw/layout.js";
import { DEFAULTS } from "../model/options.js";
import { Playback } from "../model/playback.js";
import { attachGestures } from "./gestures.js";
import { failureFrom, Loader } from "./loader.js";
import { MODES } from "./modes/index.js";
import { WATCH } from "./modes/mode.js";
import { describePointed, sceneOf, statusOf } from "./picture.js";
import { Presence } from "./presence.js";
import { Shell } from "./shell.js";
import { Stage } from "./stage.js";
import { Theme } from "./theme.js";

/** @import { Cell } from "../core/cells.js" */
/** @import { Recording, Summary } from "../core/recording.js" */
/** @import { Options } from "../model/options.js" */
/** @import { Mode, ModeFactory } from "./modes/mode.js" */

/** After a stall or a hidden tab, the search goes on from where it was. */
const LONGEST_TICK_SECONDS = 0.25;
const FLASH_MS = 2000;

export class Player {
  /** @type {Options} */ options = DEFAULTS;
  /** What is wrong with the options. @type {string[]} */ complaints = [];
  /** @type {import("./loader.js").Failure | null} */ failure = null;
  /** Null unless a slow load is under way. @type {number | null} */ progress = null;
  /** @type {Recording | null} */ recording = null;
  /** @type {Playback | null} */ playback = null;
  /** @type {Mode | null} */ mode = null;
  /** @type {Summary | null} */ summary = null;
  /** @type {Cell | null} */ pointed = null;
  /** The arrow keys move the pointed cell. */ exploring = false;
  following = false;
  /** Marks that the page adds to every picture. @type {import("../draw/scene.js").Mark[]} */ marks = [];
  /** One of the page's own modes, in place of `options.mode`. @type {ModeFactory | null} */ #pageMode = null;
  /** Play when loaded: at once, or only while on the screen. @type {"now" | "visible" | null} */ #autoplay = null;
  /** A seek that was asked for during a load. @type {{ step: number, look?: number } | null} */ #wanted = null;
  #reportedStep = 0;
  #flashed = "";
  #frame = 0;
  /** @type {number | null} */ #lastTick = null;
  #styleIsStale = true;

  /** @param {HTMLElement} host */
  constructor(host) {
    this.host = host;
    this.stage = new Stage(newCamera(DEFAULTS.view));
    this.presence = new Presence(host, (now) => {
      this.#followVisibility();
      this.restyle();
      if (now) this.#draw(true);
    });
    this.loader = new Loader({
      progress: (share) => {
        this.progress = share;
        this.changed();
      },
      makeRoom: () => this.#adopt(null),
      loaded: (recording, { keep }) => this.#loaded(recording, keep),
      failed: (failure) => this.#failed(failure),
    });
    this.shell = new Shell(this);
    this.theme = new Theme(host, this.shell.root);
    attachGestures(this.stage, this);
    this.shell.update();
  }

  /** @type {(type: string, detail?: object) => void} */
  emit = (type, detail) => {
    const travels = type === "solved";
    this.host.dispatchEvent(new CustomEvent(type, { detail, bubbles: travels, composed: travels }));
  };

  /** @type {(options: Options, complaints: string[]) => void} */
  configure = (options, complaints) => {
    const [before, fresh] = [this.options, complaints.filter((complaint) => !this.complaints.includes(complaint))];
    Object.assign(this, { options, complaints });
    if (options.view !== before.view) Object.assign(this.stage.camera, { view: options.view, zoom: 1 });
    if (options.mode !== before.mode) this.#switchMode();
    if (options.autoplay !== before.autoplay) this.#armAutoplay();
    // Later, so that a listener added just after the attribute still hears it.
    for (const message of fresh) queueMicrotask(() => this.emit("error", { message }));
    this.restyle();
  };

  /** @param {ModeFactory | null} factory */
  usePageMode(factory) {
    if (factory === this.#pageMode) return;
    this.#pageMode = factory;
    this.#switchMode();
    this.changed();
  }

  /** @type {(recording: Recording | null, keep?: boolean) => void} */
  #loaded = (recording, keep) => {
    this.failure = this.progress = null;
    this.#adopt(recording, keep);
    this.changed();
    if (recording) this.emit("load");
  };

  /** @param {import("./loader.js").Failure} failure */
  #failed(failure) {
    this.#adopt(null);
    this.failure = failure;
    this.progress = this.#wanted = null;
    this.changed();
    const { cause, message } = failure;
    this.emit(
      "error",
      cause instanceof ParseError ? { message, case: cause.case, line: cause.line, column: cause.column } : { message },
    );
  }

  /** @type {(recording: Recording | null, keep?: boolean) => void} */
  #adopt = (recording, keep) => {
    const old = this.recording;
    const sameSize = String(old?.size) === String(recording?.size);
    if (!keep || !sameSize) [this.pointed, this.exploring] = [null, false];
    [this.marks, this.#flashed] = [[], ""];
    if (keep && recording && this.mode) {
      this.recording = recording;
      this.playback = new Playback(recording);
    } else {
      this.#dropMode();
      this.recording = recording;
      if (!sameSize) Object.assign(this.stage.camera, newCamera(this.options.view));
      if (recording) this.#startMode(recording, this.#wanted ?? this.options);
      if (recording && this.#autoplay !== "now") this.#armAutoplay();
      else this.#followVisibility();
    }
    if (recording) this.#wanted = null;
    old?.free();
  };

  #dropMode() {
    this.mode?.free?.();
    this.mode = this.playback = this.summary = null;
  }

  /** @type {(recording: Recording, at: { step: number, look?: number }) => void} */
  #startMode = (recording, { step, look }) => {
    this.playback = new Playback(recording);
    this.stage.open(null);
    this.failure = null;
    try {
      this.mode = (this.#pageMode ?? MODES[this.options.mode])(this, recording, this.playback);
    } catch (cause) {
      // A mode may need more memory than is left. The search can still be watched.
      if (!(cause instanceof RangeError)) throw cause;
      this.failure = failureFrom(cause);
      this.mode = WATCH;
    }
    this.shell.mount(this.mode);
    this.#goTo(step, look);
    this.#reportedStep = this.playback.step;
  };

  /** A moment that someone paused at is kept between modes that both have a timeline. */
  #switchMode() {
    const { recording, playback, mode } = this;
    if (!recording || !playback) return;
    const paused = mode?.transport() && !playback.playing && !playback.atEnd ? playback.step : 0;
    this.#autoplay = null;
    this.#dropMode();
    this.#startMode(recording, { step: 0 });
    if (this.mode?.transport()) this.#goTo(paused);
  }

  /** @type {(step: number, look?: number) => void} */
  #goTo = (step, look) => {
    this.playback?.seek(step, look);
    if (this.playback && look !== undefined && this.options.mode === "learn") this.playback.grain = "look";
    this.mode?.jumped?.();
  };

  #armAutoplay() {
    this.#autoplay = this.options.autoplay ? "visible" : null;
    if (this.#autoplay && this.presence.reducedMotion) {
      this.#autoplay = null;
      if (this.mode?.transport() && this.playback?.step === 0) this.#goTo(Infinity);
    }
    this.#followVisibility();
  }

  #followVisibility() {
    if (!this.playback || !this.#autoplay) return;
    this.playback.playing = Boolean(this.mode?.transport()) && (this.#autoplay === "now" || this.presence.visible);
    if (this.#autoplay === "now") this.#autoplay = null;
  }

  play() {
    if (this.playback?.atEnd && this.mode?.transport() && !this.loader.pending) this.#goTo(0);
    this.#autoplay = "now";
    if (!this.loader.pending) this.#followVisibility();
    this.changed();
  }

  pause() {
    this.#autoplay = null;
    if (this.playback) this.playback.playing = false;
    this.changed();
  }

  toggle() {
    if (this.playback?.playing) this.pause();
    else this.play();
  }

  /** @type {(step: number, look?: number) => void} */
  seek = (step, look) => {
    if (this.loader.pending || !this.playback) this.#wanted = { step, look };
    else this.#goTo(step, look);
    this.changed();
  };

  /** A seek by hand, which also pauses. @param {number} step */
  scrub(step) {
    this.pause();
    this.seek(step);
  }

  /** @param {1 | -1} direction */
  stepBy(direction) {
    if (direction > 0) this.playback?.forward();
    else this.playback?.back();
    this.pause();
  }

  get step() {
    const step = (this.#wanted ?? this.playback)?.step ?? 0;
    return Number.isFinite(step) ? step : 0;
  }

  /** @param {Cell | null} cell */
  point(cell) {
    if (sameCell(cell, this.pointed) || (!cell && this.exploring)) return;
    this.pointed = cell;
    this.changed();
  }

  /** Points by keyboard. @param {Cell | null} cell */
  explore(cell) {
    [this.pointed, this.exploring] = [cell, cell !== null];
    if (cell) this.stage.reveal(cell);
    this.changed();
    this.shell.announce(describePointed(this) ?? "");
  }

  /** Shows a few words for a moment. @param {string} text */
  flash(text) {
    this.#flashed = text;
    this.shell.announce(text);
    this.changed();
    setTimeout(() => {
      this.#flashed = "";
      this.changed();
    }, FLASH_MS);
  }

  statusLine() {
    return this.#flashed || (describePointed(this) ?? statusOf(this));
  }

  restyle() {
    this.#styleIsStale = true;
    this.changed();
  }

  /** The words change at once; the picture waits for the next frame. */
  changed() {
    const { recording, playback } = this;
    this.summary = recording && playback && recording.summary(playback);
    if (this.following && this.summary?.cell && playback?.step !== this.#reportedStep)
      this.stage.reveal(this.summary.cell);
    this.shell.update();
    this.#frame ||= requestAnimationFrame((now) => this.#tick(now));
    if (playback && playback.step !== this.#reportedStep) {
      this.#reportedStep = playback.step;
      this.emit("step", { step: playback.step });
    }
  }

  /** @param {number} now */
  #tick(now) {
    this.#frame = 0;
    const { playback, options } = this;
    if (playback?.busy) {
      const seconds = Math.min((now - (this.#lastTick ?? now)) / 1000, LONGEST_TICK_SECONDS);
      const still = this.presence.reducedMotion;
      const ended = playback.tick(seconds, { speed: options.speed, loop: options.loop, still, rate: this.mode?.rate });
      if (!playback.playing) this.#autoplay = null;
      this.changed();
      if (ended) this.emit("ended");
    }
    this.#lastTick = this.playback?.busy ? now : null;
    this.#draw(this.presence.near);
  }

  /** @param {boolean} wanted Otherwise it only takes its size, and holds no pixels. */
  #draw(wanted) {
    const { recording, playback, mode, stage, theme } = this;
    if (this.#styleIsStale && this.host.isConnected) {
      this.#styleIsStale = false;
      theme.refresh(this.options.theme);
    }
    const { floor } = stage.camera;
    const layout = recording && stage.arrange(recording.size);
    if (stage.camera.floor !== floor) this.changed();
    if (layout && wanted && playback && mode) {
      stage.draw(sceneOf(this, recording, playback, mode), theme.palette);
      mode.draw?.();
      if (mode.transport()) this.shell.transport.draw(playback, theme.palette);
    } else {
      stage.release();
      this.shell.transport.release();
    }
  }

  /** Frees the wasm memory, and remembers the step in case the element comes back. */
  unload() {
    this.loader.cancel();
    this.#wanted ??= this.playback && { step: this.playback.step };
    this.progress = null;
    this.#adopt(null);
    this.changed();
  }
}
