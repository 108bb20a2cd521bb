// The canvas, and the camera that looks at the dungeon through it.

import { LARGEST_CANVAS, Layout, snugLayout } from "../draw/layout.js";
import { render } from "../draw/render.js";
import { clamp } from "../model/clamp.js";
import { h } from "./dom.js";
import { floorName } from "./strings.js";

/** @import { Cell, Size } from "../core/cells.js" */
/** @import { Camera, Point } from "../draw/layout.js" */

const LARGEST_ZOOMED_CELL = 120;
/** Unless the host sets a height, the picture takes what it needs, up to this. */
const TALLEST = 440;

export class Stage {
  canvas = h("canvas");
  node = h("div", { class: "stage" }, this.canvas);
  /** As last drawn. @type {Layout | null} */
  layout = null;
  #measured = "";
  /** @type {{ floor: number, least: number } | null} */
  #ifCramped = null;

  /** @param {Camera} camera */
  constructor(camera) {
    this.camera = camera;
  }

  /**
   * Asks for the height that suits this width, then lays the dungeon out in the box that it gets.
   * @param {Size} size
   * @returns {Layout | null}
   */
  arrange(size) {
    const { camera, node } = this;
    const key = String([size, node.clientWidth, camera.view, camera.floor === null]);
    if (key !== this.#measured) {
      this.#measured = key;
      // No taller than it is wide, so that a phone shows the controls with it.
      const screen = { width: node.clientWidth, height: clamp(node.clientWidth, 240, TALLEST), ratio: 1 };
      const { height } = snugLayout(size, screen, camera).screen;
      node.style.setProperty("--_natural", `${Math.max(height, 90)}px`);
    }
    const box = [node.clientWidth, node.clientHeight];
    const ratio = Math.min(devicePixelRatio, LARGEST_CANVAS / Math.max(...box));
    const [width, height] = box.map((side) => Math.floor(side * ratio));
    this.layout = Math.min(...box) > 30 ? new Layout(size, { width, height, ratio }, camera) : null;
    const cramped = this.layout && this.#ifCramped;
    if (!cramped) return this.layout;
    this.#ifCramped = null;
    if (this.cellSide >= cramped.least || size[0] === 1) return this.layout;
    this.open(cramped.floor);
    return this.arrange(size);
  }

  /**
   * Once the size is known, opens one floor if all of them together would be too small to touch.
   * @param {number} floor
   * @param {number} least A cell's side, in CSS pixels.
   */
  openIfCramped(floor, least) {
    this.#ifCramped = { floor, least };
  }

  /**
   * @param {import("../draw/scene.js").Scene} scene
   * @param {import("../draw/palette.js").Palette} palette
   */
  draw(scene, palette) {
    const { canvas, layout } = this;
    const context = canvas.getContext("2d");
    if (!layout || !context) return;
    const { width, height, ratio } = layout.screen;
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    // Exactly its pixels, so that nothing is resampled.
    canvas.style.setProperty("width", `${width / ratio}px`);
    canvas.style.setProperty("height", `${height / ratio}px`);
    context.clearRect(0, 0, width, height);
    render(context, scene, { layout, palette, floorName });
  }

  /** Gives the canvas's memory back. */
  release() {
    if (this.canvas.width) this.canvas.width = this.canvas.height = 0;
  }

  /**
   * @param {{ clientX: number, clientY: number }} event
   * @returns {Point}
   */
  pointOf({ clientX, clientY }) {
    // By proportion, because a slide deck may scale the whole player.
    const box = this.canvas.getBoundingClientRect();
    return [
      ((clientX - box.left) * this.canvas.width) / box.width,
      ((clientY - box.top) * this.canvas.height) / box.height,
    ];
  }

  /** The cell's side in CSS pixels. */
  get cellSide() {
    return this.layout ? this.layout.unit / this.layout.screen.ratio : 0;
  }

  get canZoomIn() {
    return this.cellSide < LARGEST_ZOOMED_CELL;
  }

  /**
   * @param {number} factor
   * @param {Point} [anchor] The point that stays still. By default, the middle.
   */
  zoom(factor, anchor) {
    const { layout, camera } = this;
    if (!layout || (factor > 1 && !this.canZoomIn)) return;
    const at = anchor ?? [layout.screen.width / 2, layout.screen.height / 2];
    const share = [(at[0] - layout.left) / layout.width, (at[1] - layout.top) / layout.height];
    camera.zoom = camera.zoom * factor < 1.01 ? 1 : camera.zoom * factor;
    const next = new Layout(layout.size, layout.screen, camera);
    this.layout = next;
    this.pan(at[0] - (next.left + share[0] * next.width), at[1] - (next.top + share[1] * next.height));
  }

  /** Moves the picture by device pixels. @type {(dx: number, dy: number) => void} */
  pan = (dx, dy) => {
    const { layout, camera } = this;
    if (!layout) return;
    camera.x = (layout.screen.width / 2 - layout.left - dx) / layout.width;
    camera.y = (layout.screen.height / 2 - layout.top - dy) / layout.height;
    this.layout = new Layout(layout.size, layout.screen, camera);
  };

  /**
   * Brings a cell into view, if it is out of it or near the edge.
   * @param {Cell} cell
   */
  reveal(cell) {
    const { layout, camera } = this;
    if (camera.floor !== null) camera.floor = cell[0];
    if (!layout) return;
    this.layout = new Layout(layout.size, layout.screen, camera);
    const [x, y] = this.layout.point(cell);
    const { width, height } = layout.screen;
    this.pan(clamp(x, width / 5, width * 0.8) - x, clamp(y, height / 5, height * 0.8) - y);
  }

  /** @param {number | null} floor Null shows them all. */
  open(floor) {
    // Going from floor to floor keeps the place; opening or closing one starts afresh.
    if ((floor === null) !== (this.camera.floor === null)) this.camera.zoom = 1;
    this.camera.floor = floor;
    this.#ifCramped = null;
  }
}
