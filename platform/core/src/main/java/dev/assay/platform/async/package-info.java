/** Timers, loops and workers for reactive code. */
package dev.assay.platform.async;
