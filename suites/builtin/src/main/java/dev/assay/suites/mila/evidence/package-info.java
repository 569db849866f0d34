/** What is known of an investor and the market before a day. */
package dev.assay.suites.mila.evidence;
