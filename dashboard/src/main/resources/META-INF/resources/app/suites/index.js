/** The only place that names suites. One that is missing here gets the general views and no pictures. */
import { bizfin } from "./bizfin.js";
import { convfinre } from "./convfinre.js";
import { finperma } from "./finperma.js";
import { forecast } from "./forecast.js";
import { mila } from "./mila.js";
import { portfolio } from "./portfolio.js";
import { BY_ACCURACY } from "./shared.js";

/** @import { SuiteView } from "#suites" */

/** @type {SuiteView} */
const custom = {
  ...BY_ACCURACY,
  about: "Your own questions, from an imported dataset.",
  generate: "{dataset: NAME, scorer: exact}",
};

/** @type {Record<string, SuiteView>} */
const SUITES = { convfinre, finperma, mila, bizfin, forecast, portfolio, custom };

/** @param {string} name @returns {SuiteView} */
export const suiteView = (name) => SUITES[name] ?? { ...BY_ACCURACY, about: "", generate: "" };
