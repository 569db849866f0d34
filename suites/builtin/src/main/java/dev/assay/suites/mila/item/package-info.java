/** What its items hold. */
package dev.assay.suites.mila.item;
