/** Its tasks, and how their questions are put. */
package dev.assay.suites.bizfin.task;
