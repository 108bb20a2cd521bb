// A printed exercise and its key, through the same renderer as the screen.

import { Backdrop, judgeLine } from "../../core/recording.js";
import { newCamera, snugLayout } from "../../draw/layout.js";
import { LIGHT, makePalette } from "../../draw/palette.js";
import { render } from "../../draw/render.js";
import { stillScene } from "../../draw/scene.js";
import { h } from "../../player/dom.js";
import { floorName, sizeName } from "../../player/strings.js";
import { WORKSHEET } from "../strings.js";

const PX_PER_MM = 96 / 25.4;
/** What is left for the dungeon on both A4 and Letter, in millimetres. */
const AREA = { width: 180, height: 180 };
const SMALLEST_CELL_MM = 6;
const RATIO = 3;

const [WHITE, GREY, BLACK] = ["#ffffff", "#555555", "#000000"];
const ON_PAPER = {
  ...LIGHT,
  text: BLACK,
  muted: BLACK,
  rock: "#d2d2d2",
  queued: WHITE,
  frontier: GREY,
  near: WHITE,
  far: WHITE,
  route: GREY,
  start: GREY,
  exit: GREY,
};

/**
 * Opens the browser's print dialog. Throws if the dungeon is too large to write on.
 * @param {import("../../core/recording.js").Recording} recording
 */
export function printWorksheet(recording) {
  const [width, height] = Object.values(AREA).map((mm) => Math.round(mm * PX_PER_MM * RATIO));
  const layout = snugLayout(recording.size, { width, height, ratio: RATIO }, newCamera("floors"));
  if (layout.unit < SMALLEST_CELL_MM * PX_PER_MM * RATIO) throw new Error(WORKSHEET.tooLarge);

  /** @param {import("../../draw/scene.js").Scene} scene */
  function picture(scene) {
    const canvas = h("canvas", {
      width,
      height: layout.screen.height,
      role: "img",
      "aria-label": sizeName(recording.size),
    });
    const context = canvas.getContext("2d");
    if (context) render(context, scene, { layout, palette: makePalette(ON_PAPER), floorName });
    return canvas;
  }
  const steps = h("ol", {}, ...WORKSHEET.steps.map((step) => h("li", {}, step)));
  const exercise = picture({ ...stillScene(recording, 0), backdrop: Backdrop.Plan });
  const sheet = h(
    "div",
    { class: "worksheet" },
    h(
      "section",
      {},
      h("h1", {}, WORKSHEET.title),
      h("p", {}, WORKSHEET.name),
      steps,
      exercise,
      h("p", {}, WORKSHEET.answer),
    ),
    h(
      "section",
      {},
      h("h1", {}, `${WORKSHEET.key}: ${judgeLine(recording.minutes)}`),
      picture(stillScene(recording, Infinity)),
      h("p", {}, WORKSHEET.keyNote),
    ),
  );
  // It stays until the user is back: on a phone, `print` returns and `afterprint` fires too early.
  document.querySelector(".worksheet")?.remove();
  document.body.append(sheet);
  addEventListener("pointerdown", () => sheet.remove(), { once: true });
  print();
}
