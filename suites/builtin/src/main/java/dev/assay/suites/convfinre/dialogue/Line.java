package dev.assay.suites.convfinre.dialogue;

import org.jspecify.annotations.Nullable;

/**
 * One thing that one speaker says.
 *
 * @param key its name in its scene
 * @param ticker the one stock that it is about; null in the interview
 */
record Line(String key, String text, @Nullable String ticker) {}
