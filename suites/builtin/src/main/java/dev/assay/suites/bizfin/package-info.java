/** BizFinBench.v2: tasks from the financial business. */
package dev.assay.suites.bizfin;
