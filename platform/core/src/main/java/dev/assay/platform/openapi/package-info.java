/** Describes the routes as an OpenAPI document. */
package dev.assay.platform.openapi;
