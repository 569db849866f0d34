/** A suite for a team's own dataset. */
package dev.assay.suites.custom;
