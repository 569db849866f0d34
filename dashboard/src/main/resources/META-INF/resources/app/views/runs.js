import { link } from "../data/address.js";
import { ended, hasEnded } from "../data/runs.js";
import { list } from "../data/store.js";
import { html, nothing } from "../libraries.js";
import { count, shortName, time } from "../ui/format.js";
import { badge, heading, table } from "../ui/parts.js";
import { empty, whenListed } from "../ui/states.js";
import { gateBadges } from "./run/gate.js";

/** @import { RunSummary } from "#api" */
/** @import { Listing } from "../data/store.js" */

/** @returns {Listing<RunSummary>} */
export const listRuns = () => list("runs", 50, { every: 3000 });

export const noRuns = () =>
  empty(
    "No runs yet",
    html`<a href=${link(["new"])}>Start one</a>, or try every suite with <code>./assay demo</code>. Baselines need no
      model or key.`,
  );

/** @param {RunSummary[]} runs */
export const runTable = (runs) =>
  table(runs, [
    [
      "Run",
      (run) => html`<a href=${link(["runs", run.run])}>${run.name}</a> <code class="muted">${run.run}</code>`,
      "plain",
    ],
    ["State", (run) => html`${badge(run.state)} ${gateBadges(run, run.verdict)}`],
    ["Suite", (run) => run.suite],
    ["Subjects", (run) => run.subjects.map(shortName).join(", ")],
    [
      "Trials",
      (run) =>
        (hasEnded(run) && ended(run.trials) === run.trials.total ? "" : `${count(ended(run.trials))} of `) +
        count(run.trials.total),
      "number",
    ],
    [
      "Errors",
      (run) => (run.trials.error ? html`<span class="bad">${count(run.trials.error)}</span>` : nothing),
      "number",
    ],
    ["Started", (run) => time(run.createdAt), "number"],
  ]);

export const runsPage = () => [
  heading("Runs"),
  html`<section class="card">${whenListed(listRuns(), "the runs", noRuns(), runTable)}</section>`,
];
