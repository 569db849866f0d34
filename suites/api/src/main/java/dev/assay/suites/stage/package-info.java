/** What a suite implements, with one interface for each service that hosts it. */
package dev.assay.suites.stage;
