/** Calls to models, their results and costs, and the operator's models file. */
package dev.assay.contracts.inference;
