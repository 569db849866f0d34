/** Shows whether a corpus has shortcuts, and traces an item to its facts. */
package dev.assay.suites.finperma.audit;
