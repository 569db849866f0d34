/** The rules by which an event changes an investor's state. */
package dev.assay.suites.finperma.impact;
