// The browser's two stores, as the drafts use them.

import { createStore, del, get, promisifyRequest } from "idb-keyval";
import { Drafts } from "../model/drafts.js";

const store = createStore("dungeon-bfs", "texts");

export const drafts = new Drafts(() => localStorage, {
  get: async (id) => get(id, store),
  del: async (id) => del(id, store),
  set: async (id, text) =>
    store("readwrite", (texts) => {
      texts.put(text, id);
      // Left to itself it commits a task later, which a reload may not wait for.
      texts.transaction.commit();
      return promisifyRequest(texts.transaction);
    }),
});

addEventListener("beforeunload", (event) => drafts.unsaved.size && event.preventDefault());
