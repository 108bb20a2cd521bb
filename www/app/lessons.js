// The lesson card. The lessons themselves are data.

import { button, h } from "../player/dom.js";
import LESSONS from "./data/lessons.json" with { type: "json" };
import { LESSON, PAGE } from "./strings.js";

export { LESSONS };

/** @typedef {(typeof LESSONS)[number]} Lesson */

/** A lesson opens by its link, so the address bar always holds one that can be passed on. @param {Lesson} lesson */
export function goToLesson({ id }) {
  if (location.hash === `#lesson=${id}`) dispatchEvent(new Event("hashchange"));
  else location.hash = `lesson=${id}`;
}

export function createLessonCard() {
  const node = h("section", { class: "lesson", "aria-labelledby": "lesson-title", hidden: true });
  /** @param {Lesson | undefined} lesson */
  function show(lesson) {
    node.hidden = !lesson;
    if (!lesson) return;
    const nth = LESSONS.indexOf(lesson);
    /** @type {(label: string, other: Lesson | undefined) => Node | undefined} */
    const link = (label, other) => other && button(label, () => goToLesson(other));
    node.replaceChildren(
      h("p", { class: "caption" }, LESSON.position(nth + 1, LESSONS.length)),
      h("h2", { id: "lesson-title" }, lesson.title),
      h("p", {}, lesson.text),
      h("p", {}, h("strong", {}, LESSON.task), lesson.task),
      h(
        "div",
        { class: "row" },
        link(LESSON.previous, LESSONS[nth - 1]),
        link(LESSON.next, LESSONS[nth + 1]),
        button(PAGE.close, () => show(undefined), { class: "link" }),
      ),
    );
  }
  return { node, show };
}
