import { link } from "../data/address.js";
import { hasEnded, loadRun } from "../data/runs.js";
import { list } from "../data/store.js";
import { html } from "../libraries.js";
import { cost, costNote } from "../ui/cost.js";
import { badge, card, heading } from "../ui/parts.js";
import { empty, whenListed, whenLoaded } from "../ui/states.js";
import { alerts } from "./alerts.js";
import { models } from "./models.js";
import { hindrances, progress } from "./run/progress.js";
import { listRuns, noRuns, runTable } from "./runs.js";
import { trends } from "./trends.js";

/** @import { RunSummary } from "#api" */

const RECENT = 5;

/** @param {RunSummary} summary */
const work = (summary) =>
  whenLoaded(
    loadRun(summary.run),
    summary.name,
    (run) =>
      html`<div class="work">
        <p>
          <a href=${link(["runs", run.run])}>${run.name}</a> ${badge(run.state)} <span class="muted">${run.suite}</span>
        </p>
        ${progress(run)}
        <p class="number">${cost(run.spent)} <span class="muted">${costNote(run)}</span></p>
        ${hindrances(run)}
      </div>`,
  );

export function overviewPage() {
  const runs = listRuns();
  const open = list("runs?open=true", 20, { every: 2000 });
  const builds = list("corpora/-/builds", 20, { every: 5000 });
  const idle = empty("Nothing is running", html`<a href=${link(["new"])}>Start a run</a>, and watch it here.`);
  const recent = { ...runs, next: undefined, items: runs.items.filter(hasEnded).slice(0, RECENT) };
  return [
    heading("Overview"),
    card(
      "Running",
      whenListed({ ...open, items: [...open.items, ...builds.items] }, "the running work", idle, (all) =>
        all.map(work),
      ),
    ),
    alerts(),
    trends(),
    card(
      "Recent runs",
      whenListed(
        recent,
        "the runs",
        runs.items.length ? empty("None has ended yet", "They show here when they do.") : noRuns(),
        runTable,
      ),
      {
        tools: html`<a href=${link(["runs"])}>All runs</a>`,
      },
    ),
    models(),
  ];
}
