// The one renderer. The screen, both views, the exports and the worksheet all call it.

import { drawCells } from "./cells.js";
import { drawEnds, drawLooks, drawMarks } from "./marks.js";
import { Pen } from "./pen.js";
import { drawRoute, drawTrail } from "./route.js";
import { drawLabels, drawSheets } from "./sheets.js";

/** A canvas path of more cells than this takes longer than a frame. */
export const LONGEST_PATH = 12_000;
/** In CSS pixels. Smaller cells are plain colour. */
const SMALLEST_SHAPE = 8;

/**
 * Draws over whatever the canvas holds.
 * @param {CanvasRenderingContext2D} context
 * @param {import("./scene.js").Scene} scene
 * @param {{ layout: import("./layout.js").Layout, palette: import("./palette.js").Palette, floorName: (floor: number) => string }} look
 */
export function render(context, scene, { layout, palette, floorName }) {
  const patches = layout.patches();
  if (!patches.length) return;
  const pen = new Pen(context, layout, palette);
  const shapes = layout.unit >= SMALLEST_SHAPE * pen.px;
  const hasRoute = scene.reveal > 0 && scene.film.route.length > 0;
  const routeAsPixels = hasRoute && !shapes && scene.film.route.length > 3 * LONGEST_PATH;
  context.beginPath();
  drawSheets(pen, scene, patches, { shapes, route: routeAsPixels });
  drawLabels(pen, patches, floorName);
  if (shapes) drawCells(pen, scene, patches);
  const finishRoute = hasRoute && !routeAsPixels ? drawRoute(pen, scene) : null;
  const finishTrail = scene.trail.length ? drawTrail(pen, scene) : null;
  drawEnds(pen, scene);
  finishRoute?.();
  finishTrail?.();
  drawMarks(pen, scene);
  drawLooks(pen, scene);
}
