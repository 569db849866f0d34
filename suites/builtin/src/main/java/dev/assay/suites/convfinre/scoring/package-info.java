/** Scores a ranking against the paper's four views. */
package dev.assay.suites.convfinre.scoring;
