package dev.assay.contracts.source;

import java.util.List;

/**
 * A question for a reviewer to accept, fix or reject.
 *
 * @param key ties the reviewer's mark to this question and target
 * @param marks what the first two reviewers said, where they have not agreed
 */
public record ReviewRow(String key, String id, String input, String target, List<String> marks) {}
