// Puzzle mode: the reader walks the dungeon, and sees no answer until they finish or ask.

import { OFFSETS, sameCell } from "../../core/cells.js";
import { Backdrop } from "../../core/recording.js";
import { button, h, setEnabled, setText } from "../dom.js";
import { PUZZLE } from "../strings.js";
import { WATCH } from "./mode.js";

/** @import { Cell, Direction } from "../../core/cells.js" */

/** In CSS pixels. Where all the floors together would be smaller, only the reader's is shown. */
const SMALLEST_TAP = 19;

/** @type {import("./mode.js").ModeFactory} */
export function puzzle(player, recording, playback) {
  let trail = [recording.start];
  /** @type {"walking" | "over" | "watching"} */
  let phase = "walking";
  /** @type {Cell | null} */
  let hinted = null;
  player.stage.openIfCramped(recording.start[0], SMALLEST_TAP);
  const here = () => trail[trail.length - 1];
  const message = h("p", { class: "sentence", "aria-live": "polite" }, PUZZLE.help);
  const whereabouts = h("p", { class: "unseen", "aria-live": "polite" });

  /** @type {(text: string, next?: typeof phase) => void} */
  function say(text, next = phase) {
    const changes = next !== phase;
    phase = next;
    setText(message, text);
    if (changes) {
      playback.playing = false;
      playback.seek(0);
      player.stage.open(null);
      if (phase === "walking") player.stage.openIfCramped(here()[0], SMALLEST_TAP);
      // The button that was pressed is about to be hidden.
      if (player.shell.shadow.activeElement) player.stage.node.focus({ preventScroll: true });
    }
    player.changed();
  }

  /** @param {Cell[]} cells */
  function walkTo(cells) {
    [trail, hinted] = [cells, null];
    player.pointed = null;
    player.stage.reveal(here());
    if (!sameCell(here(), recording.exit)) return say(PUZZLE.help, "walking");
    finish(trail.length - 1, PUZZLE.solved(trail.length - 1, recording.minutes ?? 0));
  }

  /** @type {(minutes: number | null, text: string) => void} */
  function finish(minutes, text) {
    say(text, "over");
    player.emit("solved", { minutes, shortest: recording.minutes });
  }

  /** @param {Direction} direction */
  function walk(direction) {
    if (phase !== "walking") return false;
    const move = recording.moves(here()).find((way) => way.direction === direction);
    if (move) walkTo([...trail, move.cell]);
    else say(PUZZLE.blocked);
    return true;
  }

  const undo = () => phase === "walking" && trail.length > 1 && walkTo(trail.slice(0, -1));
  function hint() {
    const move = recording.hint(here());
    hinted = move?.cell ?? null;
    say(move ? PUZZLE.hinted(move.direction) : PUZZLE.noHint);
  }

  const directions = /** @type {Direction[]} */ (Object.keys(OFFSETS));
  const pad = directions.map((way) =>
    button(PUZZLE.pad[way], () => walk(way), { class: way, "aria-label": PUZZLE.go(way) }),
  );
  const undoButton = button(PUZZLE.undo, undo);
  const whileWalking = [
    h("div", { class: "pad" }, ...pad),
    undoButton,
    button(PUZZLE.hint, hint),
    button(PUZZLE.claim, () =>
      recording.minutes === null ? finish(null, PUZZLE.rightlyTrapped) : say(PUZZLE.notTrapped),
    ),
    button(PUZZLE.giveUp, () => say(PUZZLE.shown(recording.minutes), "over")),
  ];
  const watchSearch = () => {
    say(message.textContent ?? "", "watching");
    player.play();
  };
  const watch = button(PUZZLE.watch, watchSearch, { class: "primary" });
  const restart = button(PUZZLE.restart, () => walkTo([recording.start]));
  const actions = h("div", { class: "row" }, watch, whileWalking[1], restart, ...whileWalking.slice(2));

  return {
    transport: () => phase === "watching",
    searched: () => phase === "watching",
    heading: () => (phase === "walking" ? PUZZLE.heading : undefined),
    status: () => (phase === "watching" ? undefined : PUZZLE.status(trail.length - 1)),
    legend: () =>
      phase === "watching"
        ? WATCH.legend()
        : ["rock", "ground", "start", "exit", phase === "over" ? "route" : "walker", "trail", "change"],
    panel: h("div", { class: "card puzzle" }, whileWalking[0], h("div", {}, message, actions), whereabouts),
    focus: here,
    walk,
    pick(cell) {
      if (phase !== "walking" || sameCell(cell, here())) return;
      const cells = recording.walk(here(), cell);
      if (cells.length) walkTo([...trail, ...cells]);
      else say(PUZZLE.notStraight);
    },
    key(key) {
      if (key === "Backspace" || key === "z") undo();
      return key === "Backspace" || key === "z";
    },
    jumped() {
      if (phase !== "watching") playback.seek(0);
    },
    update() {
      const open = recording.moves(here()).map((move) => move.direction);
      for (const [nth, way] of directions.entries()) setEnabled(pad[nth], open.includes(way));
      for (const control of whileWalking) control.hidden = phase !== "walking";
      setEnabled(undoButton, trail.length > 1);
      watch.hidden = phase !== "over";
      setText(whereabouts, phase === "walking" ? PUZZLE.standing(here(), open) : "");
    },
    dress(scene) {
      if (phase === "watching" && !playback.atEnd) return;
      scene.trail = trail.flat();
      if (phase === "watching") return;
      Object.assign(scene, { backdrop: Backdrop.Plan, reveal: phase === "over" ? 1 : 0 });
      if (phase === "over") return;
      scene.marks.push({ kind: "walker", cell: here() });
      for (const { direction } of recording.moves(here())) {
        if (direction === "up" || direction === "down") scene.marks.push({ kind: direction, cell: here() });
      }
      if (hinted) scene.marks.push({ kind: "hint", cell: hinted });
    },
  };
}
