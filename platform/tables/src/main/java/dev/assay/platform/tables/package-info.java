/** Reads users' tables and JSON as they are really saved. */
package dev.assay.platform.tables;
