/** The protocols of memory servers. */
package dev.assay.gateway.memory;
