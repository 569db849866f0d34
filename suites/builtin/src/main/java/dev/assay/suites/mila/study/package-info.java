/** Studies of the trades themselves, which involve no subject. */
package dev.assay.suites.mila.study;
