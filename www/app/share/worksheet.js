// A printed exercise and its key, through the same renderer as the screen.

import { judgeLine } from "../../core/trace.js";
import { newCamera, snugLayout } from "../../draw/layout.js";
import { LIGHT, makePalette } from "../../draw/palette.js";
import { render } from "../../draw/render.js";
import { stillScene } from "../../model/scene.js";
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
 * @param {import("../../core/trace.js").Trace} trace
 */
export function printWorksheet(trace) {
  const [width, height] = Object.values(AREA).map((mm) => Math.round(mm * PX_PER_MM * RATIO));
  const layout = snugLayout(
    trace.size,
    { width, height, ratio: RATIO },
    { ...newCamera(), view: "floors", floor: null },
  );
  const palette = makePalette(ON_PAPER);
  if (layout.unit < SMALLEST_CELL_MM * PX_PER_MM * RATIO) throw new Error(WORKSHEET.tooLarge);

  /** @param {import("../../model/scene.js").Scene} scene */
  const picture = (scene) =>
    render(h("canvas", { role: "img", "aria-label": sizeName(trace.size) }), scene, { layout, palette, floorName });
  const steps = h("ol", {}, ...WORKSHEET.steps.map((step) => h("li", {}, step)));
  const exercise = [
    h("p", {}, WORKSHEET.name),
    steps,
    picture({ ...stillScene(trace, 0), searched: false }),
    h("p", {}, WORKSHEET.answer),
  ];
  const key = [picture(stillScene(trace, Infinity)), h("p", {}, WORKSHEET.keyNote)];
  /** @type {(title: string, parts: Node[]) => Node} */
  const page = (title, parts) => h("section", {}, h("h1", {}, title), ...parts);
  const pages = [page(WORKSHEET.title, exercise), page(`${WORKSHEET.key}: ${judgeLine(trace.minutes)}`, key)];
  const sheet = h("div", { class: "worksheet" }, ...pages);
  // It stays until the user is back: on a phone, `print` returns and `afterprint` fires too early.
  document.querySelector(".worksheet")?.remove();
  document.body.append(sheet);
  addEventListener("pointerdown", () => sheet.remove(), { once: true });
  print();
}
