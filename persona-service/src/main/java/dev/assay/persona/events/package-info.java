/** Imported catalogues of events. */
package dev.assay.persona.events;
