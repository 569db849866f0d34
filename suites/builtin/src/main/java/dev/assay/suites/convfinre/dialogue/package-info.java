/** Puts an investor's steps into words, by template or by a narrator. */
package dev.assay.suites.convfinre.dialogue;
