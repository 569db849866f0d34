import { counted, usd } from "./format.js";

/** @import { Run, Usage } from "#api" */

/** The API gives a model without a price a cost of 0. @param {Usage} usage */
const isUnpriced = (usage) => usage.usd === 0 && usage.inputTokens + usage.outputTokens > 0;

/** @param {Usage} usage */
export const cost = (usage) => (isUnpriced(usage) ? "–" : usd(usage.usd));

/** For a sentence, where a dash would be taken for punctuation. @param {Usage} usage */
export const costInWords = (usage) => (isUnpriced(usage) ? "no price" : usd(usage.usd));

/** What to say beside a run's cost: its budget, and what it leaves out. @param {Run} run */
export function costNote({ budget, subjects, roles }) {
  const unpriced = new Set([
    ...subjects.filter(({ usage }) => isUnpriced(usage)).map(({ name }) => name),
    ...roles.filter(({ usage }) => isUnpriced(usage)).map(({ model }) => model),
  ]);
  return [
    budget?.usd && `of ${usd(budget.usd)}`,
    unpriced.size && `leaves out ${counted(unpriced.size, "unpriced model")}`,
  ]
    .filter(Boolean)
    .join(", ");
}
