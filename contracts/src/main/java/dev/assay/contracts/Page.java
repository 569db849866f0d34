package dev.assay.contracts;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** One page of a long listing. Pass {@code next} as the {@code after} parameter; the last page has none. */
public record Page<T>(List<T> items, @Nullable String next) {}
