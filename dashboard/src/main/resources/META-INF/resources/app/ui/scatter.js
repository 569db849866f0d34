import { html, nothing, svg } from "../libraries.js";
import { figure, longest, tickLabels } from "./format.js";
import { scale } from "./scale.js";

/** @import { Estimated } from "#api" */

/**
 * @typedef {object} Point
 * @property {string} label
 * @property {string} colour
 * @property {Estimated | undefined} x
 * @property {Estimated | undefined} y
 * @property {boolean} [minor] drawn without its intervals
 */

/** @typedef {{ left: number, top: number, right: number, bottom: number }} Box */

const [WIDTH, HEIGHT, TOP, BOTTOM] = [900, 380, 16, 46];
const [LETTER, LINE] = [7, 15];

/** @param {Box} one @param {Box} other */
const overlap = (one, other) =>
  one.left < other.right && other.left < one.right && one.top < other.bottom && other.top < one.bottom;

/**
 * The nearest place beside a point where its label covers nothing else.
 * @param {number} x @param {number} y @param {string} label @param {Box[]} taken @param {number} margin
 */
function place(x, y, label, taken, margin) {
  const width = label.length * LETTER;
  const boxes = [-1, 1, -2.6, 2.6, -4.2, 4.2, -5.8, 5.8, -7.4, 7.4].flatMap((step) =>
    [x + 9, x - 9 - width].map((left) => {
      const top = y + step * 10 - LINE / 2;
      return { left, top, right: left + width, bottom: top + LINE };
    }),
  );
  const inside = boxes.filter(
    (box) => box.left > margin && box.right < WIDTH && box.top > 0 && box.bottom < HEIGHT - BOTTOM,
  );
  return inside.find((box) => !taken.some((other) => overlap(box, other))) ?? inside[0] ?? boxes[0];
}

/**
 * Labelled points, each with its intervals as a cross.
 * @param {Point[]} points
 * @param {string} xTitle
 * @param {string} yTitle
 */
export function scatter(points, xTitle, yTitle) {
  const known = points.filter(({ x, y }) => x?.value != null && y?.value != null);
  /** @param {"x" | "y"} side */
  const axis = (side) =>
    scale(
      known.flatMap((p) => (p.minor ? [p[side]?.value] : [p[side]?.value, p[side]?.low, p[side]?.high])),
      6,
    );
  const [across, up] = [axis("x"), axis("y")];
  const [xLabels, yLabels] = [tickLabels(across.ticks, true), tickLabels(up.ticks, true)];
  const [leftMargin, rightMargin] = [34 + LETTER * longest(yLabels), 12 + (LETTER * longest(xLabels)) / 2];
  const toX = (/** @type {number | null | undefined} */ v) =>
    leftMargin + across.share(Number(v)) * (WIDTH - leftMargin - rightMargin);
  const toY = (/** @type {number | null | undefined} */ v) =>
    HEIGHT - BOTTOM - up.share(Number(v)) * (HEIGHT - TOP - BOTTOM);
  const taken = known.map(({ x, y }) => {
    const [left, top] = [toX(x?.value) - 6, toY(y?.value) - 6];
    return { left, top, right: left + 12, bottom: top + 12 };
  });

  /** @param {Point} point */
  const draw = ({ label, colour, x, y, minor }) => {
    const [cx, cy] = [toX(x?.value), toY(y?.value)];
    const box = place(cx, cy, label, taken, leftMargin);
    taken.push(box);
    const [edge, middle] = [box.left > cx ? box.left : box.right, box.top + LINE / 2];
    return svg`<g>
      <title>${label}: ${xTitle} ${figure(x?.value)}, ${yTitle} ${figure(y?.value)}</title>
      ${minor || x?.low == null ? nothing : svg`<path class="whisker" stroke=${colour} d="M${toX(x.low)} ${cy}H${toX(x.high)}" />`}
      ${minor || y?.low == null ? nothing : svg`<path class="whisker" stroke=${colour} d="M${cx} ${toY(y.low)}V${toY(y.high)}" />`}
      ${Math.abs(middle - cy) > LINE ? svg`<path class="leader" d="M${cx} ${cy}L${edge} ${middle}" />` : nothing}
      <circle cx=${cx} cy=${cy} r=${minor ? 4 : 6} fill=${colour} />
      <text class=${minor ? "label" : "label major"} x=${edge} y=${middle + 4} text-anchor=${box.left > cx ? "start" : "end"}>${label}</text>
    </g>`;
  };

  return html`<svg
    class="scatter"
    viewBox="0 0 ${WIDTH} ${HEIGHT}"
    role="group"
    aria-label="${yTitle} against ${xTitle}"
  >
    ${across.ticks.map(
      (value, index) => svg`<path class="rule" d="M${toX(value)} ${TOP}V${HEIGHT - BOTTOM}" />
        <text x=${toX(value)} y=${HEIGHT - BOTTOM + 17} text-anchor="middle">${xLabels[index]}</text>`,
    )}
    ${up.ticks.map(
      (value, index) => svg`<path class="rule" d="M${leftMargin} ${toY(value)}H${WIDTH - rightMargin}" />
        <text x=${leftMargin - 8} y=${toY(value) + 4} text-anchor="end">${yLabels[index]}</text>`,
    )}
    <text x=${(WIDTH + leftMargin) / 2} y=${HEIGHT - 6} text-anchor="middle">${xTitle}</text>
    <text transform="translate(14 ${(HEIGHT - BOTTOM) / 2}) rotate(-90)" text-anchor="middle">${yTitle}</text>
    ${known.map(draw)}
  </svg>`;
}
