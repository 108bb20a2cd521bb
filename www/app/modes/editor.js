// Edit mode: strokes and keys become edits, which Rust applies.

import { cellCount, sameCell } from "../../core/cells.js";
import { Backdrop } from "../../core/recording.js";
import { edited } from "../../core/workshop.js";
import { messageOf } from "../../player/dom.js";
import { capitalised } from "../../player/strings.js";
import { EDITOR } from "../strings.js";
import { createEditorPanel } from "./editor-panel.js";

/** @import { Cell } from "../../core/cells.js" */
/** @import { Dungeon } from "../../core/read.js" */
/** @import { Edit } from "../../core/workshop.js" */

/** Up to this many characters or cells, the text follows each move of a stroke. Beyond, its end. */
const LARGEST_LIVE = 60_000;
/** In CSS pixels. Where all the floors together would be smaller, one is opened. */
const SMALLEST_CELL = 15;

/**
 * @param {import("../workspace.js").Workspace} workspace
 * @returns {import("../../player/modes/mode.js").ModeFactory}
 */
export const editor = (workspace) => (player, first) => {
  // An edit replaces the recording under the mode, so the first one soon goes stale.
  const recording = () => player.recording ?? first;
  /** The newest dungeon, which a slow load may not have reached, and the text that it belongs to. */
  let working = { dungeon: /** @type {Dungeon | null} */ (null), version: workspace.version };
  /** @type {{ last: Cell | null, edit: (from: Cell, to: Cell) => Edit, written: boolean, unwritten?: boolean } | null} */
  let stroke = null;
  player.stage.openIfCramped(first.start[0], SMALLEST_CELL);
  let keyPaintsOpen = false;
  const panel = createEditorPanel(player, {
    change: (edit) => attempt(() => edited(current(), edit)),
    replace: attempt,
  });

  const current = () => (working.version === workspace.version && working.dungeon) || recording().dungeon;

  /** @param {Cell} cell */
  const isEnd = (cell) => sameCell(cell, recording().start) || sameCell(cell, recording().exit);

  /** @param {() => Dungeon} make */
  function attempt(make) {
    try {
      const dungeon = make();
      working.dungeon?.free();
      working = { dungeon, version: workspace.version };
      const isLarge = Math.max(workspace.version.text.length, cellCount(recording().size)) > LARGEST_LIVE;
      if (stroke) stroke.unwritten = isLarge;
      if (stroke?.unwritten) player.loader.load({ open: async () => current().share(), keep: true });
      else write();
      panel.say("");
      return true;
    } catch (error) {
      panel.say(`${capitalised(messageOf(error))}.`);
      return false;
    }
  }

  function write() {
    workspace.replaceCase(current(), stroke?.written ?? false);
    working.version = workspace.version;
    if (stroke) stroke.written = true;
  }

  /** @type {(cell: Cell) => (from: Cell, to: Cell) => Edit} */
  function editFor(cell) {
    const { start, exit, describe } = recording();
    const tool = sameCell(cell, start) ? "start" : sameCell(cell, exit) ? "exit" : panel.tool();
    if (tool === "start") return (_, to) => ({ moveStart: to });
    if (tool === "exit") return (_, to) => ({ moveExit: to });
    const open = tool === "flip" ? describe({ step: 0, look: 0 }, cell).state === "rock" : tool === "open";
    keyPaintsOpen = open;
    return (from, to) => ({ paint: { from, to, open } });
  }

  /** The dungeon before the stroke: S and E are moved from here, so that they dig no tunnel on the way. @type {Dungeon | null} */
  let before = null;

  /** @param {Cell | null} cell */
  function move(cell) {
    if (!stroke || sameCell(cell, stroke.last)) return;
    const edit = cell && stroke.edit(stroke.last ?? cell, cell);
    stroke.last = cell;
    if (edit) attempt(() => edited("paint" in edit ? current() : (before ?? current()), edit));
  }

  /** @param {Cell} cell */
  function begin(cell) {
    before = current().share();
    stroke = { last: null, edit: editFor(cell), written: false };
    panel.chooseFloor(cell[0]);
    if (isEnd(cell)) stroke.last = cell;
    else move(cell);
  }

  function end() {
    if (stroke?.unwritten) write();
    before?.free();
    stroke = before = null;
  }

  return {
    transport: () => false,
    searched: () => false,
    status: () => EDITOR.help,
    legend: () => [
      "rock",
      "ground",
      "start",
      "exit",
      "route",
      "change",
      ...(recording().size[0] > 1 ? /** @type {const} */ (["ghost", "shaft"]) : []),
    ],
    panel: panel.node,
    stroke: { begin, move, end },
    pick(cell) {
      begin(cell);
      end();
    },
    drag(from, to) {
      attempt(() =>
        edited(current(), isEnd(from) ? editFor(from)(from, to) : { paint: { from, to, open: keyPaintsOpen } }),
      );
    },
    key(key) {
      const cell = player.pointed;
      if (!cell || (key !== "s" && key !== "e")) return false;
      return attempt(() => edited(current(), key === "s" ? { moveStart: cell } : { moveExit: cell }));
    },
    update: () => panel.update(recording().size),
    dress(scene) {
      Object.assign(scene, { backdrop: Backdrop.PlanOverGhost, reveal: 1, marks: [] });
    },
    free() {
      working.dungeon?.free();
      before?.free();
      working.dungeon = stroke = before = null;
    },
  };
};
