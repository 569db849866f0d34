/** Languages, phrasebooks and the spelling of figures. */
package dev.assay.suites.wording;
