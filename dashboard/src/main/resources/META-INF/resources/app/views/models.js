import { load } from "../data/store.js";
import { html, nothing } from "../libraries.js";
import { compact } from "../ui/format.js";
import { badge, card, meter, table } from "../ui/parts.js";
import { empty, failure, whenLoaded } from "../ui/states.js";

/** @import { Model, ModelLoad } from "#api" */
/** @import { Loaded } from "../data/store.js" */

const NEAR = 0.9;

/** @returns {Loaded<Model[]>} */
export const loadModels = () => load("models", { every: 10_000 });

const noModels = () =>
  empty(
    "No models are configured",
    html`Add yours with <code>./assay up --models models.yaml</code>. Baselines run without one.`,
  );

/** @param {string} label @param {number | undefined} used @param {number | undefined} limit */
function usage(label, used, limit) {
  if (used === undefined) return "–";
  if (!limit) return html`${compact(used)} <span class="muted">no limit</span>`;
  return html`<div class="usage">
    <span>${compact(used)} <span class="muted">of ${compact(limit)}</span></span>
    ${meter(used, limit, label, used >= NEAR * limit ? "warn" : undefined)}
  </div>`;
}

/** @param {Model} model @param {ModelLoad | undefined} now */
function standing({ problem, outage }, now) {
  if (problem ?? outage) return html`${badge(problem ? "unusable" : "down", "bad")} ${problem ?? outage}`;
  if (now?.learnedRpm && now.calls)
    return html`${badge("throttled", "warn")} held to ${compact(now.learnedRpm)} a minute`;
  return now ? badge(now.inFlight || now.calls ? "in use" : "idle", now.inFlight || now.calls ? "live" : "") : "–";
}

export function models() {
  /** @type {Loaded<ModelLoad[]>} */
  const loads = load("models/-/load", { every: 2000 });
  /** @param {Model[]} all */
  const draw = (all) => {
    const rows = all.map((model) => ({
      model,
      now: loads.error ? undefined : loads.value?.find(({ name }) => name === model.name),
    }));
    return html`${loads.error ? failure("the models' load", loads.error) : nothing}
    ${table(rows, [
      ["Model", ({ model }) => html`<b>${model.name}</b> <span class="muted">${model.provider}, ${model.model}</span>`],
      ["State", ({ model, now }) => standing(model, now)],
      ["In flight", ({ model, now }) => usage("Calls in flight", now?.inFlight, model.concurrency)],
      ["Calls, last minute", ({ model, now }) => usage("Calls in the last minute", now?.calls, model.rpm)],
      ["Tokens, last minute", ({ model, now }) => usage("Tokens in the last minute", now?.tokens, model.tpm)],
    ])}`;
  };
  return card(
    "Models",
    whenLoaded(loadModels(), "the models", (all) => (all.length ? draw(all) : noModels())),
  );
}
