/** An exported report: the pages of one run, answered from data in the file. */
import { here, link } from "./data/address.js";
import { answerFrom } from "./data/snapshot.js";
import { readFrom } from "./data/store.js";
import { html, nothing } from "./libraries.js";
import { start } from "./shell.js";
import { count, time } from "./ui/format.js";
import { runPage } from "./views/run/page.js";

/** @type {import("./data/snapshot.js").Snapshot} */
const snapshot = JSON.parse(document.getElementById("snapshot")?.textContent ?? "");
const { run, trials, whole, exportedAt } = snapshot;
const partial = html`<div class="notice warn">
  <p>
    The metrics cover the whole run. To stay small, this file holds only its first ${count(trials.length)} trials, so
    searches and pictures of single trials see no others. <code>./assay export ${run.run}</code> gives them all.
  </p>
</div>`;

readFrom(async (route) => answerFrom(snapshot, route));
start(() => {
  if (here().segments[0] !== "runs") history.replaceState(null, "", link(["runs", run.run]));
  return {
    tools: html`<span class="muted">Exported ${time(exportedAt)}</span>`,
    page: [whole ? nothing : partial, runPage(run.run, here().segments[2])],
  };
});
