package dev.assay.calendars;

import java.time.Instant;
import java.time.LocalDate;

/** The time that a session or a bar covers. {@code date} is the exchange's own. */
public record Slot(LocalDate date, Instant start, Instant end) {}
