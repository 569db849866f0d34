package dev.assay.platform.engine;

import dev.assay.contracts.inference.Call;
import dev.assay.contracts.inference.InferenceResult;

/**
 * A call and its result.
 *
 * @param place the call's in its round, from 0
 */
public record Exchange(int place, Call call, InferenceResult result) {}
