/** Real and simulated investors, with their choices. */
package dev.assay.suites.convfinre.persona;
