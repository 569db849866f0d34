/** dialogue-service, which puts facts into words and emits items. */
package dev.assay.dialogue;
