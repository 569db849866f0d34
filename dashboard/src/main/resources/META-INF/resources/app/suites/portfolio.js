import { amend, param } from "../data/address.js";
import { path } from "../data/api.js";
import { colourOf, distinct, GREY } from "../data/metrics.js";
import { list, load } from "../data/store.js";
import { html, nothing } from "../libraries.js";
import { brief, counted, time } from "../ui/format.js";
import { lineChart } from "../ui/lines.js";
import { card, select, table } from "../ui/parts.js";
import { empty, failure, loading, offerMore } from "../ui/states.js";
import { chooseVariant } from "./shared.js";

/** @import { Run, Trial, TrialRow } from "#api" */
/** @import { Course } from "#suites" */
/** @import { Listing } from "../data/store.js" */
/** @import { Chart } from "../ui/lines.js" */

const PAGE = 200;
const TRIALS_READ = 2000;

/** @param {Trial} trial */
const courseOf = (trial) => /** @type {Course | undefined} */ (trial.episode);

/** The fall from the highest value so far, in percent. @param {number[]} values */
function drawdown(values) {
  let peak = 0;
  return values.map((value) => {
    peak = Math.max(peak, value);
    return 100 * (value / peak - 1);
  });
}

/** @param {Run} run @param {Trial[]} trials of one window */
function curves(run, trials) {
  const accounts = trials.flatMap((trial) => {
    const course = courseOf(trial);
    return course ? [{ subject: trial.subject, course }] : [];
  });
  if (accounts.length === 0)
    return empty("No account was kept to its end", "Open the errors among the trials to see why.");
  const { equity: points, currency } = accounts[0].course;
  /** @param {string} title @param {(values: number[]) => number[]} derive @param {Partial<Chart>} more */
  const chart = (title, derive, more) =>
    html`<h3>${title}</h3>
      ${lineChart({
        title,
        x: points.map((point) => Date.parse(point.time) / 1000),
        xLabel: "Close",
        dates: "times",
        lines: [
          ...accounts.map(({ subject, course }) => ({
            label: subject,
            colour: colourOf(run, subject),
            values: derive(course.equity.map((point) => point.equity)),
          })),
          { label: "Benchmark", colour: GREY, shape: "dashed", values: derive(points.map((point) => point.benchmark)) },
        ],
        ...more,
      })}`;
  return [
    chart(`Equity, ${currency}`, (values) => values, {}),
    chart("Drawdown", drawdown, { unit: "%", height: 170 }),
  ];
}

/** @param {Run} run */
function ofOneWindow(run) {
  const [variant, variants] = chooseVariant(run);
  /** @param {string} [item] @returns {Listing<TrialRow>} */
  const search = (item) =>
    list(path(["runs", run.run, "search"], { variant, item }), PAGE, { fixed: true }, item ? Infinity : TRIALS_READ);
  const found = search();
  // A link may name a window that the listing has not reached.
  const windows = distinct([...found.items.map((row) => row.item), found.next ? param("window") : ""].filter(Boolean));
  const chosen = windows.includes(param("window")) ? param("window") : windows[0];
  // The listing may end within a window, so the chosen one has a search of its own.
  const own = chosen && found.next ? search(chosen) : found;
  const trials = own.items
    .filter((row) => row.item === chosen && row.repeat === 0)
    .map((row) => load(path(["runs", run.run, "trials", row.position]), { fixed: true }));
  const error = found.error ?? own.error ?? trials.find((trial) => trial.error)?.error;
  const body = error
    ? failure("the accounts", error)
    : own.busy || trials.some((trial) => !trial.value)
      ? loading("the accounts")
      : curves(
          run,
          trials.map((trial) => trial.value),
        );
  return card("Equity and drawdown against the benchmark", body, {
    hint: "In the first repeat of one window.",
    tools: [
      variants,
      windows.length > 1 ? select("Window", windows, chosen, (value) => amend({ window: value })) : nothing,
      offerMore(found, "windows"),
    ],
  });
}

/** @param {Trial} trial @param {Run} run */
function account(trial, run) {
  const course = courseOf(trial);
  if (!course) return nothing;
  return card(
    "The account",
    html`${curves(run, [trial])}
      <details>
        <summary>${counted(course.trades.length, "trade")}</summary>
        ${table(course.trades, [
          ["Time", (trade) => time(trade.time)],
          ["Order", (trade) => `${trade.side} ${brief(trade.shares)} ${trade.symbol}`],
          ["Price", (trade) => brief(trade.price), "number"],
          ["Fees", (trade) => brief(trade.fees), "number"],
          ["Profit", (trade) => brief(trade.profit), "number"],
        ])}
      </details>
      <details>
        <summary>${counted(course.refused.length, "refused order")}</summary>
        ${table(course.refused, [
          ["Time", (order) => time(order.time)],
          ["Symbol", (order) => order.symbol],
          ["Why", (order) => order.reason],
        ])}
      </details>`,
  );
}

/** @type {import("#suites").SuiteView} */
export const portfolio = {
  about: "Can it trade an account better than the benchmark?",
  generate: "{seed: 7, windows: 4, steps: 15}",
  score: "total_return",
  wrong: { label: "Behind the benchmark", score: "excess_return", below: 0 },
  pictures: ofOneWindow,
  trial: account,
};
