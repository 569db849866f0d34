import { colourOf, metricOf, namedSubjects, sliceValues } from "../data/metrics.js";
import { html } from "../libraries.js";
import { shareGrid } from "../ui/grid.js";
import { intervals } from "../ui/intervals.js";
import { card } from "../ui/parts.js";
import { empty } from "../ui/states.js";
import { BY_ACCURACY, chooseSubject, chooseVariant, errorLabel, subjectLabel } from "./shared.js";

/** @import { Run } from "#api" */

/** @type {Record<string, string>} */
const TASKS = {
  AIT: "Tracing an anomaly",
  FMP: "Following dialogues",
  FDD: "Checking claims",
  FQC: "Computing an indicator",
  ELR: "Ordering events",
  CI: "Counterfactuals",
  SA: "Sentiment",
  FRA: "Ranking companies",
  SPP: "Predicting a price",
};
const CLASSES = ["semantic_drift", "logic_break", "integration", "calculation", "time_order"].map(
  (name) => `error_${name}`,
);

/** @param {Run} run */
function tasksByLanguage(run) {
  const [subject, subjects] = chooseSubject(run);
  const [variant, variants] = chooseVariant(run);
  const tasks = sliceValues(run, "accuracy", "task", Object.keys(TASKS));
  const body = shareGrid(
    "Task",
    [...tasks, "all"],
    [...sliceValues(run, "accuracy", "language"), "both"],
    (task, language) =>
      metricOf(run, subject, variant, "accuracy", {
        ...(task === "all" ? {} : { task }),
        ...(language === "both" ? {} : { language }),
      }),
    (task) => html`<b>${task}</b> <span class="muted">${TASKS[task]}</span>`,
  );
  return card("Tasks by language", body, {
    hint: `The accuracy of ${subject} in ${variant}, with 95% intervals.`,
    tools: [subjects, variants],
  });
}

/** @param {Run} run */
function errorClasses(run) {
  const [variant] = chooseVariant(run);
  const rows = CLASSES.flatMap((name) =>
    namedSubjects(run).flatMap((subject, at) => {
      const metric = metricOf(run, subject, variant, name);
      const label = html`<span class="stage">${at ? "" : errorLabel(name)}</span>${subjectLabel(run, subject)}`;
      return metric ? [{ label, metric, colour: colourOf(run, subject) }] : [];
    }),
  );
  const body = rows.length
    ? intervals(rows, { title: "Class" })
    : empty("No errors were classified", html`Add <code>roles: {judge: NAME}</code> to the spec, and run again.`);
  return card("Classes of error", body, {
    hint: "Shares of a sample of the wrong answers. The classes are model-labelled, by the judge.",
  });
}

/** @type {import("#suites").SuiteView} */
export const bizfin = {
  ...BY_ACCURACY,
  about: "Eight business tasks, in English and Chinese.",
  generate: "{seed: 7, items: 20}",
  pictures: (run) => [tasksByLanguage(run), errorClasses(run)],
};
