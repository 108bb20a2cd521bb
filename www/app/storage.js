// What the page remembers. Storage may be refused or full, and the page works without it.

const KEY = "dungeon-bfs";

/**
 * Version 1 of the stored record: `docs/architecture.md` describes it. Later releases must read it.
 * @typedef {{ draft?: string, earlierDraft?: string, address?: string }} Stored
 */

/** @returns {Stored} */
export function recall() {
  try {
    const entries = Object.entries(JSON.parse(localStorage.getItem(KEY) ?? "{}"));
    return Object.fromEntries(entries.filter(([, value]) => typeof value === "string"));
  } catch {
    return {};
  }
}

/** False if it could not be stored. @param {Stored} changes */
export function remember(changes) {
  try {
    localStorage.setItem(KEY, JSON.stringify({ ...recall(), ...changes, version: 1 }));
    return true;
  } catch {
    return false;
  }
}
