/** A fake model provider and fake memory servers, with quotas and faults. */
package dev.assay.e2e.provider;
