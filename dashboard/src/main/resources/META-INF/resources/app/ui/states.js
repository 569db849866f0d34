/** What stands in for data that is loading, missing or failed. Each says what to do next. */
import { refreshAll } from "../data/store.js";
import { html, nothing } from "../libraries.js";
import { sentence } from "./format.js";

/** @import { ApiError } from "../data/api.js" */
/** @import { Listing, Loaded } from "../data/store.js" */

/** @param {string} title @param {unknown} advice */
export const empty = (title, advice) => html`<div class="state"><strong>${title}</strong><span>${advice}</span></div>`;

/** @param {string} what */
export const loading = (what) =>
  html`<div class="state loading" role="status">
    <span>Loading ${what}…</span>
    <span class="late">This is taking a while. It will show when Assay answers; you can go elsewhere meanwhile.</span>
  </div>`;

/** @param {ApiError} error */
function remedy({ status }) {
  if (status === 0) return html`Check that it is running, as with <code>./assay up</code>. This page keeps trying.`;
  if (status === 403) return "Ask an admin for a token with the role that this needs.";
  if (status === 404) return html`Check the link, or go back to <a href="#/">the start</a>.`;
  if (status === 410) return "The dashboard of the Assay that made it has the rest.";
  if (status === 500) return "The service's log has the cause.";
  return status === 429 || status > 500 ? "This page keeps trying." : "Change what you asked for, and try again.";
}

/** @param {string} what @param {ApiError} error */
export const failure = (what, error) =>
  html`<div class="notice bad" role="alert">
    <p><strong>Could not load ${what}.</strong> ${sentence(error.message)} ${remedy(error)}</p>
    <button @click=${refreshAll}>Try again</button>
  </div>`;

/** @param {ApiError | undefined} error of something that a person asked for; it may end in commands to copy */
export function refusal(error) {
  if (!error) return nothing;
  const [cause, ...commands] = error.message.split(/:?\n(?=\.\/assay )/);
  return html`<div class="notice bad" role="alert">
    <div>
      <p class="text">${sentence(cause)}</p>
      ${commands.length ? html`<pre>${commands.join("\n")}</pre>` : nothing}
    </div>
  </div>`;
}

/**
 * Old data stays in view, under the failure, when a refresh fails.
 * @template T
 * @param {Loaded<T>} loaded
 * @param {string} what
 * @param {(value: T) => unknown} view
 */
export function whenLoaded({ value, error }, what, view) {
  return html`${error ? failure(what, error) : nothing}${value !== undefined
    ? view(value)
    : error
      ? nothing
      : loading(what)}`;
}

/**
 * For a listing that fills a control, and so has no end at which to say that it goes on.
 * @param {Listing<unknown>} listing
 * @param {string} what
 */
export const offerMore = ({ busy, next, more }, what) =>
  next && !busy ? html`<button @click=${more}>More ${what}</button>` : nothing;

/**
 * @template T
 * @param {Listing<T>} listing
 * @param {string} what
 * @param {unknown} none shown when it has no items
 * @param {(items: T[]) => unknown} view
 */
export function whenListed({ items, busy, error, next, more }, what, none, view) {
  const rest = items.length && next ? html`<button class="more" @click=${more}>Show more</button>` : nothing;
  return html`${error ? failure(what, error) : nothing}${items.length
    ? view(items)
    : busy || error
      ? nothing
      : none}${busy ? loading(what) : rest}`;
}
