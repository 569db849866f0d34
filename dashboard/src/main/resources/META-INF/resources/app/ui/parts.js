/** The small pieces that views are made of. */
import { amend, param } from "../data/address.js";
import { html, live, nothing } from "../libraries.js";

/** @type {Record<string, string>} */
const TONES = {
  succeeded: "good",
  go: "good",
  building: "live",
  running: "live",
  paused: "warn",
  invalid: "warn",
  inconclusive: "warn",
  failed: "bad",
  error: "bad",
  "no-go": "bad",
};

/** @param {string} word @param {string} [tone] */
export const badge = (word, tone = TONES[word]) => html`<span class="badge ${tone}">${word}</span>`;

/** @param {string} colour */
export const swatch = (colour) => html`<i class="swatch" .style=${`background: ${colour}`}></i>`;

/** @param {{ label: string, colour: string }[]} series */
export const legend = (series) =>
  html`<ul class="legend">
    ${series.map(({ label, colour }) => html`<li>${swatch(colour)}${label}</li>`)}
  </ul>`;

/**
 * @param {unknown} title
 * @param {unknown} body
 * @param {{ hint?: unknown, tools?: unknown }} [extras]
 */
export const card = (title, body, { hint, tools } = {}) =>
  html`<section class="card">
    <header>
      <div>
        <h2>${title}</h2>
        ${hint ? html`<p class="hint">${hint}</p>` : nothing}
      </div>
      ${tools ? html`<div class="tools">${tools}</div>` : nothing}
    </header>
    ${body}
  </section>`;

/** @param {string} title also the tab's @param {unknown} [detail] @param {unknown} [tools] */
export function heading(title, detail, tools) {
  document.title = `${title} · Assay`;
  return html`<header class="heading">
    <h1>${title}</h1>
    <div class="tools">${tools}</div>
    ${detail ? html`<p class="detail">${detail}</p>` : nothing}
  </header>`;
}

/** @param {[label: string, href: string, current: boolean][]} links */
export const anchors = (links) =>
  links.map(([label, href, current]) => html`<a href=${href} aria-current=${current ? "page" : nothing}>${label}</a>`);

/**
 * @template T
 * @typedef {[title: unknown, cell: (row: T) => unknown, kind?: "number" | "wide" | "plain"]} Column
 */

/**
 * @template T
 * @param {T[]} rows
 * @param {Column<T>[]} columns
 */
export const table = (rows, columns) =>
  html`<div class="scroll">
    <table>
      <thead>
        <tr>
          ${columns.map(([title, , kind]) => html`<th scope="col" class=${kind ?? nothing}>${title}</th>`)}
        </tr>
      </thead>
      <tbody>
        ${rows.map(
          (row) =>
            html`<tr>
              ${columns.map(([, cell, kind]) => html`<td class=${kind ?? nothing}>${cell(row)}</td>`)}
            </tr>`,
        )}
      </tbody>
    </table>
  </div>`;

/** @param {[label: string, value: unknown, note?: unknown][]} entries */
export const facts = (entries) =>
  html`<dl class="facts">
    ${entries.map(
      ([label, value, note]) =>
        html`<div>
          <dt>${label}</dt>
          <dd>${value}${note ? html`<small>${note}</small>` : nothing}</dd>
        </div>`,
    )}
  </dl>`;

/** @param {string[]} lines */
export const notes = (lines) =>
  lines.length
    ? html`<ul class="notes">
        ${lines.map((line) => html`<li>${line}</li>`)}
      </ul>`
    : nothing;

/** @param {Event} event */
export const valueOf = (event) => /** @type {HTMLInputElement} */ (event.target).value;

/** @typedef {string | [value: string, label: string]} Option */

/**
 * @param {string} label
 * @param {Option[]} options
 * @param {string} chosen
 * @param {(value: string) => void} choose
 */
export const select = (label, options, chosen, choose) =>
  html`<label class="field">
    <span>${label}</span>
    <select aria-label=${label} @change=${(/** @type {Event} */ event) => choose(valueOf(event))}>
      ${options.map((option) => {
        const [value, text] = typeof option === "string" ? [option, option] : option;
        return html`<option value=${value} .selected=${live(value === chosen)}>${text}</option>`;
      })}
    </select>
  </label>`;

/**
 * A choice that is kept in the address. It has no control when there is nothing to choose.
 * @param {string} label
 * @param {string} name in the query
 * @param {string[]} options the first is the default
 * @returns {[chosen: string, control: unknown]}
 */
export function choice(label, name, options) {
  const chosen = options.includes(param(name)) ? param(name) : (options[0] ?? "");
  return [chosen, options.length > 1 ? select(label, options, chosen, (value) => amend({ [name]: value })) : nothing];
}

/** @param {number} done @param {number} total @param {string} label @param {string} [tone] */
export const meter = (done, total, label, tone) =>
  html`<progress class=${tone ?? nothing} max=${total || 1} value=${done} aria-label=${label}></progress>`;
