import { link } from "../data/address.js";
import { path } from "../data/api.js";
import { colour, distinct } from "../data/metrics.js";
import { list, load } from "../data/store.js";
import { html, nothing } from "../libraries.js";
import { time } from "../ui/format.js";
import { lineChart } from "../ui/lines.js";
import { badge, card, choice } from "../ui/parts.js";
import { empty, whenListed, whenLoaded } from "../ui/states.js";

/** @import { HistoryPoint, Schedule, SuiteInfo } from "#api" */

const POINTS = 200;

/** @param {string} title @param {HistoryPoint[]} points */
function chart(title, points) {
  const ticks = [...new Map(points.map((point) => [point.tick, Date.parse(point.at) / 1000]))].sort(
    (one, other) => one[1] - other[1],
  );
  const oneVariant = distinct(points.map((point) => point.variant)).length === 1;
  const groups = Map.groupBy(points, ({ subject, variant }) => (oneVariant ? subject : `${subject}, ${variant}`));
  const lines = [...groups.keys()].sort().map((label, index) => {
    const own = ticks.map(([tick]) => groups.get(label)?.find((point) => point.tick === tick));
    return {
      label,
      colour: colour(index),
      values: own.map((p) => p?.value),
      low: own.map((p) => p?.low),
      high: own.map((p) => p?.high),
    };
  });
  return lineChart({ title, x: ticks.map(([, at]) => at), xLabel: "Due", dates: "times", height: 190, lines });
}

/** @param {Schedule} schedule @param {SuiteInfo[]} suites */
function trend({ name, suite, corpus, next, last, alerts }, suites) {
  const main = suites.find((info) => info.name === suite)?.metrics.map((metric) => metric.name) ?? [];
  const [metric, metrics] = choice(
    "Metric",
    `trend.${name}`,
    distinct([...Object.keys(alerts.metrics ?? {}), ...main]),
  );
  const history = list(path(["history", name], { metric }), POINTS, { every: 15_000 });
  // Values on two frozen corpora are of different items, so a step between them says nothing of the subject.
  const alike = history.items.filter((point) => corpus !== "frozen" || point.corpus === history.items[0].corpus);
  const cut = alike.length < history.items.length;
  // Nor does a step across a change in how a series is measured.
  const restarts = alike.filter((point) => point.newReference);
  const points = alike.filter(
    ({ subject, variant, tick }) =>
      !restarts.some((start) => start.subject === subject && start.variant === variant && start.tick > tick),
  );
  const state = last ? badge(last.state) : nothing;
  return html`<div class="trend">
    <header>
      <div>
        <h3>
          ${name} ${last?.run ? html`<a href=${link(["runs", last.run])} title="Its last run">${state}</a>` : state}
        </h3>
        <p class="hint">${suite}, ${metric}. Next: ${time(next)}</p>
        ${cut
          ? html`<p class="hint">Only runs on the latest run's corpus are shown. Others had different items.</p>`
          : nothing}
        ${points.some((point) => point.stoppedEarly)
          ? html`<p class="hint">Runs that their gates stopped early are samples, and differ in their items.</p>`
          : nothing}
        ${points.length < alike.length
          ? html`<p class="hint">
              Runs before tick ${restarts[0].tick} are left out, because ${restarts[0].newReference}.
            </p>`
          : nothing}
      </div>
      ${metrics}
    </header>
    ${whenListed(history, "the history", empty("No results yet", "The trend begins when its first run ends."), () =>
      chart(`${metric} of ${name}`, points),
    )}
  </div>`;
}

export function trends() {
  const none = empty(
    "No schedules",
    html`Run a spec every night with <code>./assay schedule apply FILE</code>, and its trend shows here.`,
  );
  const body = whenListed(list("schedules", 50, { every: 10_000 }), "the schedules", none, (schedules) =>
    whenLoaded(
      load("suites", { fixed: true }),
      "the suites",
      (suites) => html`<div class="trends">${schedules.map((schedule) => trend(schedule, suites))}</div>`,
    ),
  );
  return card("Schedules", body, { hint: "Bands are 95% intervals." });
}
