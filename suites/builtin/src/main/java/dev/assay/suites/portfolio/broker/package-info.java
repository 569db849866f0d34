/** A paper broker: orders, fees, lots and corporate actions. */
package dev.assay.suites.portfolio.broker;
