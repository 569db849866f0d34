/** Roles, identities and audit entries. */
package dev.assay.contracts.access;
