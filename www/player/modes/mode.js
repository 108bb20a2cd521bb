// What a mode is. The page adds two of its own: the editor and the mistakes.

/** @import { Cell, Direction } from "../../core/cells.js" */

/** @typedef {keyof typeof import("../strings.js").PLAYER.legend} LegendKey */
/**
 * @typedef {object} Mode
 * @property {() => boolean} transport Whether the timeline is shown and the search can be played.
 * @property {() => boolean} searched Whether the search is in the picture.
 * @property {() => LegendKey[]} legend
 * @property {() => string | undefined} [heading] Stands in for the answer, which is then secret.
 * @property {() => string | undefined} [status]
 * @property {number} [rate] Moves a second, at normal speed.
 * @property {Node} [panel] Goes under the timeline.
 * @property {Node} [controls] Goes beside it.
 * @property {Node[]} [stages] Stands in for the one stage.
 * @property {(scene: import("../../draw/scene.js").Scene) => void} [dress] Adds to the picture.
 * @property {() => void} [update] Brings the panel up to date.
 * @property {() => void} [draw] Draws the other stages.
 * @property {() => void} [jumped] The step was set from outside.
 * @property {() => Cell | null} [focus] Where the keyboard's cursor starts.
 * @property {(cell: Cell) => void} [pick] A tap, or Enter on a cell.
 * @property {(direction: Direction) => boolean} [walk] True if it used the move.
 * @property {(from: Cell, to: Cell) => void} [drag] Shift and an arrow key.
 * @property {(key: string) => boolean} [key] True if it used the key.
 * @property {{ begin(cell: Cell): void, move(cell: Cell | null): void, end(): void }} [stroke] Takes over dragging.
 * @property {() => void} [free]
 */
/**
 * @callback ModeFactory
 * @param {import("../player.js").Player} player
 * @param {import("../../core/recording.js").Recording} recording
 * @param {import("../../model/playback.js").Playback} playback
 * @returns {Mode}
 */

/** Watching, which the other modes build on. @type {Mode} */
export const WATCH = {
  transport: () => true,
  searched: () => true,
  legend: () => ["rock", "open", "queued", "current", "done", "start", "exit", "route", "change"],
};
