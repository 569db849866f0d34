/** Cuts a part's items into pages that each fit a record. */
package dev.assay.dialogue.pages;
