/** The records of internal topics, which only the services read. */
package dev.assay.platform.records;
