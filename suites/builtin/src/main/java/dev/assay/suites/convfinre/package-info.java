/** Conv-FinRe: ranking stocks for an investor, over a series of conversations. */
package dev.assay.suites.convfinre;
