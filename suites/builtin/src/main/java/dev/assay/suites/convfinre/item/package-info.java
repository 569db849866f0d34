/** What its items hold. */
package dev.assay.suites.convfinre.item;
