/** Real servers and packaged services for tests. */
package dev.assay.testkit;
