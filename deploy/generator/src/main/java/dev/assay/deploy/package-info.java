/** Generates the deployment files that follow from the code: topics, ACLs, scalers and routes. */
package dev.assay.deploy;
