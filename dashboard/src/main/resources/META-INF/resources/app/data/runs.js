import { path } from "./api.js";
import { load, peek } from "./store.js";

/** @import { Run, RunState, Spec, TrialCounts } from "#api" */
/** @import { Loaded } from "./store.js" */

const PACE_WINDOW_MS = 60_000;

/** @type {Map<string, { at: number, done: number }[]>} */
const samples = new Map();

/** @param {{ state: RunState }} run */
export const hasEnded = ({ state }) => state === "succeeded" || state === "failed" || state === "cancelled";

/** @param {TrialCounts} trials */
export const ended = ({ scored, invalid, error }) => scored + invalid + error;

/**
 * @param {string} reference
 * @returns {Loaded<Run>}
 */
export function loadRun(reference) {
  const route = path(["runs", reference]);
  const known = peek(route);
  if (!known || !hasEnded(known)) return load(route, { every: 1000 });
  // A cancelled run gets its final metrics after its end.
  return load(route, { every: known.metricsFinal ? undefined : 5000 });
}

/**
 * @param {string} run
 * @returns {Loaded<Spec>}
 */
export const loadSpec = (run) => load(path(["runs", run, "spec"]), { fixed: true });

/**
 * By the pace that this page has seen in the last minute. Undefined until it has seen one.
 * @param {Run} run
 */
export function secondsLeft({ run, state, progress: { unit, done, total } }) {
  const key = `${run} ${unit}`;
  if (state !== "running" && state !== "building") {
    samples.delete(key);
    return undefined;
  }
  const at = performance.now();
  const seen = (samples.get(key) ?? []).filter((sample) => at - sample.at < PACE_WINDOW_MS);
  if (seen.at(-1)?.done !== done) seen.push({ at, done });
  samples.set(key, seen);
  // The first sample may be an old figure from the cache.
  const [, start] = seen;
  return start && done > start.done ? ((total - done) * (at - start.at)) / (done - start.done) / 1000 : undefined;
}
