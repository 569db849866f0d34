/** Scores its choices and open answers, and names the modes of error. */
package dev.assay.suites.finperma.scoring;
