import { secondsLeft } from "../../data/runs.js";
import { html, nothing } from "../../libraries.js";
import { count, duration } from "../../ui/format.js";
import { meter } from "../../ui/parts.js";
import { text } from "../../ui/value.js";

/** @import { Run } from "#api" */

/** @param {Run} run */
export function progress(run) {
  const { done, total, unit } = run.progress;
  const left = secondsLeft(run);
  const outlook =
    run.state === "paused"
      ? "paused"
      : done === total
        ? "finishing"
        : left
          ? `about ${duration(left)} left`
          : "time left not yet known";
  return html`<div class="usage">
    <span>${count(done)} of ${count(total)} ${unit} <span class="muted">${outlook}</span></span>
    ${meter(done, total, `${unit} done`, run.state === "paused" ? "warn" : undefined)}
  </div>`;
}

/** Why it paused, failed or waits. @param {Run} run */
export function hindrances({ cause, waiting, state }) {
  const lines = [cause ?? [], waiting].flat();
  return lines.length
    ? html`<div class="notice ${state === "failed" ? "bad" : "warn"}" role="status">
        <p>${text(lines.join("\n"))}</p>
      </div>`
    : nothing;
}
