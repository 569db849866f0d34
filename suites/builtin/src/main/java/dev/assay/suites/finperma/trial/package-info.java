/** Its prompts and baselines. */
package dev.assay.suites.finperma.trial;
