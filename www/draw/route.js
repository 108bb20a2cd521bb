// A way through the dungeon: a line on each floor, and a mark at both ends of each change of floor.

import { cellIn, sameCell } from "../core/cells.js";
import { clamp } from "../model/clamp.js";
import { textOn } from "./palette.js";

/** @import { Cell, CellList } from "../core/cells.js" */
/** @import { Point } from "./layout.js" */
/** @import { Pen } from "./pen.js" */
/** @import { Scene } from "../model/scene.js" */
/** @typedef {{ cell: Cell, at: Point, minute: number, before?: Stop, leavesFor?: number, arrives: boolean }} Stop */

/**
 * The cells from `first` to `last` that are on or near the screen.
 * @type {(pen: Pen, list: CellList, first: number, last: number) => Stop[]}
 */
function stopsAlong({ layout, unit }, list, first, last) {
  const patches = new Map(layout.patches().map((patch) => [patch.floor, patch]));
  const spare = 1 + 8 / unit;
  /** @type {Stop[]} */
  const stops = [];
  for (let nth = first; nth <= last; nth++) {
    const floor = list[3 * nth];
    const next = nth < last ? list[3 * nth + 3] : floor;
    const arrives = nth > first && list[3 * nth - 3] !== floor;
    const patch = patches.get(floor);
    const row = list[3 * nth + 1] - (patch?.row ?? 0);
    const col = list[3 * nth + 2] - (patch?.col ?? 0);
    const isNear = patch && row >= -spare && col >= -spare && row < patch.rows + spare && col < patch.cols + spare;
    // A join between floors may cross the screen with both of its ends outside.
    if (!isNear && !(layout.isStack && layout.shows(floor) && (arrives || next !== floor))) continue;
    const cell = cellIn(list, nth);
    const before = stops.at(-1)?.minute === nth - 1 ? stops.at(-1) : undefined;
    stops.push({
      cell,
      at: layout.point(cell),
      minute: nth,
      before,
      leavesFor: next === floor ? undefined : next,
      arrives,
    });
  }
  return stops;
}

/** @type {(pen: Pen, stops: Stop[], colour: string, width: number, dashes?: number[]) => void} */
function drawLine(pen, stops, colour, width, dashes) {
  for (const { at, before, arrives } of stops) {
    if (before && !arrives) pen.context.lineTo(...at);
    else pen.context.moveTo(...at);
  }
  pen.haloed(colour, width, dashes);
  if (!pen.layout.isStack) return;
  for (const { at, before, arrives } of stops) if (before && arrives) pen.line(before.at, at);
  const thin = Math.max(width * 0.7, 2 * pen.px);
  pen.haloed(colour, thin, [thin * 0.6, thin * 2.2]);
}

/** A badge where the way leaves a floor, and a ring where it arrives. @type {(pen: Pen, scene: Scene, stops: Stop[], colour: string) => void} */
function drawChanges(pen, { trace }, stops, colour) {
  const { unit, px, palette } = pen;
  const ink = textOn(colour);
  for (const { cell, at, minute, leavesFor, arrives } of stops) {
    if (leavesFor === undefined && !arrives) continue;
    // The start's and the exit's own badges keep the middle of their cells.
    const isOnEnd = sameCell(cell, trace.start) || sameCell(cell, trace.exit);
    const side = Math.max(unit * (isOnEnd ? 0.46 : 0.84), (pen.layout.labels === "none" ? 4 : 10) * px);
    const shift = isOnEnd ? Math.max(unit * 0.32, 6 * px) : 0;
    const [x, y] = [at[0] + shift, at[1] + shift];
    if (pen.layout.isStack) {
      if (!isOnEnd)
        pen.circle(at, Math.max(unit * 0.24, 2.5 * px)).paint(arrives ? palette.surface : colour, colour, 1.5 * px);
    } else if (side < 7 * px) {
      pen.square([x, y], side).paint(colour);
    } else if (leavesFor === undefined) {
      pen.circle([x, y], side * 0.42).paint(palette.surface, colour, Math.max(side * 0.12, 1.5 * px));
      const size = isOnEnd || colour !== palette.route ? 0 : pen.numberSize(minute);
      if (size) pen.font(size * 0.9, 700).write(minute, [x, y], palette.text);
    } else {
      pen
        .square([x, y], side)
        .paint(colour, palette.surface, (arrives && side > 14 * px) || isOnEnd ? Math.min(2 * px, side / 8) : 0.01);
      const name = String(leavesFor + 1);
      const named = side >= (12 + 6 * name.length) * px;
      const reach = side * (named ? 0.17 : 0.3) * (leavesFor > cell[0] ? -1 : 1);
      pen.triangle([named ? x - side * 0.23 : x, y], [0, reach]).paint(ink);
      if (named) pen.font(side * (name.length > 1 ? 0.38 : 0.5), 700).write(name, [x + side * 0.19, y], ink);
    }
  }
}

/**
 * Draws the lines now. The marks that it returns go on top of the start and the exit.
 * @type {(pen: Pen, scene: Scene) => () => void}
 */
export function drawRoute(pen, scene) {
  const { route } = scene.trace;
  const last = route.length / 3 - 1;
  const shown = Math.round(last * scene.reveal);
  const stops = scene.backwards ? stopsAlong(pen, route, last - shown, last) : stopsAlong(pen, route, 0, shown);
  const colour = pen.palette.route;
  drawLine(pen, stops, colour, clamp(pen.unit * 0.17, 2.5 * pen.px, 9 * pen.px));
  const size = pen.layout.isStack ? 0 : pen.numberSize(last);
  if (size) {
    const beadSize = Math.max(size * 0.82, 8 * pen.px);
    for (const { at } of stops)
      pen.circle(at, Math.min(pen.unit * 0.44, beadSize * (0.46 + 0.17 * String(last).length)));
    pen.paint(colour);
    const ink = textOn(colour);
    pen.font(beadSize, 700);
    for (const { at, minute } of stops) pen.write(minute, at, ink);
  }
  return () => drawChanges(pen, scene, stops, colour);
}

/** Like `drawRoute`, dotted, so that the two can be told apart without colour. @type {typeof drawRoute} */
export function drawTrail(pen, scene) {
  const stops = stopsAlong(pen, scene.trail, 0, scene.trail.length / 3 - 1);
  const width = clamp(pen.unit * 0.11, 1.5 * pen.px, 5 * pen.px);
  // Beside the route, not on it, and clear of the minutes.
  const aside = scene.reveal > 0 || scene.step > 0 ? pen.unit * 0.3 : 0;
  for (const stop of stops) stop.at = [stop.at[0] - aside, stop.at[1] + aside];
  drawLine(pen, stops, pen.palette.text, width, [width * 0.5, width * 1.9]);
  return () => {
    for (const { at, arrives, leavesFor, cell } of stops) {
      const reach = Math.max(width * 1.7, 3.5 * pen.px);
      if (leavesFor !== undefined)
        pen.triangle(at, [0, leavesFor > cell[0] ? -reach : reach]).paint(pen.palette.text, pen.palette.surface);
      else if (arrives) pen.circle(at, reach * 0.7).paint(pen.palette.surface, pen.palette.text, width * 0.6);
    }
  };
}
