/** Tokens, roles, request limits and the audit record, for every route. */
package dev.assay.platform.access;
