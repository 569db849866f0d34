/** A list beside the entry that is open, which j and k move through. The address says which is open. */
import { amend, linkWith, param } from "../data/address.js";
import { html, keyed, nothing } from "../libraries.js";
import { bindKeys } from "./keys.js";

/**
 * @template T
 * @typedef {object} Browsing
 * @property {string} name in the query
 * @property {T[]} entries
 * @property {(entry: T) => string} key
 * @property {(entry: T) => unknown} summary
 * @property {(key: string) => unknown} detail
 * @property {(entries: unknown) => unknown} [frame] around the entries, for what loads or is missing
 * @property {() => void} [more] asks for further entries
 */

const AHEAD = 5;

/** An entry is read from its start, however far down the last one was read. */
function backToTop() {
  const whole = document.querySelector(".browser");
  if (whole && whole.getBoundingClientRect().top < 0) whole.scrollIntoView();
}

/**
 * @template T
 * @param {Browsing<T>} browsing
 */
export function browser({ name, entries, key, summary, detail, frame = (inside) => inside, more }) {
  const keys = entries.map(key);
  const open = param(name) || keys[0];
  /** @param {number} step */
  const move = (step) => {
    const at = keys.indexOf(param(name) || keys[0]) + step;
    if (at >= keys.length - AHEAD) more?.();
    if (keys[at] === undefined) return;
    amend({ [name]: keys[at] });
    const entry = /** @type {HTMLElement | undefined} */ (document.querySelectorAll(".entries a")[at]);
    entry?.focus();
    backToTop();
  };
  bindKeys({ j: () => move(1), k: () => move(-1) });
  // Only the open entry is a tab stop, so that Tab reaches the detail at once. The arrows reach the others.
  /** @param {KeyboardEvent} event */
  const arrows = (event) => {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (step) {
      event.preventDefault();
      move(step);
    }
  };
  const stop = keys.includes(open) ? open : keys[0];
  const links = entries.map(
    (entry, at) =>
      html`<a
        href=${linkWith({ [name]: keys[at] })}
        aria-current=${keys[at] === open ? "true" : nothing}
        tabindex=${keys[at] === stop ? 0 : -1}
        @click=${backToTop}
        >${summary(entry)}</a
      >`,
  );
  return html`<div class="browser">
    <nav class="entries" aria-label="Entries" @keydown=${arrows}>${frame(links)}</nav>
    ${open === undefined ? nothing : keyed(open, html`<article>${detail(open)}</article>`)}
  </div>`;
}
