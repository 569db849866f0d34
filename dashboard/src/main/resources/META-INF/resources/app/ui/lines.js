/** Lines over time or steps, with their bands, drawn by uPlot. */
import { AsyncDirective, directive, html, nothing, uPlot } from "../libraries.js";
import { brief, tickLabels, time } from "./format.js";

/** @import { ElementPart } from "lit-html" */

/** @typedef {(number | null | undefined)[]} Values */

/**
 * @typedef {object} Line
 * @property {string} label
 * @property {string} colour
 * @property {Values} values
 * @property {Values} [low] with `high`, a band
 * @property {Values} [high]
 * @property {"dashed" | "dots" | "stepped"} [shape]
 */

/**
 * @typedef {object} Chart
 * @property {string} title for those who can't see it
 * @property {number[]} x ascending: whole numbers, or with `dates` seconds since 1970
 * @property {string} xLabel
 * @property {"days" | "times"} [dates] days are in UTC, and times in the reader's zone
 * @property {Line[]} lines
 * @property {string} [unit] follows each value
 * @property {number} [height]
 */

const FONT = "12px system-ui, sans-serif";
const DAY = 86_400;
const WHOLE_STEPS = [1, 10, 100, 1e3, 1e4, 1e5].flatMap((power) => [power, 2 * power, 5 * power]);

/**
 * Room for the widest label and its tick. Charts with short labels still line up under each other.
 * @param {uPlot} drawn @param {string[] | null} labels
 */
function axisWidth({ ctx }, labels) {
  ctx.save();
  ctx.font = FONT;
  const widest = Math.max(0, ...(labels ?? []).map((label) => ctx.measureText(label).width));
  ctx.restore();
  return Math.max(62, Math.ceil(widest) + 20);
}

/**
 * As precise as the step between them needs.
 * @param {number[]} ticks @param {number} step in seconds @param {Chart["dates"]} dates
 */
function dateLabels(ticks, step, dates) {
  const format = new Intl.DateTimeFormat("en", {
    timeZone: dates === "days" ? "UTC" : undefined,
    hourCycle: "h23",
    year: step >= 28 * DAY ? "numeric" : undefined,
    month: step >= 60 ? "short" : undefined,
    day: step >= 60 && step < 28 * DAY ? "numeric" : undefined,
    hour: step < DAY ? "2-digit" : undefined,
    minute: step < DAY ? "2-digit" : undefined,
    second: step < 60 ? "2-digit" : undefined,
  });
  return ticks.map((tick) => (dates === "days" && tick % DAY ? "" : format.format(tick * 1000)));
}

/**
 * @param {Chart} chart
 * @param {HTMLElement} host
 */
function plot({ x, xLabel, dates, lines, unit = "", height = 260 }, host) {
  const ink = getComputedStyle(host).color;
  const rule = { stroke: "#8a909c2e", width: 1 };
  const format = (/** @type {number | null | undefined} */ value) => (value == null ? "–" : brief(value) + unit);
  /** @param {number} value */
  const formatX = (value) => {
    const instant = new Date(value * 1000).toISOString();
    return dates === "days" ? instant.slice(0, 10) : dates ? time(instant) : String(value);
  };
  const banded = lines.filter((line) => line.low && line.high);
  // A band can't reach across the gaps between dots, so each dot gets a bar.
  /** @param {uPlot} drawn */
  const whiskers = (drawn) => {
    for (const { colour, low, high } of banded.filter((line) => line.shape === "dots")) {
      drawn.ctx.fillStyle = `${colour}55`;
      x.forEach((at, index) => {
        const [bottom, top] = [low?.[index], high?.[index]].map((value) => drawn.valToPos(value ?? NaN, "y", true));
        drawn.ctx.fillRect(
          drawn.valToPos(at, "x", true) - 3 * devicePixelRatio,
          top,
          6 * devicePixelRatio,
          bottom - top,
        );
      });
    }
  };
  /** @type {uPlot.Series[]} */
  const series = lines.map(({ label, colour, shape, low, high }) => ({
    label,
    stroke: colour,
    width: shape === "dots" ? 0 : shape === "dashed" ? 1.25 : 2,
    dash: shape === "dashed" ? [5, 4] : undefined,
    paths: shape === "stepped" ? uPlot.paths.stepped?.({ align: 1 }) : undefined,
    points: { show: shape === "dots" || (!shape && x.length <= 30), size: shape === "dots" ? 8 : 5, fill: colour },
    value: (_, value, __, index) =>
      format(value) +
      (index != null && low?.[index] != null ? ` (${format(low[index])} to ${format(high?.[index])})` : ""),
  }));
  const edge = { class: "band-edge", stroke: "transparent", points: { show: false } };
  return new uPlot(
    {
      width: host.clientWidth,
      height,
      padding: [10, 20, 0, 0],
      hooks: { draw: [whiskers] },
      cursor: { y: false },
      tzDate: dates === "days" ? (seconds) => uPlot.tzDate(new Date(seconds * 1000), "Etc/UTC") : undefined,
      scales: { x: { time: Boolean(dates) } },
      axes: [
        {
          stroke: ink,
          font: FONT,
          grid: rule,
          ticks: rule,
          size: 30,
          ...(dates
            ? { space: 100, values: (_, ticks, __, ___, step) => dateLabels(ticks, step, dates) }
            : { incrs: WHOLE_STEPS }),
        },
        {
          stroke: ink,
          font: FONT,
          grid: rule,
          ticks: rule,
          size: axisWidth,
          values: (_, ticks) => tickLabels(ticks).map((label) => label + unit),
        },
      ],
      series: [
        { label: xLabel, value: (_, value) => (value == null ? "–" : formatX(value)) },
        ...series,
        ...banded.flatMap(() => [{ ...edge }, { ...edge }]),
      ],
      bands: banded.map(({ colour, shape }, index) => {
        const upper = 1 + lines.length + 2 * index;
        return { series: [upper, upper + 1], fill: shape === "dots" ? "transparent" : `${colour}2b` };
      }),
    },
    [
      x,
      ...[...lines.map((line) => line.values), ...banded.flatMap((line) => [line.high ?? [], line.low ?? []])].map(
        (values) => values.map((value) => value ?? null),
      ),
    ],
    host,
  );
}

/** Keeps a plot in its element, and draws it anew only when its data, its width or the theme changes. */
class Plotting extends AsyncDirective {
  /** @type {uPlot | undefined} */
  plot;
  /** @type {ResizeObserver | undefined} */
  observer;
  drawn = "";

  /** @type {(chart: Chart) => unknown} */
  render = () => nothing;

  /** @param {ElementPart} part @param {[Chart]} arguments */
  update({ element }, [chart]) {
    const wanted = JSON.stringify([chart, getComputedStyle(document.body).color]);
    if (wanted !== this.drawn) {
      this.disconnected();
      this.drawn = wanted;
      const host = /** @type {HTMLElement} */ (element);
      this.plot = host.clientWidth ? plot(chart, host) : undefined;
      // Not in the observer's own turn, where a change of height would be reported as a loop.
      const fit = () => {
        if (this.drawn !== wanted || !host.clientWidth) return;
        this.plot ??= plot(chart, host);
        if (this.plot.width !== host.clientWidth)
          this.plot.setSize({ width: host.clientWidth, height: this.plot.height });
      };
      this.observer = new ResizeObserver(() => requestAnimationFrame(fit));
      this.observer.observe(host);
    }
    return nothing;
  }

  disconnected() {
    this.observer?.disconnect();
    this.plot?.destroy();
    Object.assign(this, { plot: undefined, drawn: "" });
  }
}

const plotting = directive(Plotting);

/** @param {Chart} chart */
export const lineChart = (chart) =>
  html`<div class="plot" role="img" aria-label=${chart.title} ${plotting(chart)}></div>`;
