/** The gateway's HTTP routes, which list and check models. */
package dev.assay.gateway.api;
