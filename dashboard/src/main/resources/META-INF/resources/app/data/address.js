/** All that a view shows follows from the address after its #, so each view has a link. */
import { path } from "./api.js";
import { redraw } from "./redraw.js";

/** @import { Query } from "./api.js" */

export function here() {
  const [, route = "", query = ""] = /^#?\/?([^?]*)\??(.*)$/s.exec(location.hash) ?? [];
  return { segments: route.split("/").filter(Boolean).map(decode), query: new URLSearchParams(query) };
}

/** @param {string} name */
export const param = (name) => here().query.get(name) ?? "";

/**
 * @param {(string | number)[]} segments
 * @param {Query} [query]
 */
export const link = (segments, query) => `#/${path(segments, query)}`;

/** @param {Query} changes to this view's query */
export function linkWith(changes) {
  const { segments, query } = here();
  const current = Object.fromEntries([...query.keys()].map((name) => [name, query.getAll(name)]));
  return link(segments, { ...current, ...changes });
}

/** @param {Query} changes made without a new entry in the history */
export function amend(changes) {
  history.replaceState(null, "", linkWith(changes));
  redraw();
}

/** @param {string} segment */
function decode(segment) {
  try {
    return decodeURIComponent(segment);
  } catch {
    return segment;
  }
}
