/** The published schemas of the public topics. */
package dev.assay.contracts.events;
