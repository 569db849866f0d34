import { path } from "../data/api.js";
import { colourOf, distinct, GREY, sliceValues } from "../data/metrics.js";
import { list } from "../data/store.js";
import { nothing } from "../libraries.js";
import { lineChart } from "../ui/lines.js";
import { card, choice } from "../ui/parts.js";
import { empty, offerMore, whenListed } from "../ui/states.js";
import { BY_ACCURACY, chooseSubject, chooseVariant } from "./shared.js";

/** @import { Run, TrialRow } from "#api" */

const BARS_AT_ONCE = 500;

/** The scorer gives what it read as `point [low, high]`. @param {TrialRow} row */
const predicted = ({ extracted }) =>
  /^(\S+) \[(\S+), (\S+)\]$/
    .exec(extracted ?? "")
    ?.slice(1)
    .map(Number) ?? [];

/**
 * Metrics have no slices for a tag with very many values, and then the first trials must name them.
 * @param {Run} run @param {string} subject @param {string} variant
 */
function symbolsOf(run, subject, variant) {
  const sliced = sliceValues(run, "accuracy", "symbol");
  if (sliced.length) return { names: sliced, further: nothing };
  const found = list(path(["runs", run.run, "search"], { subject, variant }), BARS_AT_ONCE, { fixed: true });
  const names = distinct(found.items.map((/** @type {TrialRow} */ row) => row.tags.symbol));
  return { names, further: offerMore(found, "symbols") };
}

/** @param {Run} run */
function overPrices(run) {
  const [subject, subjects] = chooseSubject(run);
  const [variant, variants] = chooseVariant(run);
  const { names, further } = symbolsOf(run, subject, variant);
  const [symbol, symbols] = choice("Symbol", "symbol", names);
  const title = "Forecasts over prices";
  /** @param {TrialRow[]} found */
  const draw = (found) => {
    const rows = found.filter((row) => row.repeat === 0);
    const closes = rows.map((row) => /** @type {{ close?: number } | undefined} */ (row.gold)?.close);
    const read = rows.map(predicted);
    // An hourly bar has no date of its own, and the hours between sessions would only leave gaps.
    const daily = new Set(rows.map((row) => row.tags.date)).size === rows.length;
    return lineChart({
      title,
      x: rows.map((row, at) => (daily ? Date.parse(row.tags.date) / 1000 : at + 1)),
      xLabel: daily ? "Date" : "Bar",
      dates: daily ? "days" : undefined,
      height: 340,
      lines: [
        { label: "Close", colour: GREY, values: closes },
        {
          label: `Predicted by ${subject}`,
          colour: colourOf(run, subject),
          values: read.map(([point]) => point),
          low: read.map(([, low]) => low),
          high: read.map(([, , high]) => high),
        },
        {
          label: "Missed",
          colour: "#e2566b",
          shape: "dots",
          values: rows.map((row, at) => (row.scores.accuracy === 0 ? closes[at] : null)),
        },
      ],
    });
  };
  const found = list(path(["runs", run.run, "search"], { subject, variant, tag: `symbol:${symbol}` }), BARS_AT_ONCE, {
    fixed: true,
  });
  return card(title, whenListed(found, "the forecasts", empty("No forecast of this symbol", "Choose another."), draw), {
    hint: "The band is the subject's own interval, in the first repeat. A masked variant rescales each bar's prices, so its closes form no path.",
    tools: [subjects, variants, symbols, further],
  });
}

/** @type {import("#suites").SuiteView} */
export const forecast = {
  ...BY_ACCURACY,
  about: "Can it predict the next close within 1%?",
  generate: "{seed: 7}",
  pictures: overPrices,
};
