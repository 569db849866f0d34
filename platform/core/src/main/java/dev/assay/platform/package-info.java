/** What several services need. */
package dev.assay.platform;
