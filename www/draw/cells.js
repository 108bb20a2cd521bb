// What cells carry when they are large enough: grid lines, discs, minutes and arrows.

import { OFFSETS } from "../core/cells.js";
import * as code from "./cell-codes.js";
import { isDark, paleQueued, textOn } from "./palette.js";

/** @import { Patch, Point } from "./layout.js" */
/** @import { Pen } from "./pen.js" */
/** @import { Scene } from "./scene.js" */
/** @typedef {{ at: Point, row: number, col: number, ink: number, flags: number, minute: number }} Marked */

const PARENTS = Object.values(OFFSETS);

/** @type {(pen: Pen, scene: Scene, patches: Patch[]) => void} */
export function drawCells(pen, scene, patches) {
  const floors = patches.map((patch) => ({ patch, cells: markedCells(pen, scene, patch) }));
  for (const { patch, cells } of floors) {
    pen.onSheet([patch.floor, patch.row, patch.col], () => {
      drawGrid(pen, patch);
      drawDiscs(pen, scene, cells);
    });
  }
  if (pen.unit < 14 * pen.px) return;
  const all = floors.flatMap((floor) => floor.cells);
  // The stack is too tight for both the minutes and the route.
  if (!pen.layout.isStack || scene.reveal === 0 || !scene.film.route.length) drawMinutes(pen, all);
  if (!pen.layout.isStack) drawJoins(pen, scene, all);
}

/** @type {(pen: Pen, scene: Scene, patch: Patch) => Marked[]} */
function markedCells({ layout }, scene, { floor, row: top, col: left, rows, cols }) {
  const details = scene.film.details(scene, Uint32Array.of(floor, top, left, rows, cols, 0, 0));
  const cells = [];
  for (let nth = 0; nth < rows * cols; nth++) {
    const [flags, minute] = [details[2 * nth], details[2 * nth + 1]];
    const ink = flags & code.INK_MASK;
    if (ink !== code.QUEUED && ink !== code.QUEUED_NEXT && ink < code.FIRST_SHADE) continue;
    const [row, col] = [Math.floor(nth / cols), nth % cols];
    cells.push({ at: layout.point([floor, top + row, left + col]), row, col, ink, flags, minute });
  }
  return cells;
}

/** @type {(pen: Pen, patch: Patch) => void} */
function drawGrid({ context, layout, palette, px }, { rows, cols }) {
  const hair = Math.max(1, Math.floor(px)) / Math.hypot(...layout.across);
  // On paper the rock is pale, and the lines must still show.
  context.fillStyle = isDark(palette.rock) ? palette.rock : palette.text;
  context.globalAlpha = isDark(palette.rock) ? 0.22 : 0.5;
  for (let row = 1; row < rows; row++) context.fillRect(0, row, cols, hair);
  for (let col = 1; col < cols; col++) context.fillRect(col, 0, hair, rows);
  context.globalAlpha = 1;
}

/** @type {(pen: Pen, scene: Scene, cells: Marked[]) => void} */
function drawDiscs(pen, scene, cells) {
  const grown = 1 - (1 - scene.ease) ** 3;
  for (const kind of [code.QUEUED, code.QUEUED_NEXT]) {
    for (const { row, col, ink, flags } of cells) {
      if (ink === kind) pen.circle([col + 0.5, row + 0.5], 0.4 * (flags & code.FRESH ? 0.3 + 0.7 * grown : 1));
    }
    const fill = kind === code.QUEUED_NEXT && scene.split ? paleQueued(pen.palette) : pen.palette.queued;
    pen.paint(fill, pen.palette.frontier, Math.min(0.12, (1.5 * pen.px) / pen.unit));
  }
}

/** @type {(pen: Pen, cells: Marked[]) => void} */
function drawMinutes(pen, cells) {
  const size = pen.numberSize(cells.reduce((largest, cell) => Math.max(largest, cell.minute), 0));
  if (!size) return;
  const [onDone, onQueued] = [textOn(pen.palette.far), textOn(pen.palette.queued)];
  pen.font(size, 500);
  for (const { at, ink, minute } of cells) if (ink >= code.FIRST_SHADE) pen.write(minute, at, onDone);
  pen.font(size, 700);
  for (const { at, ink, flags, minute } of cells) {
    // A wrong search may hold several copies of a cell, with no one minute among them.
    const copies = flags >>> code.COPIES_SHIFT;
    const text = copies > 99 ? "99+" : copies > 1 ? `×${copies}` : copies ? "" : minute;
    if (ink < code.FIRST_SHADE) pen.write(text, at, onQueued);
  }
}

/** Where the search changed floor and, if asked, where each cell came from. @type {(pen: Pen, scene: Scene, cells: Marked[]) => void} */
function drawJoins(pen, scene, cells) {
  const { unit } = pen;
  const reach = Math.min(unit * 0.11, 3 * pen.px + unit * 0.035);
  for (const { at, flags } of cells) {
    const [x, y] = at;
    if (flags & code.JOINED_ABOVE) pen.triangle([x + unit * 0.33, y - unit * 0.34], [0, -reach]);
    if (flags & code.JOINED_BELOW) pen.triangle([x + unit * 0.33, y + unit * 0.36], [0, reach]);
    const [, down, across] = PARENTS[((flags >> code.PARENT_SHIFT) & 7) - 1] ?? [0, 0, 0];
    if (scene.arrows && (down || across)) {
      pen.triangle([x + across * unit * 0.48, y + down * unit * 0.48], [across * reach * 1.25, down * reach * 1.25]);
    }
  }
  pen.paint(textOn(pen.palette.far));
}
