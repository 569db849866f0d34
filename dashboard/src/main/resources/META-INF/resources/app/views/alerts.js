import { link } from "../data/address.js";
import { list } from "../data/store.js";
import { html, nothing } from "../libraries.js";
import { time } from "../ui/format.js";
import { badge, card, table } from "../ui/parts.js";
import { empty, whenListed } from "../ui/states.js";

/** @import { Alert } from "#api" */

/** @param {Alert} alert */
function evidence({ evidence: { run, change }, subject, variant, metric, kind }) {
  const references = change?.paired ? change.referenceRuns : [];
  const [reference] = references;
  const among = references.length > 1 ? `against one of ${references.length} reference runs` : "";
  const side = (/** @type {string | undefined} */ id) => [id, subject, variant].filter(Boolean).join(":");
  return html`${run ? html`<a href=${link(["runs", run])}>Run</a>` : nothing}
  ${reference && kind === "metric-fell"
    ? html` · <a href=${link(["compare"], { run: side(run), against: side(reference), metric })}>What changed</a>${among
          ? html`<br /><small class="muted">${among}</small>`
          : nothing}`
    : nothing}`;
}

/** @param {Alert[]} open */
const alertTable = (open) =>
  table(open, [
    ["Schedule", (alert) => html`<b>${alert.schedule}</b>`, "plain"],
    ["Kind", (alert) => badge(alert.kind, "bad")],
    ["What happened", (alert) => alert.summary],
    ["Since", (alert) => time(alert.raisedAt), "number"],
    ["Evidence", evidence, "number"],
  ]);

export const alerts = () =>
  card(
    "Open alerts",
    whenListed(
      list("alerts?state=raised", 20, { every: 10_000 }),
      "the alerts",
      empty("None", "A schedule raises one when a metric falls, errors rise or a run is missed."),
      alertTable,
    ),
  );
