/** Models, calls to them, and their results and costs. */
package dev.assay.contracts.inference;
