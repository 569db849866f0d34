/** All six services in one JVM. */
package dev.assay.local;
