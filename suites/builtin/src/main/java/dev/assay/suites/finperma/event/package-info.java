/** Catalogues of events, and the timelines that are drawn from them. */
package dev.assay.suites.finperma.event;
