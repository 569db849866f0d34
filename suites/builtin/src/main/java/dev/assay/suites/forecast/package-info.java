/** Forecasts of prices, on past data or live. */
package dev.assay.suites.forecast;
