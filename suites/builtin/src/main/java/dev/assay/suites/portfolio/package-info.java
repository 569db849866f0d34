/** Trading a portfolio through a window of bars, on past data or live. */
package dev.assay.suites.portfolio;
