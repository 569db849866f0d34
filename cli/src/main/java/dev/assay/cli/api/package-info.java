/** The command line's HTTP client, which turns refusals and outages into messages. */
package dev.assay.cli.api;
