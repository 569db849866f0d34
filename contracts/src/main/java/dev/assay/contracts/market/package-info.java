/** Market facts and feeds. */
package dev.assay.contracts.market;
