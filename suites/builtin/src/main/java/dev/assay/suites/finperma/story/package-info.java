/** What an investor says in each session, and the template that words it. */
package dev.assay.suites.finperma.story;
