import { html, nothing } from "../libraries.js";
import { confirmed } from "./confirm.js";
import { compact, count, usd } from "./format.js";
import { facts } from "./parts.js";

/** @import { Estimate } from "#api" */

/** @param {Estimate} estimate @returns {[string, unknown, unknown]} */
export const expectedCost = ({ usd: amount }) =>
  amount === undefined ? ["Cost", "unknown", "a model has no price"] : ["Cost", usd(amount), ""];

/** @param {Estimate} estimate */
const limits = ({ budget = {} }) =>
  [budget.usd !== undefined && usd(budget.usd), budget.tokens !== undefined && `${compact(budget.tokens)} tokens`]
    .filter(Boolean)
    .join(", ") || "none";

/** @param {string} title @param {Estimate} estimate @param {string} yes */
export const confirmedSpending = (title, estimate, yes) =>
  confirmed({
    title,
    body: [
      estimate.scope ? html`<p>${estimate.scope}</p>` : nothing,
      facts([
        expectedCost(estimate),
        ["Calls", count(estimate.models.reduce((sum, line) => sum + line.calls, 0))],
        ["Budget", limits(estimate)],
      ]),
      estimate.warning ? html`<p><strong>${estimate.warning}</strong></p>` : nothing,
    ],
    yes,
    no: "Not now",
  });
