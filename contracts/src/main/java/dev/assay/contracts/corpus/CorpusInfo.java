package dev.assay.contracts.corpus;

import java.time.Instant;
import java.util.List;

/**
 * A frozen corpus, as the API lists it.
 *
 * @param corpus its hash
 * @param names those under which it is the newest
 * @param createdAt when this installation first built or imported it
 */
public record CorpusInfo(String corpus, List<String> names, long items, Instant createdAt, Manifest manifest) {}
