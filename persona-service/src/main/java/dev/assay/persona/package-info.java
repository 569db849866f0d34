/** persona-service, which keeps what is known of investors and works out those of a build. */
package dev.assay.persona;
