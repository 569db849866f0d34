/** @typedef {{ ticks: number[], share: (value: number) => number }} Scale */

/**
 * An axis that holds these values and ends on round ones.
 * @param {(number | null | undefined)[]} values
 * @param {number} [steps] about how many
 * @returns {Scale}
 */
export function scale(values, steps = 5) {
  const known = values.filter((value) => value != null);
  let least = known.reduce((one, other) => Math.min(one, other), known[0] ?? 0);
  let most = known.reduce((one, other) => Math.max(one, other), known[0] ?? 1);
  // Values are shown with four decimals.
  if (most - least < 0.0005) [least, most] = [Math.min(least, 0), Math.max(most, 0) || 1];
  const rough = Math.max(0.0001, (most - least) / steps);
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = power * ([1, 2, 5].find((factor) => power * factor >= rough * 0.8) ?? 10);
  const first = Math.floor(least / step + 1e-9);
  const last = Math.max(first + 1, Math.ceil(most / step - 1e-9));
  return {
    ticks: Array.from({ length: last - first + 1 }, (_, index) => (first + index) * step),
    share: (value) => (value / step - first) / (last - first),
  };
}
