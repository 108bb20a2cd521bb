// The puzzle's panel: the pad, the buttons and a remark on the latest move.

import { DIRECTIONS } from "../../core/cells.js";
import { Puzzle } from "../../model/modes/puzzle.js";
import { button, h, row, setEnabled, setText } from "../dom.js";
import { namer, PUZZLE } from "../strings.js";
import { WATCH } from "./mode.js";

/** @param {Puzzle} puzzle */
function remarkOn({ remark, hinted, trail, trace }) {
  if (remark === "hint") return hinted ? PUZZLE.hinted(hinted.direction) : PUZZLE.noHint;
  if (remark === "solved") return PUZZLE.solved(trail.length - 1, trace.minutes ?? 0);
  return remark === "shown" ? PUZZLE.shown(trace.minutes) : PUZZLE[remark];
}

/** @type {import("./mode.js").PanelMaker<Puzzle>} */
function panel({ controller }) {
  /** @type {(label: string, action: (puzzle: Puzzle) => unknown, attributes?: Record<string, string>) => HTMLElement} */
  const control = (label, action, attributes) => button(label, () => controller.act(action), attributes);
  const message = h("p", { class: "sentence", "aria-live": "polite" });
  const whereabouts = h("p", { class: "unseen", "aria-live": "polite" });
  const ways = DIRECTIONS.map((way) =>
    control(PUZZLE.pad[way], (puzzle) => puzzle.walk(way), { class: way, "aria-label": PUZZLE.go(way) }),
  );
  const pad = h("div", { class: "pad" }, ...ways);
  const undo = control(PUZZLE.undo, (puzzle) => puzzle.undo());
  const helps = [
    control(PUZZLE.hint, (puzzle) => puzzle.hint()),
    control(PUZZLE.claim, (puzzle) => puzzle.claimTrapped()),
    control(PUZZLE.giveUp, (puzzle) => puzzle.enter("over", "shown")),
  ];
  /** @param {Puzzle} puzzle */
  const watchSearch = (puzzle) => {
    puzzle.enter("watching");
    controller.play();
  };
  const watch = control(PUZZLE.watch, watchSearch, { class: "primary" });
  const restart = control(PUZZLE.restart, (puzzle) => puzzle.restart());
  const actions = row(watch, undo, restart, ...helps);

  return {
    node: h("div", { class: "card puzzle" }, pad, h("div", {}, message, actions), whereabouts),
    walk: (puzzle, direction) => puzzle.walk(direction),
    pick: (puzzle, cell) => puzzle.pick(cell),
    keys: { Backspace: (puzzle) => puzzle.undo(), z: (puzzle) => puzzle.undo() },
    update(puzzle) {
      const { phase, home, trail, trace } = puzzle;
      const open = trace.moves(home).map((move) => move.direction);
      for (const [nth, way] of DIRECTIONS.entries()) setEnabled(ways[nth], open.includes(way));
      for (const part of [pad, undo, ...helps]) part.hidden = phase !== "walking";
      setEnabled(undo, trail.length > 1);
      watch.hidden = phase !== "over";
      setText(message, remarkOn(puzzle));
      setText(whereabouts, phase === "walking" ? PUZZLE.standing(namer(puzzle)(home), open) : "");
    },
  };
}

/** @type {import("./mode.js").Mode<Puzzle>} */
export const PUZZLE_MODE = {
  Rules: Puzzle,
  heading: (puzzle) => (puzzle.secret ? PUZZLE.heading : WATCH.heading(puzzle)),
  status: (puzzle) => (puzzle.searched ? WATCH.status(puzzle) : PUZZLE.status(puzzle.trail.length - 1)),
  legend: (puzzle) =>
    puzzle.searched
      ? WATCH.legend(puzzle)
      : ["rock", "ground", "start", "exit", puzzle.secret ? "walker" : "route", "trail", "change"],
  panel,
};
