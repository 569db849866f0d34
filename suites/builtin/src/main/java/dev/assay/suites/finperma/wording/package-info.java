/** The wording of its sessions and questions, in each language. */
package dev.assay.suites.finperma.wording;
