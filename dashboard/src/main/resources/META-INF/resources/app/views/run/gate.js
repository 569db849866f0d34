import { html, nothing } from "../../libraries.js";
import { count, usd } from "../../ui/format.js";
import { badge, card } from "../../ui/parts.js";
import { verdictOf } from "../../ui/verdict.js";

/** @import { Run, RunSummary } from "#api" */

/** @param {Run | RunSummary} run @param {string} [verdict] */
export const gateBadges = ({ stoppedEarly }, verdict) =>
  html`${verdict ? badge(verdict) : nothing} ${stoppedEarly ? badge("sample") : nothing}`;

/** The verdict of the run's own gate, once there is one. @param {Run} run */
export function ownGate({ gate }) {
  if (!gate?.result) return nothing;
  const { saved, items = 0, seed, against } = gate;
  const saving = saved
    ? ` Stopping there saved about ${count(saved.calls)} calls${saved.usd ? ` and ${usd(saved.usd)}` : ""}.`
    : "";
  return card(
    "The gate's verdict",
    verdictOf(gate.result, (side) => `${side.subject}, ${side.variant}`),
    {
      hint: `Reached after ${count(items)} items, in the order of seed ${seed}${against ? `, against ${against}` : ""}.${saving}`,
    },
  );
}
