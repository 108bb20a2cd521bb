// The editor's controls: the tool, the floors, the size and the generator.

import { generate } from "../../core/workshop.js";
import { button, checkbox, h, segments, select, setChoices, setText } from "../../player/dom.js";
import { floorName } from "../../player/strings.js";
import { EDITOR } from "../strings.js";

/** @import { Size } from "../../core/cells.js" */

/**
 * @param {import("../../player/player.js").Player} player
 * @param {{ change: (edit: import("../../core/workshop.js").Edit) => boolean, replace: (make: () => import("../../core/read.js").Dungeon) => boolean }} actions Each is false if it was refused.
 */
export function createEditorPanel(player, { change, replace }) {
  /** @type {keyof typeof EDITOR.tools} */
  let tool = "flip";
  let [chosenFloor, shownSize] = [0, ""];
  const { camera } = player.stage;
  const message = h("p", { class: "caption", role: "status" }, EDITOR.keys);
  /** @param {string} text */
  const say = (text) => {
    setText(message, text || EDITOR.keys);
    message.classList.toggle("said", Boolean(text));
  };
  /** @param {number} nth */
  const chooseFloor = (nth) => {
    chosenFloor = nth;
    if (camera.floor !== null) camera.floor = nth;
    player.changed();
  };

  const tools = segments(EDITOR.tool, EDITOR.tools, (value) => {
    tool = value;
    player.changed();
  });
  const floor = select(EDITOR.floor, [], (value) => chooseFloor(Number(value)));
  const floorActions = [
    button(EDITOR.add, () => change({ addFloor: chosenFloor }) && goToFloor(chosenFloor + 1)),
    button(EDITOR.copy, () => change({ copyFloor: chosenFloor }) && goToFloor(chosenFloor + 1)),
    button(EDITOR.remove, () => change({ removeFloor: chosenFloor })),
  ];
  /** @param {number} nth A floor that exists once the edit has loaded. */
  const goToFloor = (nth) => player.loader.ready.then(() => chooseFloor(nth));

  const sides = EDITOR.sides.map(() => h("input", { type: "number", min: 1, max: 4096, required: true }));
  /** @param {(size: Size) => unknown} use */
  const withSize = (use) => () => {
    if (sides.every((side) => side.validity.valid)) use(/** @type {Size} */ (sides.map((side) => side.valueAsNumber)));
    else say(EDITOR.badSize);
  };
  const style = select(EDITOR.style, Object.entries(EDITOR.styles), () => {});
  const seedBox = h("input", { type: "text", inputmode: "numeric", placeholder: EDITOR.anySeed });
  const trapped = checkbox(EDITOR.trapped, () => {});
  /** @param {Size} size */
  function generateOne(size) {
    const typed = seedBox.value.trim() || String(Math.floor(Math.random() * 1e6));
    const seed = /^\d+$/.test(typed) ? BigInt(typed) : -1n;
    if (seed !== BigInt.asUintN(64, seed)) return say(EDITOR.badSeed);
    if (replace(() => generate({ size, style: style.value, seed, trapped: trapped.box.checked })))
      say(EDITOR.generated(seed));
  }

  /** @type {(...children: Node[]) => HTMLElement} */
  const row = (...children) => h("div", { class: "row" }, ...children);
  const sizeRow = row(
    ...sides.map((side, axis) => h("label", { class: "field" }, EDITOR.sides[axis], side)),
    button(
      EDITOR.resize,
      withSize((resize) => change({ resize })),
    ),
    button(
      EDITOR.blank,
      withSize((blank) => change({ blank })),
    ),
  );
  const generateRow = row(
    style,
    h("label", { class: "field" }, EDITOR.seed, seedBox),
    trapped.node,
    button(EDITOR.generate, withSize(generateOne), { class: "primary" }),
  );

  return {
    node: h(
      "div",
      { class: "card editor" },
      h("div", { class: "groups" }, tools.node, row(floor, ...floorActions)),
      h("div", { class: "groups" }, sizeRow, generateRow),
      message,
    ),
    tool: () => tool,
    say,
    chooseFloor,
    /** @param {Size} size */
    update(size) {
      tools.show(tool);
      if (shownSize !== String(size)) {
        shownSize = String(size);
        for (const [axis, side] of sides.entries()) side.valueAsNumber = size[axis];
        setChoices(
          floor,
          Array.from({ length: size[0] }, (_, nth) => [nth, floorName(nth)]),
        );
      }
      chosenFloor = Math.min(camera.floor ?? chosenFloor, size[0] - 1);
      floor.value = String(chosenFloor);
    },
  };
}
