import { link } from "../../data/address.js";
import { path } from "../../data/api.js";
import { redraw } from "../../data/redraw.js";
import { hasEnded } from "../../data/runs.js";
import { Action, whyReadOnly } from "../../data/session.js";
import { html, nothing } from "../../libraries.js";
import { refusal } from "../../ui/states.js";

/** @import { Run } from "#api" */

let state = { run: "", action: new Action(), confirming: false };

/** @param {Run} run */
function stateOf({ run }) {
  if (state.run !== run) state = { run, action: new Action(), confirming: false };
  return state;
}

/** @param {Run} run @param {string} command @param {object} [body] */
async function send(run, command, body = {}) {
  stateOf(run).confirming = false;
  /** @type {Run | undefined} */
  const result = await stateOf(run).action.post(path(["runs", run.run, command]), body);
  if (result && result.run !== run.run) location.hash = link(["runs", result.run]);
}

/** @param {Run} run @param {string} label @param {() => void} act @param {string} [kind] */
const button = (run, label, act, kind) =>
  html`<button
    class=${kind ?? nothing}
    ?disabled=${stateOf(run).action.busy || Boolean(whyReadOnly())}
    title=${whyReadOnly() ?? nothing}
    @click=${act}
  >
    ${label}
  </button>`;

/** @param {Run} run @param {boolean} confirming */
function confirm(run, confirming) {
  stateOf(run).confirming = confirming;
  redraw();
}

/** A run that has spent its budget goes on only with a larger one. @param {Run} run */
function resume(run) {
  const limits = Object.entries(run.budget ?? {});
  /** @param {SubmitEvent} event */
  const submit = (event) => {
    event.preventDefault();
    const given = [...new FormData(/** @type {HTMLFormElement} */ (event.target))].map(([unit, value]) => [
      unit,
      Number(value),
    ]);
    send(run, "resume", given.length ? { budget: Object.fromEntries(given) } : {});
  };
  return html`<form class="tools" @submit=${submit}>
    ${limits.map(
      ([unit, limit]) =>
        html`<label class="field"
          ><span>Budget, ${unit === "usd" ? "USD" : unit}</span
          ><input class="short" name=${unit} type="number" min="0" step="any" required value=${limit}
        /></label>`,
    )}
    ${button(run, "Resume", () => {}, "primary")}
  </form>`;
}

/** @param {Run} run */
export function controls(run) {
  if (hasEnded(run)) {
    return html`${run.trials.error
        ? button(run, "Retry errors", () => send(run, "resume", { retryErrors: true }))
        : nothing}
      <a class="button" href=${link(["new"], { from: run.run })}>Run again</a>
      ${run.metricsFinal && run.metrics.length
        ? html`<a class="button" href=${link(["leaderboard"], { corpus: run.corpus, like: run.run })}>Leaderboard</a>
            <a class="button" href=${link(["compare"], { run: run.run })}>Compare</a>`
        : nothing}`;
  }
  const { confirming } = stateOf(run);
  return html`${run.state === "paused" || run.waiting.length ? resume(run) : nothing}
  ${run.state === "paused" ? nothing : button(run, "Pause", () => send(run, "pause"))}
  ${button(run, confirming ? "Keep it" : "Cancel", () => confirm(run, !confirming))}
  ${confirming ? button(run, "Cancel for good", () => send(run, "cancel"), "danger") : nothing}`;
}

/** Why the buttons are off, or why the last one failed. @param {Run} run */
export const controlTrouble = (run) =>
  whyReadOnly() && (!hasEnded(run) || run.trials.error)
    ? html`<p class="hint">${whyReadOnly()}</p>`
    : refusal(stateOf(run).action.error);
