/** Makes questions and their golds from an investor's true states. */
package dev.assay.suites.finperma.question;
