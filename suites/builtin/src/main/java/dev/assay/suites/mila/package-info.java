/** MILA: predicting an investor's next day from their trades. */
package dev.assay.suites.mila;
