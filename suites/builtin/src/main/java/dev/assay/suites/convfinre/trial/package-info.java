/** Its prompts and baselines. */
package dev.assay.suites.convfinre.trial;
