// Reads the page's address. Everything is in the fragment, so no server sees a dungeon.

import { asInput } from "../model/reading.js";
import { readState } from "../model/view-state.js";
import { ERRORS } from "../player/strings.js";
import { LESSONS } from "./lessons.js";
import { PAGE } from "./strings.js";

/** @param {string} fragment */
export function readLink(fragment) {
  const parameters = new URLSearchParams(fragment.replace(/^#/, ""));
  const [id, map, embed] = [parameters.get("lesson"), parameters.get("map"), parameters.has("embed")];
  const lesson = LESSONS.find((lesson) => lesson.id === id);
  /** @type {Record<string, string | undefined>} */
  const fromLesson = { mode: lesson?.mode, mistake: lesson?.mistake };
  const { state, bad } = readState((name) => parameters.get(name) ?? fromLesson[name] ?? null, Object.keys(PAGE.modes));
  if (parameters.has("mistake") && !bad.some(({ name }) => name === "mistake")) state.mode = "mistakes";
  // A visitor who was sent nothing in particular sees the search move.
  if (state.mode === "watch" && !parameters.has("step") && (map === null || lesson) && !embed) state.autoplay = true;
  if (id !== null && !lesson) bad.push({ name: "lesson", value: id, expected: LESSONS.map((lesson) => lesson.id) });
  const text = map?.replace(/\r\n?/g, "\n") ?? (lesson && asInput(lesson.lines.join("\n")));
  return { text, lesson, state, embed, complaints: bad.map(ERRORS.badOption) };
}

/** Takes the fragment off the address, so that a reload opens the draft. */
export const forgetLink = () => history.replaceState(history.state, "", location.href.split("#")[0]);
