/** Roles, identities, the tokens file and audit entries. */
package dev.assay.contracts.access;
