// The page: one <dungeon-bfs>, and what stands around it.

import { startWasm } from "../model/load.js";
import { button, h, menu, segments, setText } from "../player/dom.js";
import { defineElement, playerOf } from "../player/element.js";
import { describeFailure } from "../player/strings.js";
import { Theme } from "../player/theme.js";
import { createAnalysis } from "./analysis.js";
import { createCases } from "./cases.js";
import { EXAMPLES, exampleText } from "./examples.js";
import { createLessonCard, goToLesson, LESSONS } from "./lessons.js";
import { forgetLink } from "./link.js";
import { createMessages } from "./messages.js";
import { pageModes } from "./modes/index.js";
import { followAddress } from "./navigation.js";
import { listenForShortcuts } from "./shortcuts.js";
import { createSourceBox } from "./source-box.js";
import { PAGE } from "./strings.js";
import { Workspace } from "./workspace.js";

const BLANK = "1 5 7\nS......\n.......\n.......\n.......\n......E\n";

defineElement(pageModes(() => workspace));
const element = document.createElement("dungeon-bfs");
const player = playerOf(element);
const { controller } = player;
const workspace = new Workspace(controller);

const complaint = h("p", { class: "complaint", role: "alert" });
const complain = (/** @type {string} */ message) => setText(complaint, message);
const source = createSourceBox(workspace, complain);
const lessonCard = createLessonCard(forgetLink);
const modes = segments(PAGE.mode, PAGE.modes, (mode) => {
  controller.set({ mode, autoplay: false });
  if (mode === "mistakes" && !matchMedia("(prefers-reduced-motion: reduce)").matches) controller.play();
  // So that the arrow keys walk or step at once.
  player.focus();
});
const startBlank = () => {
  controller.set({ mode: "edit", autoplay: false });
  workspace.write(BLANK);
};
const empty = h("div", { class: "empty", hidden: true }, h("p", {}, PAGE.empty), button(PAGE.blank, startBlank));

/** @param {(typeof EXAMPLES)[number]} example */
async function openExample(example) {
  await startWasm();
  workspace.write(exampleText(example), { own: false });
}

async function share() {
  try {
    const { openShareDialog } = await import("./share/dialog.js");
    await controller.ready.catch((cause) => Promise.reject(PAGE.cannotShare(describeFailure(cause))));
    if (workspace.dungeon) openShareDialog(player, workspace.dungeon);
    complain(workspace.dungeon ? "" : PAGE.nothingToShare);
  } catch (cause) {
    complain(describeFailure(cause));
  }
}

const theme = new Theme(document.documentElement, document.documentElement);
const prefersDark = matchMedia("(prefers-color-scheme: dark)");
function update() {
  const { mode, theme: asked } = controller.state;
  const wanted = asked === "auto" ? (prefersDark.matches ? "dark" : "light") : asked;
  modes.show(mode);
  if (document.documentElement.dataset.theme === wanted) return;
  document.documentElement.dataset.theme = wanted;
  theme.refresh(wanted);
}
controller.addEventListener("change", update);
prefersDark.addEventListener("change", update);
workspace.addEventListener("change", () => {
  empty.hidden = !workspace.isRead || workspace.cases.length > 0;
});
listenForShortcuts(workspace, player, source.node);

const exampleItems = EXAMPLES.map((example) =>
  h("button", { type: "button", onclick: () => openExample(example) }, example.name, h("small", {}, example.note)),
);
const lessonItems = LESSONS.map((lesson, nth) => button(`${nth + 1}. ${lesson.title}`, () => goToLesson(lesson)));
const actions = h(
  "div",
  { class: "actions" },
  menu(h("summary", {}, PAGE.lessons), ...lessonItems),
  menu(h("summary", {}, PAGE.examples), ...exampleItems),
  button(PAGE.share, share, { class: "primary" }),
);
const findings = [createMessages(workspace, source.goTo), createAnalysis(controller), createCases(workspace, player)];
const input = h("div", { class: "input" }, source.head, source.node, ...findings);
// Before the element is connected, so that it does not look for a dungeon of its own.
followAddress({ workspace, controller, lessonCard, complain });
document.body.replaceChildren(
  h("header", {}, h("h1", {}, PAGE.name), modes.node, actions),
  h("main", {}, lessonCard.node, input, h("div", { class: "output" }, complaint, empty, element)),
);
