// The one renderer. The screen, both views, the exports and the worksheet all call it.

import { LONGEST_PATH } from "../model/scene.js";
import { drawCells } from "./cells.js";
import { drawEnds, drawLooks, drawMarks, drawWays } from "./marks.js";
import { blank, Pen } from "./pen.js";
import { drawRoute, drawTrail } from "./route.js";
import { drawLabels, drawRulers, drawSheets, pack } from "./sheets.js";

/** In CSS pixels. Smaller cells are plain colour. */
const SMALLEST_SHAPE = 8;

/**
 * Gives the canvas the layout's size, and draws the scene on it.
 * @param {HTMLCanvasElement} canvas
 * @param {import("../model/scene.js").Scene} scene
 * @param {{ layout: import("./layout.js").Layout, palette: import("./palette.js").Palette, floorName: (number: number) => string, base: number }} style
 */
export function render(canvas, scene, { layout, palette, floorName, base }) {
  const [context, patches] = [blank(canvas, layout.screen), layout.patches()];
  if (!context || !patches.length) return canvas;
  const pen = new Pen(context, layout, palette);
  const shapes = layout.unit >= SMALLEST_SHAPE * pen.px;
  const hasRoute = scene.reveal > 0 && scene.trace.route.length > 0;
  const routeAsPixels = hasRoute && !shapes && scene.trace.route.length > 3 * LONGEST_PATH;
  const atlas = pack(patches, Math.ceil(1 / layout.unit));
  drawSheets(pen, scene, atlas, { shapes, route: routeAsPixels });
  if (layout.hasRulers) drawRulers(pen, patches, base);
  const details = shapes && (scene.searched || scene.ways) ? scene.trace.details(scene, atlas.numbers) : [];
  if (shapes) drawCells(pen, scene, patches, scene.searched ? details : []);
  const finishRoute = hasRoute && !routeAsPixels ? drawRoute(pen, scene) : null;
  const finishTrail = scene.trail.length ? drawTrail(pen, scene) : null;
  drawLabels(pen, patches, floorName, base);
  drawEnds(pen, scene, patches);
  finishRoute?.();
  finishTrail?.();
  drawMarks(pen, scene);
  if (scene.ways) drawWays(pen, scene, details);
  drawLooks(pen, scene);
  return canvas;
}
