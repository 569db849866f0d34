/** The wording of its dialogues, in each language. */
package dev.assay.suites.convfinre.wording;
