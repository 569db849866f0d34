/** What a native image must be told about Assay's classes. */
package dev.assay.platform.nativeimage;
