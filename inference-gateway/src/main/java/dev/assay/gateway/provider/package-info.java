/** One attempt at a provider: making the request, and reading its reply or error. */
package dev.assay.gateway.provider;
