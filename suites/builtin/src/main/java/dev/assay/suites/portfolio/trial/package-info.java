/** Its episodes, prompts and baseline strategies. */
package dev.assay.suites.portfolio.trial;
