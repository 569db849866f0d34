/** Market facts and feeds. */
package dev.assay.contracts.market;

import dev.assay.calendars.Market;