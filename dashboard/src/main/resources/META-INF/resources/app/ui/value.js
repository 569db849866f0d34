/** Untrusted text and JSON, as a reader wants them. Nothing here is ever taken as markup. */
import { html } from "../libraries.js";
import { counted } from "./format.js";

const LONGEST_OPEN = 12;
const MOST_MARKS = 500;

/** @param {string} content @param {string} wanted */
export const holds = (content, wanted) => wanted !== "" && content.toLowerCase().includes(wanted.toLowerCase());

/**
 * @param {string} content
 * @param {string} [wanted] marked wherever it stands
 */
export function text(content, wanted = "") {
  const pattern = new RegExp(`(${wanted.replace(/[.*+?^${}()|[\]\\]/g, "\\$&")})`, "i");
  const pieces = wanted ? content.split(pattern) : [content];
  const marked = pieces.slice(0, 2 * MOST_MARKS).map((piece, at) => (at % 2 ? html`<mark>${piece}</mark>` : piece));
  // Without a language, browsers may pick Japanese forms for Chinese characters.
  const lang = /\p{Script=Han}/u.test(content) ? "zh-Hans" : "en";
  return html`<span class="text" lang=${lang}>${marked}${pieces.slice(2 * MOST_MARKS).join("")}</span>`;
}

/** @param {unknown} value */
const isPlain = (value) => value === null || typeof value !== "object";

/**
 * @param {unknown} value
 * @returns {unknown}
 */
export function json(value) {
  if (isPlain(value)) return text(String(value));
  const entries = Object.entries(/** @type {object} */ (value));
  if (entries.length === 0) return html`<span class="muted">none</span>`;
  if (Array.isArray(value) && value.every(isPlain)) return text(value.join(", "));
  const list = html`<dl class="json">
    ${entries.map(
      ([key, inner]) =>
        html`<dt>${key}</dt>
          <dd>${json(inner)}</dd>`,
    )}
  </dl>`;
  return entries.length > LONGEST_OPEN
    ? html`<details>
        <summary>${counted(entries.length, "value")}</summary>
        ${list}
      </details>`
    : list;
}
