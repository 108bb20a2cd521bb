// The address bar: a link opens its dungeon, and Back and Forward bring back what was left.

import { EXAMPLES, exampleText } from "./examples.js";
import { forgetLink, readLink } from "./link.js";

/**
 * @param {object} page
 * @param {import("./workspace.js").Workspace} page.workspace
 * @param {import("../model/controller.js").Controller} page.controller
 * @param {ReturnType<typeof import("./lessons.js").createLessonCard>} page.lessonCard
 * @param {(message: string) => void} page.complain
 */
export function followAddress({ workspace, controller, lessonCard, complain }) {
  /** What each entry of the tab's history showed when it was left. @type {Map<number, { version: typeof workspace.version, state: typeof controller.state }>} */
  const left = new Map();
  let visit = 0;
  /** The text that was last seen, or null while one is being opened. @type {unknown} */
  let seen = null;

  function open() {
    if (visit) left.set(visit, { version: workspace.version, state: controller.state });
    const [link, before] = [readLink(location.hash), left.get(history.state?.visit)];
    visit = before ? history.state.visit : Math.random();
    history.replaceState({ visit }, "");
    document.body.classList.toggle("embedded", link.embed);
    seen = null;
    if (before) workspace.write(before.version.text, before.version);
    else if (link.text !== undefined) workspace.write(link.text, { own: false, selected: link.state.case - 1 });
    else if (workspace.isRead || workspace.version.text) workspace.reread();
    else workspace.write(exampleText(EXAMPLES[0]), { own: false, merge: true });
    seen = workspace.version.text;
    controller.set({ ...(before?.state ?? link.state), case: 1 });
    lessonCard.show(link.lesson);
    complain(link.complaints.join(" "));
  }

  workspace.addEventListener("change", () => {
    if (seen === null || workspace.version.text === seen) return;
    seen = workspace.version.text;
    if (controller.state.mode === "watch") controller.set({ autoplay: true });
    complain("");
    if (!workspace.version.own) lessonCard.show(undefined);
    // The address no longer describes the text, and a reload should bring back the draft.
    if (location.hash && !document.body.classList.contains("embedded")) forgetLink();
  });
  addEventListener("popstate", open);
  open();
}
