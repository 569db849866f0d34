/** Its prompts and baselines. */
package dev.assay.suites.mila.trial;
