package dev.assay.gateway.dispatch;

import dev.assay.contracts.inference.Parameters;
import dev.assay.contracts.inference.Usage;

/** The tokens to reserve for a call, from what the model's recent calls really used. */
final class Forecast {
    private static final double MEMORY = 20;

    private final Parameters defaults;
    private long calls;
    private double estimatedInput = 1;
    private double input = 1;

    /** Reserving all of maxTokens would leave most of a quota idle, since few replies come near it. */
    private double output = 256;

    Forecast(Parameters defaults) {
        this.defaults = defaults;
    }

    long tokens(Ticket ticket) {
        Integer limit = defaults.with(ticket.next().parameters()).maxTokens();
        return Math.round(
                ticket.inputTokens() * input / estimatedInput + (limit == null ? output : Math.min(output, limit)));
    }

    void learn(long estimate, Usage used) {
        calls++;
        double weight = 1 / Math.min(MEMORY, (double) calls);
        estimatedInput += weight * (Math.max(1, estimate) - estimatedInput);
        input += weight * (used.inputTokens() - input);
        output += weight * (used.outputTokens() - output);
    }
}
