/** When exchanges trade, and when their bars are due. */
package dev.assay.calendars;
