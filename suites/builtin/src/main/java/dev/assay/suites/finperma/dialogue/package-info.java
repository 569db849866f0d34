/** Makes an investor's sessions, by template or by a narrator. */
package dev.assay.suites.finperma.dialogue;
