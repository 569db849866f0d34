/** The wording of generated items, in each language. */
package dev.assay.suites.bizfin.wording;
