/** Errors as problem documents, and the clients by which services read from each other. */
package dev.assay.platform.http;
