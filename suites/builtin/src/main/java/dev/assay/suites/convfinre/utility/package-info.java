/** The model of utility, and its fit to an investor's choices. */
package dev.assay.suites.convfinre.utility;
