/** Scores the statement at a window's end. */
package dev.assay.suites.portfolio.scoring;
