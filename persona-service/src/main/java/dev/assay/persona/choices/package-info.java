/** Imported choices and questionnaires. */
package dev.assay.persona.choices;
