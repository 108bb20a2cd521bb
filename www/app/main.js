// The page: one <dungeon-bfs>, and what stands around it.

import { button, h, menu, segments, setText } from "../player/dom.js";
import { defineElement, playerOf } from "../player/element.js";
import { startWasm } from "../player/loader.js";
import { Theme } from "../player/theme.js";
import { createAnalysis } from "./analysis.js";
import { createCases } from "./cases.js";
import { EXAMPLES, exampleText } from "./examples.js";
import { createLessonCard, goToLesson, LESSONS } from "./lessons.js";
import { forgetLink, readLink } from "./link.js";
import { createMessages } from "./messages.js";
import { editor } from "./modes/editor.js";
import { addPageStyles, applyMode } from "./modes/index.js";
import { mistakes } from "./modes/mistakes.js";
import { openShareDialog } from "./share/dialog.js";
import { listenForShortcuts } from "./shortcuts.js";
import { createSourceBox } from "./source-box.js";
import { PAGE } from "./strings.js";
import { Workspace } from "./workspace.js";

const BLANK = "1 5 7\nS......\n.......\n.......\n.......\n......E\n";

defineElement();
const element = document.createElement("dungeon-bfs");
const player = playerOf(element);
const workspace = new Workspace(player);
/** @type {{ mode: string, mistake: import("../core/workshop.js").Mistake }} */
const page = { mode: "watch", mistake: "stack" };
const ownModes = { edit: editor(workspace), mistakes: mistakes(page) };
/** The text that the address bar describes. @type {import("../core/read.js").Source | null} */
let linked = null;
let opening = false;

const complaint = h("p", { class: "complaint", role: "alert" });
const source = createSourceBox(workspace, (message) => setText(complaint, message));
const messages = createMessages(workspace, source.goTo);
const [cases, analysis, lessonCard] = [
  createCases(workspace, player),
  createAnalysis(player),
  createLessonCard(forgetLink),
];
const modes = segments(PAGE.mode, PAGE.modes, (mode) => {
  setMode(mode);
  if (mode === "mistakes" && !player.presence.reducedMotion) player.play();
  // So that the arrow keys walk or step at once.
  player.shell.root.focus({ preventScroll: true });
});
const startBlank = () => {
  setMode("edit");
  workspace.write(BLANK);
};
const empty = h("div", { class: "empty", hidden: true }, h("p", {}, PAGE.empty), button(PAGE.blank, startBlank));

/** @param {string} mode */
function setMode(mode) {
  page.mode = mode;
  element.autoplay = false;
  modes.show(mode);
  applyMode(player, mode, ownModes);
  for (const part of [cases, analysis]) part.hideAnswers(mode === "puzzle" || mode === "predict");
}

/** @param {(typeof EXAMPLES)[number]} example */
async function openExample(example) {
  await startWasm();
  workspace.write(exampleText(example), { own: false });
}

function openLink() {
  const link = readLink(location.hash);
  document.body.classList.toggle("embedded", link.embed);
  page.mistake = link.mistake ?? page.mistake;
  // A new mode is made, even if it is the same one, in case the mistake differs.
  setMode("watch");
  setMode(link.mode);
  opening = true;
  if (link.text !== undefined) workspace.write(link.text, { own: false, selected: link.selected });
  else if (workspace.isRead || workspace.version.text) workspace.reread();
  else workspace.write(exampleText(EXAMPLES[0]), { own: false, merge: true });
  [linked, opening] = [workspace.version.text, false];
  if (link.step !== undefined) player.seek(link.step, link.look);
  const isStill = link.step !== undefined || (link.text !== undefined && !link.lesson) || link.embed;
  for (const { name, value } of link.attributes) {
    if (value === null) element.removeAttribute(name);
    else element.setAttribute(name, value);
  }
  if (!isStill && link.mode === "watch") element.autoplay = true;
  lessonCard.show(link.lesson);
  setText(complaint, link.complaints.join(" "));
  applyTheme();
}

const theme = new Theme(document.documentElement, document.documentElement);
const prefersDark = matchMedia("(prefers-color-scheme: dark)");
function applyTheme() {
  const wanted = element.theme === "auto" ? (prefersDark.matches ? "dark" : "light") : element.theme;
  document.documentElement.dataset.theme = wanted;
  theme.refresh(wanted);
  player.restyle();
}

workspace.addEventListener("change", () => {
  empty.hidden = !workspace.isRead || workspace.cases.length > 0;
  // An empty text sends neither `load` nor `error`.
  if (!empty.hidden) element.ready.then(analysis.update, () => {});
  if (opening || workspace.version.text === linked) return;
  if (page.mode === "watch") element.autoplay = true;
  if (linked === null) return;
  // The address no longer describes the text, and a reload should bring back the draft.
  linked = null;
  setText(complaint, "");
  if (!workspace.version.own) lessonCard.show(undefined);
  if (location.hash && !document.body.classList.contains("embedded")) forgetLink();
});
element.addEventListener("error", analysis.update);
element.addEventListener("load", analysis.update);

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
  button(PAGE.share, () => openShareDialog(player, page), { class: "primary" }),
);
addPageStyles(player);
// Before the element is connected, so that it does not look for a dungeon of its own.
openLink();
document.body.replaceChildren(
  h("header", {}, h("h1", {}, PAGE.name), modes.node, actions),
  h(
    "main",
    {},
    lessonCard.node,
    h("div", { class: "input" }, source.head, source.node, messages, analysis.node, cases.node),
    h("div", { class: "output" }, complaint, empty, element),
  ),
);
addEventListener("hashchange", openLink);
prefersDark.addEventListener("change", applyTheme);
