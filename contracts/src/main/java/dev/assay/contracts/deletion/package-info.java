/** What a deletion announces, and what still holds copies afterwards. */
package dev.assay.contracts.deletion;
