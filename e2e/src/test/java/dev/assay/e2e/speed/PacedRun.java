package dev.assay.e2e.speed;

import dev.assay.e2e.provider.FakeProvider;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;

/** A run of a frozen corpus at half of full load, which shows how soon scores follow replies. */
record PacedRun(BenchStack stack, FakeProvider provider, Questions questions, String corpus) {
    static final String MODEL = "paced";

    /** In seconds. If {@code until} completes during the run, replies after the time that it gives are left out. */
    double[] delays(Duration latency, CompletableFuture<Long> until) {
        ScoreDelays delays = new ScoreDelays(stack.kafka(), questions.count());
        provider.model(MODEL).replies(request -> {
            delays.willReply(Questions.number(request), latency);
            return Questions.reply(request);
        });
        stack.runs().ofCorpus(questions, corpus, MODEL, 1);
        return delays.seconds(until.getNow(System.nanoTime()));
    }
}
