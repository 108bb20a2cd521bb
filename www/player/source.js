// Where an element's dungeon comes from: its `text`, `map`, `src` or its own content.

import { ParseError, readCases } from "../core/read.js";
import { inSlices } from "../model/slices.js";
import { messageOf } from "./dom.js";
import { LONGEST_FALLBACK, startWasm } from "./loader.js";
import { ERRORS } from "./strings.js";

/** @import { Dungeon, Source } from "../core/read.js" */

/** Until then, an element's children may be half parsed. */
export const documentParsed = () =>
  new Promise((resolve) => {
    if (document.readyState === "loading") document.addEventListener("DOMContentLoaded", resolve, { once: true });
    else resolve(null);
  });

/**
 * Like `textContent`, but line breaks made of markup survive.
 * @param {Element} element
 */
export function plainText(element) {
  const copy = document.createElement("div");
  for (const child of element.childNodes) copy.append(child.cloneNode(true));
  for (const lineBreak of copy.querySelectorAll("br"))
    lineBreak.replaceWith(lineBreak.nextSibling?.textContent?.startsWith("\n") ? "" : "\n");
  for (const paragraph of copy.querySelectorAll("p")) paragraph.after("\n\n");
  return copy.textContent ?? "";
}

/** @type {(src: string, signal: AbortSignal) => Promise<Uint8Array>} */
async function download(src, signal) {
  try {
    const response = await fetch(src, { signal });
    if (!response.ok) throw new Error(`HTTP ${response.status}`);
    return new Uint8Array(await response.arrayBuffer());
  } catch (error) {
    throw new Error(ERRORS.notFetched(src, messageOf(error)));
  }
}

/** Damage in the other cases does not matter. @type {(source: Source, wanted: number, signal: AbortSignal) => Promise<Dungeon>} */
async function readCase(source, wanted, signal) {
  const cases = readCases(source);
  let count = 0;
  /** @type {Dungeon | ParseError | undefined} */
  let found;
  const next = () => {
    found = cases.next().value ?? undefined;
    if (!found || ++count === wanted) return true;
    if (!(found instanceof ParseError)) found.free();
    return false;
  };
  await inSlices(next, signal).finally(() => cases.return());
  if (!found) throw new Error(ERRORS.noSuchCase(wanted, count));
  if (found instanceof ParseError) throw found;
  return found;
}

/**
 * @param {HTMLElement} element
 * @param {string} text The `text` property.
 * @param {() => number} wantedCase
 */
export function requestFor(element, text, wantedCase) {
  /** @type {import("./loader.js").Request} */
  const request = {
    async open(signal) {
      const src = element.getAttribute("src");
      /** @type {Source} */
      let source = text || element.getAttribute("map") || "";
      if (!source && src) source = await download(src, signal);
      else if (!source) source = await documentParsed().then(() => plainText(element));
      request.text =
        typeof source === "string" ? source : new TextDecoder().decode(source.subarray(0, LONGEST_FALLBACK));
      if (typeof source === "string" && !source.trim()) return null;
      await startWasm();
      return readCase(source, wantedCase(), signal);
    },
  };
  return request;
}
