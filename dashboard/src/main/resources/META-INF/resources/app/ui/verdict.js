import { html, nothing } from "../libraries.js";
import { count } from "./format.js";
import { badge, notes } from "./parts.js";

/** @import { Cure, Gate, Side } from "#api" */

/** @param {Cure} cure */
function cureText({ repeats, items, margin, trials }) {
  if (trials === undefined) return `a wider margin, of ${margin}`;
  const more = items === undefined ? `more repeats, ${repeats}` : `more items, about ${count(items)}`;
  return `${more} in both runs (${count(trials)} trials each)`;
}

/** @param {Gate} gate */
function scopeText({ scope, verdict, population }) {
  if (scope === "population") return "That is for the population that these items are a sample of.";
  if (!population) return "That is for these items.";
  return population === verdict
    ? "That is for these items. It is the same for the population that they are a sample of."
    : `That is for these items. For the population that they are a sample of, it is ${population}.`;
}

/** @param {Gate} gate @param {(side: Side) => string} sideName */
export function verdictOf(gate, sideName) {
  const { verdict, checks, cures } = gate;
  const cure = cures.length
    ? [`The cheapest cure, if the values stay: ${cures.map(cureText).join("; or else ")}.`]
    : [];
  return html`<div class="verdict">
    ${badge(verdict)}
    <div>
      ${checks.map(
        (check) =>
          html`<p>
            ${checks.length > 1
              ? html`${badge(check.verdict)} <b>${sideName(check.run)}</b> ${[
                    check.metric,
                    ...Object.values(check.slice),
                  ].join(", ")}: `
              : nothing}${check.reason}
          </p>`,
      )}
      ${notes([...cure, scopeText(gate), ...gate.notes])}
    </div>
  </div>`;
}
