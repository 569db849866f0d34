/** The demo, and the examples that it runs. */
package dev.assay.cli.demo;
