package dev.assay.contracts.run;

import java.util.List;
import java.util.Map;

/**
 * Tells scoring how many answers a run has, added baselines included. A cancelled run announces a second, lower total;
 * the lowest wins.
 */
public record RunTotal(
        String run,
        String suite,
        Map<String, String> labels,
        List<String> subjects,
        List<Variant> variants,
        long total) {}
