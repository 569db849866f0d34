/** Commands that list and check the configured models. */
package dev.assay.cli.models;
