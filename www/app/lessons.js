// The lesson card. The lessons themselves are data.

import { button, h, row, setEnabled, setText } from "../player/dom.js";
import LESSONS from "./data/lessons.json" with { type: "json" };
import { LESSON, PAGE } from "./strings.js";

export { LESSONS };

/** @typedef {(typeof LESSONS)[number]} Lesson */

/** A lesson opens by its link, so the address bar always holds one that can be passed on. @param {Lesson} lesson */
export function goToLesson({ id }) {
  history[location.hash === `#lesson=${id}` ? "replaceState" : "pushState"](null, "", `#lesson=${id}`);
  dispatchEvent(new PopStateEvent("popstate"));
}

/** @param {() => void} closed */
export function createLessonCard(closed) {
  let nth = 0;
  const [position, title, text, task] = [
    h("p", { class: "caption" }),
    h("h2", { id: "lesson-title" }),
    h("p"),
    h("span"),
  ];
  // The buttons stay from lesson to lesson, and so does the focus.
  const [previous, next] = [-1, 1].map((way) =>
    button(way < 0 ? LESSON.previous : LESSON.next, () => LESSONS[nth + way] && goToLesson(LESSONS[nth + way])),
  );
  const close = () => {
    show(undefined);
    closed();
  };
  const words = h(
    "div",
    { "aria-live": "polite" },
    position,
    title,
    text,
    h("p", {}, h("strong", {}, LESSON.task), task),
  );
  const buttons = row(previous, next, button(PAGE.close, close, { class: "link" }));
  const node = h("section", { class: "lesson", "aria-labelledby": title.id, hidden: true }, words, buttons);

  /** @param {Lesson | undefined} lesson */
  function show(lesson) {
    node.hidden = !lesson;
    if (!lesson) return;
    nth = LESSONS.indexOf(lesson);
    setText(position, LESSON.position(nth + 1, LESSONS.length));
    setText(title, lesson.title);
    setText(text, lesson.text);
    setText(task, lesson.task);
    setEnabled(previous, nth > 0);
    setEnabled(next, nth < LESSONS.length - 1);
  }
  return { node, show };
}
