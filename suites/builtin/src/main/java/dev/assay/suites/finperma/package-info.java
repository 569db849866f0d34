/** FinPerMA: remembering how events change an investor. */
package dev.assay.suites.finperma;
