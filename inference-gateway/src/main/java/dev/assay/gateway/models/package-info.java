/** The configured models, with their addresses and keys. */
package dev.assay.gateway.models;
