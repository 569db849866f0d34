import { link } from "../data/address.js";
import { html } from "../libraries.js";
import { anchors } from "./parts.js";

/**
 * The views of one thing, each under an address of its own.
 * @template T
 * @param {string[]} segments the thing's address
 * @param {Record<string, (thing: T) => unknown>} views the first is the default
 * @param {string | undefined} wanted
 * @param {T} thing
 */
export function tabs(segments, views, wanted, thing) {
  const names = Object.keys(views);
  const shown = names.find((name) => name === wanted) ?? names[0];
  return html`<nav class="tabs" aria-label="Views">
      ${anchors(
        names.map((name) => [name[0].toUpperCase() + name.slice(1), link([...segments, name]), name === shown]),
      )}
    </nav>
    ${views[shown](thing)}`;
}
