import { html, nothing } from "../libraries.js";
import { count, figure, interval } from "./format.js";
import { table } from "./parts.js";

/** @import { Metric } from "#api" */
/** @import { Column } from "./parts.js" */

/**
 * Shares from 0 to 1 in rows and columns, each shaded by its value and given with its interval.
 * @param {string} title of the rows
 * @param {string[]} rows
 * @param {string[]} columns
 * @param {(row: string, column: string) => Metric | undefined} cell
 * @param {(row: string) => unknown} [label]
 */
export function shareGrid(title, rows, columns, cell, label) {
  /** @param {Metric | undefined} metric */
  const shaded = (metric) =>
    metric?.value == null
      ? html`<div class="shaded muted">–</div>`
      : html`<div class="shaded" .style=${`--share: ${metric.value}`}>
          <b>${figure(metric.value)}</b>
          <small
            >${interval(metric)}, n
            ${count(metric.n)}${metric.errors ? `, +${count(metric.errors)} err` : nothing}</small
          >
        </div>`;
  return grid(title, rows, columns, (row, column) => shaded(cell(row, column)), label);
}

/**
 * @param {string} title of the rows
 * @param {string[]} rows
 * @param {string[]} columns
 * @param {(row: string, column: string) => unknown} cell
 * @param {(row: string) => unknown} [label]
 */
export const grid = (title, rows, columns, cell, label = (row) => row) =>
  html`<div class="grid">
    ${table(rows, [
      [title, label, "plain"],
      ...columns.map((column) => /** @type {Column<string>} */ ([column, (row) => cell(row, column)])),
    ])}
  </div>`;
