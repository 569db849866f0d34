import { colourOf, namedSubjects, variantsOf } from "../data/metrics.js";
import { html } from "../libraries.js";
import { choice, swatch } from "../ui/parts.js";

/** @import { Run } from "#api" */

export const BY_ACCURACY = { score: "accuracy", wrong: { label: "Wrong answers", score: "accuracy", below: 1 } };

/** @param {Run} run */
export const chooseVariant = (run) => choice("Variant", "variant", variantsOf(run));

/** @param {Run} run */
export const chooseSubject = (run) => choice("Subject", "subject", namedSubjects(run));

/** @param {Run} run @param {string} subject @param {string} [label] */
export const subjectLabel = (run, subject, label = subject) => html`${swatch(colourOf(run, subject))}${label}`;

/** @param {string} name such as `error_time_order` */
export const errorLabel = (name) => name.replace(/^error_/, "").replaceAll("_", " ");
