/** Market facts, feeds and exchange calendars. */
package dev.assay.contracts.market;
