/** Takes requested parts through their suite's dialogue stage, on the engine where a model narrates. */
package dev.assay.dialogue.parts;
