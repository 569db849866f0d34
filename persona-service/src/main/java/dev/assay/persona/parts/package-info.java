/** Takes requested parts through their suite's persona stage. */
package dev.assay.persona.parts;
