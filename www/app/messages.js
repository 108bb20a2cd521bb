// Under the text box: errors, notes, and the way back to a draft.

import { ParseError } from "../core/read.js";
import { button, h } from "../player/dom.js";
import { ERRORS } from "../player/strings.js";
import { SOURCE } from "./strings.js";

const MOST_ERRORS = 3;

/**
 * @param {import("./workspace.js").Workspace} workspace
 * @param {(place: { line: number, column: number }) => void} goTo
 */
export function createMessages(workspace, goTo) {
  const node = h("div", { class: "messages" });
  workspace.addEventListener("change", () => {
    const { cases, notes, otherDraft, saved, version } = workspace;
    const errors = cases.filter((found) => found instanceof ParseError);
    const tidy = () => workspace.write(workspace.cleanText() ?? version.text, { selected: version.selected });
    const children = [
      ...errors
        .slice(0, MOST_ERRORS)
        .map((error) => button(ERRORS.damaged(error), () => goTo(error), { class: "message error" })),
      errors.length > MOST_ERRORS && h("p", { class: "caption" }, SOURCE.moreErrors(errors.length - MOST_ERRORS)),
      ...notes.map((note) => button(SOURCE.note(note), () => goTo(note), { class: "message" })),
      notes.length > 0 && cases.length > 0 && errors.length === 0 && button(SOURCE.clean, tidy),
      !saved && h("p", { class: "caption" }, SOURCE.notSaved),
      otherDraft && button(SOURCE.otherDraft, () => workspace.write(otherDraft, { replaces: true }), { class: "link" }),
    ];
    node.replaceChildren(...children.flatMap((child) => child || []));
  });
  return node;
}
