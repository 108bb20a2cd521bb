// The text box, and every way that text gets into it: typing, pasting anywhere, dropping, opening.

import { ParseError } from "../core/read.js";
import { decode, limits } from "../core/workshop.js";
import { startWasm } from "../model/load.js";
import { button, h, messageOf, setEnabled, setText } from "../player/dom.js";
import { iconButton } from "../player/icons.js";
import { SOURCE } from "./strings.js";
import { LONGEST_SHOWN } from "./workspace.js";

/** Keys this close together are one step of undo. */
const TYPING_PAUSE_MS = 1000;
const MOST_MARKS = 20;

/** Not under a dialog, nor in the player-only view, whose reader must not replace the author's dungeon. */
export const isTextInReach = () => !document.querySelector("dialog[open], body.embedded");

/** @param {EventTarget | null} target */
export const takesText = (target) =>
  target instanceof Element && target.matches("textarea, input:not([type=checkbox], [type=range])");

/**
 * @param {import("./workspace.js").Workspace} workspace
 * @param {(message: string) => void} complain
 */
export function createSourceBox(workspace, complain) {
  const box = h("textarea", {
    id: "dungeon-text",
    wrap: "off",
    spellcheck: "false",
    autocapitalize: "off",
    autocomplete: "off",
    autocorrect: "off",
  });
  const numbers = h("pre", { class: "numbers" });
  const marks = h("div", { class: "marks" });
  const summary = h("p", { class: "summary", id: "dungeon-summary" });
  const picker = h("input", { type: "file", hidden: true, onchange: () => openFile(picker.files?.[0]) });
  const ways = /** @type {const} */ (["undo", "redo"]);
  const travel = ways.map((way) => iconButton(way, SOURCE[way], () => workspace.travel(way)));
  let typed = { at: 0, version: /** @type {object | null} */ (null) };
  box.setAttribute("aria-describedby", summary.id);

  /** @param {File | undefined} file */
  async function openFile(file) {
    if (!file) return;
    const { version } = workspace;
    try {
      await startWasm();
      // One byte past the reader's limit is enough for it to refuse the file.
      const bytes = new Uint8Array(await file.slice(0, limits().input + 1).arrayBuffer());
      // Anything entered while the file was being read is newer.
      if (workspace.version === version)
        workspace.write(bytes.length > LONGEST_SHOWN ? bytes : decode(bytes), { replaces: true });
    } catch (error) {
      complain(SOURCE.notOpened(messageOf(error)));
    }
    picker.value = "";
  }

  box.addEventListener("input", (event) => {
    // Inserting many lines at once sends an event for each of them.
    if (box.value === workspace.version.text) return;
    const isKey = /^(insertText|insertLineBreak|insertComposition|deleteContent)/.test(
      /** @type {InputEvent} */ (event).inputType ?? "",
    );
    const merge = isKey && typed.version === workspace.version && event.timeStamp - typed.at < TYPING_PAUSE_MS;
    workspace.write(box.value, { selected: workspace.version.selected, merge });
    typed = { at: event.timeStamp, version: isKey ? workspace.version : null };
  });
  const followScroll = () => {
    numbers.style.setProperty("translate", `0 ${-box.scrollTop}px`);
    marks.style.setProperty("translate", `${-box.scrollLeft}px ${-box.scrollTop}px`);
  };
  box.addEventListener("scroll", followScroll);

  document.addEventListener("paste", (event) => {
    const [text, file] = [event.clipboardData?.getData("text/plain") ?? "", event.clipboardData?.files[0]];
    const target = event.composedPath()[0];
    // A dungeon pasted into an untouched example is meant to replace it, not to land inside it.
    const replaces =
      box.selectionEnd - box.selectionStart === box.value.length ||
      (!workspace.version.own && text.trim().includes("\n"));
    const isEdit = target === box ? text.length <= LONGEST_SHOWN && !replaces : takesText(target);
    if (isEdit || !isTextInReach() || !(text.trim() || file)) return;
    event.preventDefault();
    if (text.trim()) workspace.write(text, { replaces: true });
    else openFile(file);
  });
  document.addEventListener("dragover", (event) => event.preventDefault());
  document.addEventListener("drop", (event) => {
    const [text, file] = [event.dataTransfer?.getData("text/plain"), event.dataTransfer?.files[0]];
    if (!file && takesText(event.target)) return;
    event.preventDefault();
    if (!isTextInReach()) return;
    if (file) openFile(file);
    else if (text?.trim()) workspace.write(text, { replaces: true });
  });

  workspace.addEventListener("change", () => {
    const { text } = workspace.version;
    const fits = typeof text === "string" && text.length <= LONGEST_SHOWN;
    // A text box holds only \n, and assigning to it would move the caret.
    const shown = fits ? text.replace(/\r\n?/g, "\n") : "";
    if (box.value !== shown) {
      // The editor changes cells in place; anything else is a new text, to be read from its top.
      const scrollTop = box.value.length === shown.length ? box.scrollTop : 0;
      Object.assign(box, { value: shown, selectionEnd: 0, scrollTop });
    }
    box.placeholder = fits ? SOURCE.placeholder : "";
    setText(summary, fits ? "" : SOURCE.tooLong(text.length));
    const lines = shown.split("\n");
    setText(numbers, shown && lines.map((_, nth) => nth + 1).join("\n"));
    const errors = workspace.cases.filter((found) => found instanceof ParseError);
    box.setAttribute("aria-invalid", String(errors.length > 0));
    marks.replaceChildren(...(fits ? errors.slice(0, MOST_MARKS).map((error) => markAt(lines, error)) : []));
    for (const [nth, way] of ways.entries()) setEnabled(travel[nth], workspace.can(way));
    // Not while typing, when the text must stay under the caret.
    if (errors.length && typed.version !== workspace.version) scrollTo(errors[0].line);
  });

  /** @param {number} line */
  function scrollTo(line) {
    box.scrollTop = (line - 1) * Number.parseFloat(getComputedStyle(box).lineHeight) - box.clientHeight / 2;
  }

  return {
    head: h(
      "div",
      { class: "source-head" },
      h("label", { for: box.id }, SOURCE.label),
      ...travel,
      button(SOURCE.open, () => picker.click()),
      picker,
    ),
    node: h(
      "div",
      { class: "source" },
      h("div", { class: "behind", "aria-hidden": "true" }, marks, numbers),
      box,
      summary,
    ),
    /** Puts the caret at a place. @param {{ line: number, column: number }} place */
    goTo({ line, column }) {
      const lines = box.value.split("\n");
      const before = [...lines.slice(0, line - 1), [...(lines[line - 1] ?? "")].slice(0, column - 1).join("")].join(
        "\n",
      ).length;
      box.focus();
      box.setSelectionRange(before, before + (box.value[before] === "\n" ? 0 : 1));
      scrollTo(line);
    },
  };
}

/** The line again, invisible, so that the mark falls under the right character. @type {(lines: string[], error: ParseError) => HTMLElement} */
function markAt(lines, { line, column }) {
  const letters = [...(lines[line - 1] ?? "")];
  const mark = h("div", {}, letters.slice(0, column - 1).join(""), h("mark", {}, letters[column - 1] ?? " "));
  mark.style.setProperty("--line", String(line - 1));
  return mark;
}
