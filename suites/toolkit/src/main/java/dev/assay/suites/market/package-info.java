/** What the market suites share: past and coming bars, and how a prompt shows them. */
package dev.assay.suites.market;
