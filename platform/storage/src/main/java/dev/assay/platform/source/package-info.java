/** Versions of imported sources, and loading their rows in bulk. */
package dev.assay.platform.source;
