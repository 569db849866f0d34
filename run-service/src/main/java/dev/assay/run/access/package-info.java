/** The routes for identity, the audit record and the OpenAPI document. */
package dev.assay.run.access;
