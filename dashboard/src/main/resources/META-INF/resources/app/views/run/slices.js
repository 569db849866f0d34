import { link } from "../../data/address.js";
import { bestBaseline, colourOf, distinct, metricOf, namedSubjects, naturally } from "../../data/metrics.js";
import { html, nothing } from "../../libraries.js";
import { chooseSubject, subjectLabel } from "../../suites/shared.js";
import { count } from "../../ui/format.js";
import { grid } from "../../ui/grid.js";
import { intervals } from "../../ui/intervals.js";
import { card, choice } from "../../ui/parts.js";

/** @import { Run, Tags } from "#api" */

/** @param {Tags} slice */
const tagsOf = (slice) => Object.keys(slice).sort().join(" and ");

/** @param {Tags} slice */
const valuesOf = (slice) =>
  Object.keys(slice)
    .sort()
    .map((tag) => slice[tag])
    .join(", ");

/** @param {Run} run @param {string} variant @param {string} name */
export function slices(run, variant, name) {
  const all = run.metrics
    .filter((m) => m.metric === name && m.variant === variant && tagsOf(m.slice))
    .map((m) => m.slice);
  if (all.length === 0) return nothing;
  const [tags, control] = choice(
    "Tag",
    "by",
    distinct(all.sort((a, b) => Object.keys(a).length - Object.keys(b).length).map(tagsOf)),
  );
  const chosen = new Map(all.filter((slice) => tagsOf(slice) === tags).map((slice) => [valuesOf(slice), slice]));
  const rows = [...chosen]
    .sort(([one], [other]) => naturally(one, other))
    .flatMap(([value, slice]) =>
      namedSubjects(run).map((subject, at) => {
        const tag = Object.entries(slice).map((entry) => entry.join(":"));
        const trials = link(["runs", run.run, "trials"], { subject, variant, tag });
        return {
          label: html`<b class="stage">${at ? "" : value}</b
            ><a href=${trials} title="Read these trials">${subjectLabel(run, subject)}</a>`,
          metric: metricOf(run, subject, variant, name, slice),
          colour: colourOf(run, subject),
          mark: bestBaseline(run, variant, name, slice)?.value,
        };
      }),
    );
  return card(`${name} by ${tags}`, intervals(rows, { title: "Slice" }), {
    hint: rows.some((row) => row.mark != null) && "The dashed line is each slice's best baseline.",
    tools: control,
  });
}

/** @param {Run} run @param {string} variant */
export function confusions(run, variant) {
  const [subject, control] = chooseSubject(run);
  const cells = run.metrics.filter(
    (m) => m.metric.endsWith("_confusion") && m.subject === subject && m.variant === variant,
  );
  const matrices = [...Map.groupBy(cells, (cell) => cell.metric)].map(([name, own]) => {
    const most = Math.max(1, ...own.map((cell) => Number(cell.value)));
    const classes = (/** @type {string} */ side) => distinct(own.map((cell) => cell.slice[side]));
    return grid(name.replace("_confusion", ""), classes("actual"), classes("predicted"), (actual, predicted) => {
      const value = Number(metricOf(run, subject, variant, name, { actual, predicted })?.value);
      return html`<div class="shaded" .style=${`--share: ${value / most}`}>${count(value)}</div>`;
    });
  });
  return matrices.length
    ? card("Confusion", html`<div class="matrices">${matrices}</div>`, {
        hint: `Rows are what happened, and columns what ${subject} predicted.`,
        tools: control,
      })
    : nothing;
}
