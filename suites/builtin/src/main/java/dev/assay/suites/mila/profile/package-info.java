/** Profiles of investors, written by a template or by analysts. */
package dev.assay.suites.mila.profile;
