import { amend, param } from "../data/address.js";
import { path } from "../data/api.js";
import { colour, colourOf, distinct, metricOf, namedSubjects, sliceValues, variantsOf } from "../data/metrics.js";
import { list, load } from "../data/store.js";
import { html, nothing } from "../libraries.js";
import { shareGrid } from "../ui/grid.js";
import { intervals } from "../ui/intervals.js";
import { card, select } from "../ui/parts.js";
import { scatter } from "../ui/scatter.js";
import { empty, offerMore, whenLoaded } from "../ui/states.js";
import { BY_ACCURACY, chooseSubject, chooseVariant, errorLabel } from "./shared.js";
import { timeline } from "./timeline.js";

/** @import { Run, TrialRow } from "#api" */

const CHECKPOINTS = ["zero-memory", "in-timeline", "post-distraction", "post-shock"];
const MODES = ["zero_memory_default", "over_inference", "temporal_misalignment", "stereotype", "other"].map(
  (mode) => `error_${mode}`,
);
const QUESTIONS_OFFERED = 60;

/** @param {Run} run */
function byCheckpoint(run) {
  const [subject, subjects] = chooseSubject(run);
  const checkpoints = sliceValues(run, "accuracy", "checkpoint", CHECKPOINTS);
  const body = shareGrid("Variant", variantsOf(run), checkpoints, (variant, checkpoint) =>
    metricOf(run, subject, variant, "accuracy", { checkpoint }),
  );
  return card("Accuracy by checkpoint and memory", body, {
    hint: `Of ${subject}, with 95% intervals.`,
    tools: subjects,
  });
}

/** @param {Run} run */
function againstTokens(run) {
  const subjects = namedSubjects(run);
  const points = subjects.flatMap((subject) =>
    variantsOf(run).map((variant, at) => ({
      label: subjects.length > 1 ? `${subject}, ${variant}` : variant,
      colour: subjects.length > 1 ? colourOf(run, subject) : colour(at),
      x: metricOf(run, subject, variant, "context_tokens"),
      y: metricOf(run, subject, variant, "accuracy"),
    })),
  );
  const unmeasured = points.filter((point) => point.x?.value == null).map((point) => point.label);
  return card("Accuracy against tokens", scatter(points, "Tokens of history in a prompt", "Accuracy"), {
    hint: `Up and to the left is better. Crosses are 95% intervals.${unmeasured.length ? ` Tokens were not measured for ${unmeasured.join("; ")}.` : ""}`,
  });
}

/** @param {Run} run */
function errorModes(run) {
  const [subject] = chooseSubject(run);
  const rows = MODES.flatMap((mode) =>
    variantsOf(run).flatMap((variant, at) => {
      const metric = metricOf(run, subject, variant, mode);
      return metric
        ? [{ label: html`${errorLabel(mode)} <span class="muted">${variant}</span>`, metric, colour: colour(at) }]
        : [];
    }),
  );
  return card(
    "Error modes",
    rows.length
      ? intervals(rows, { title: "Mode" })
      : empty("No wrong choice to classify", "An unreadable reply has no mode. Look for those among the trials."),
    {
      hint: `The share of ${subject}'s wrong choices that show each mode. Compare a share between variants, not with another mode's.`,
    },
  );
}

/** @param {Run} run @param {string} id */
const timelineOf = (run, id) =>
  whenLoaded(load(path(["corpora", run.corpus ?? "", "item"], { id }), { fixed: true }), "the timeline", timeline);

/** After the shock a question has the whole history behind it. @param {Run} run */
function investor(run) {
  const query = { subject: chooseSubject(run)[0], variant: chooseVariant(run)[0], tag: "checkpoint:post-shock" };
  const found = list(path(["runs", run.run, "search"], query), QUESTIONS_OFFERED, { fixed: true });
  /** @type {TrialRow[]} */
  const rows = found.items;
  const items = distinct([...rows.map((row) => row.item), param("item")].filter(Boolean));
  const item = param("item") || items[0];
  return item
    ? card("An investor's timeline", timelineOf(run, item), {
        hint: "Every trial shows the timeline behind its own question too.",
        tools: [select("Question", items, item, (chosen) => amend({ item: chosen })), offerMore(found, "questions")],
      })
    : nothing;
}

/** @type {import("#suites").SuiteView} */
export const finperma = {
  ...BY_ACCURACY,
  about: "Does it remember how events changed an investor, and with which memory?",
  generate: "{seed: 7, personas: 10}",
  variants: "[{name: full, memory: full}, {name: none, memory: none}, {name: bm25, memory: bm25}]",
  /** @param {{ letter?: string, state?: string, options?: { letter: string, text: string }[] }} gold */
  gold: ({ letter, state, options }) =>
    state ?? `${letter}. ${options?.find((option) => option.letter === letter)?.text}`,
  pictures: (run) => [byCheckpoint(run), againstTokens(run), errorModes(run), investor(run)],
  trial: (trial, run) => card("The investor's timeline", timelineOf(run, trial.item)),
  item: (item) => card("The investor's timeline", timeline(item)),
};
