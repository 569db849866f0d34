import { path } from "../../data/api.js";
import { variantsOf } from "../../data/metrics.js";
import { ended, hasEnded } from "../../data/runs.js";
import { list, refreshAll } from "../../data/store.js";
import { html, nothing } from "../../libraries.js";
import { subjectLabel } from "../../suites/shared.js";
import { browser } from "../../ui/browser.js";
import { count, shortName } from "../../ui/format.js";
import { empty, whenListed } from "../../ui/states.js";
import { text } from "../../ui/value.js";
import { clearFilters, filterBar, filters, isFiltered, shownScore } from "./filters.js";
import { mark, trialView } from "./trial.js";

/** @import { Run, TrialRow } from "#api" */
/** @import { Listing } from "../../data/store.js" */

const PAGE = 50;

/** @param {Run} run */
function none(run) {
  if (isFiltered())
    return empty("No trial matches", html`Loosen a filter, or <button @click=${clearFilters}>clear them all</button>`);
  return hasEnded(run)
    ? empty("This run has no trials", "Run it again to get some.")
    : empty("No trial has ended yet", "They show here as they are scored.");
}

/** @param {Run} run */
export function trials(run) {
  // A filter may walk the whole run, which is too much to do again for each trial that ends.
  const held = isFiltered() && !hasEnded(run);
  /** @type {Listing<TrialRow>} */
  const found = list(path(["runs", run.run, "search"], filters(run)), PAGE, {
    version: held ? run.state : ended(run.trials),
  });
  const [score, several] = [shownScore(run), variantsOf(run).length > 1];
  const size = html`<p class="hint" role="status">
    ${count(found.items.length)}${found.next ? " found so far" : " found"}${held
      ? ""
      : `, of ${count(ended(run.trials))}`}
  </p>`;
  const again = held
    ? html`<p class="hint">Newer trials show when the run ends. <button @click=${refreshAll}>Search again</button></p>`
    : nothing;
  return [
    filterBar(run, found.items),
    browser({
      name: "trial",
      entries: found.items,
      key: (row) => String(row.position),
      summary: (row) =>
        html`<span class="line"><b>${row.item}</b>${mark(run.suite, row, score)}</span>
          <small
            >${subjectLabel(run, row.subject, shortName(row.subject))}${several ? ` · ${row.variant}` : ""}${row.repeat
              ? ` · repeat ${row.repeat + 1}`
              : ""}</small
          >
          <small class="excerpt">${text(row.error ?? row.excerpt ?? "")}</small>`,
      detail: (position) => trialView(run, position),
      frame: (links) => [again, whenListed(found, "the trials", none(run), () => [size, links])],
      more: found.next ? found.more : undefined,
    }),
  ];
}
