/** Memories that stand between a history and a prompt: retrievers and memory servers. */
package dev.assay.suites.memory;
