// Reads the page's address. Everything is in the fragment, so no server sees a dungeon.

import { ALL_LOOKS } from "../core/recording.js";
import { MISTAKES } from "../core/workshop.js";
import { OPTION_NAMES, readOptions } from "../model/options.js";
import { LESSONS } from "./lessons.js";
import { PAGE_MODES } from "./modes/index.js";
import { PAGE } from "./strings.js";

const LOOKS = Array.from({ length: ALL_LOOKS + 1 }, (_, look) => String(look));

/** @param {string} fragment */
export function readLink(fragment) {
  const parameters = new URLSearchParams(fragment.replace(/^#/, ""));
  /** @type {string[]} */
  const complaints = [];
  /** @type {<T extends string>(name: string, choices: readonly T[], fallback?: string) => T | undefined} */
  const choice = (name, choices, fallback) => {
    const value = parameters.get(name) ?? fallback;
    const found = choices.find((known) => known === value);
    if (value !== undefined && !found) complaints.push(PAGE.badLink(name, value));
    return found;
  };
  const id = choice(
    "lesson",
    LESSONS.map((lesson) => lesson.id),
  );
  const lesson = LESSONS.find((lesson) => lesson.id === id);
  const mistake = choice("mistake", MISTAKES, lesson?.mistake);
  const mode = choice("mode", PAGE_MODES, lesson?.mode) ?? "watch";
  const look = choice("look", LOOKS);
  // The element checks these itself, and shows what is wrong with them.
  const attributes = OPTION_NAMES.filter((name) => name !== "mode" && name !== "case" && name !== "step").map(
    (name) => ({ name, value: parameters.get(name) }),
  );
  const { options, bad } = readOptions((name) => (name === "case" || name === "step" ? parameters.get(name) : null));
  complaints.push(...bad.map(({ name, value }) => PAGE.badLink(name, value)));
  return {
    text: parameters.get("map") ?? (lesson && `${lesson.lines.join("\n")}\n`),
    lesson,
    mistake,
    mode: parameters.has("mistake") && mistake ? "mistakes" : mode,
    selected: options.case - 1,
    step: parameters.has("step") ? options.step : undefined,
    look: look === undefined ? undefined : Number(look),
    embed: parameters.has("embed"),
    attributes,
    complaints,
  };
}

/** Takes the fragment off the address, so that a reload opens the draft. */
export const forgetLink = () => history.replaceState(null, "", location.href.split("#")[0]);
