// Everything in one picture. The renderer reads a scene and nothing else.

import { ALL_LOOKS, Backdrop } from "../core/recording.js";

/** @import { Cell, CellList } from "../core/cells.js" */
/** @import { Film, PlacedLook } from "../core/recording.js" */

/** @typedef {"current" | "pointer" | "echo" | "picked" | "wrong" | "hint" | "walker" | "dig" | "up" | "down"} MarkKind */
/** @typedef {{ kind: MarkKind, cell: Cell }} Mark */
/**
 * @typedef {object} Scene
 * @property {Film} film
 * @property {number} step
 * @property {number} look
 * @property {Backdrop} backdrop
 * @property {number} ease How far the newest queued cells have grown, from 0 to 1.
 * @property {number} reveal How much of the route is drawn, from 0 to 1.
 * @property {boolean} backwards The route is drawn from the exit.
 * @property {boolean} arrows Each marked cell points at the cell that queued it.
 * @property {boolean} split The next minute's queued cells are paler.
 * @property {CellList} trail A second way: the one back from a cell, or a reader's own.
 * @property {Mark[]} marks
 * @property {{ from: Cell, looks: PlacedLook[] } | null} looking
 */

/**
 * A still picture of a step, with the route if it is the last.
 * @param {Film} film
 * @param {number} step
 * @returns {Scene}
 */
export const stillScene = (film, step) => ({
  film,
  step: Math.min(step, film.stepCount),
  look: ALL_LOOKS,
  backdrop: Backdrop.Search,
  ease: 1,
  reveal: step >= film.stepCount ? 1 : 0,
  backwards: false,
  arrows: false,
  split: false,
  trail: [],
  marks: [],
  looking: null,
});
