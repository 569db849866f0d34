package com.example.loans;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.assay.contracts.BadInput;
import dev.assay.contracts.Documents;
import dev.assay.contracts.Ids;
import dev.assay.contracts.Json;
import dev.assay.contracts.corpus.Manifest;
import dev.assay.contracts.inference.Step;
import dev.assay.contracts.run.Roles;
import dev.assay.contracts.source.SourceReader;
import dev.assay.suites.stage.Context;
import dev.assay.suites.stage.DialogueStage;
import dev.assay.suites.stage.Item;
import dev.assay.suites.stage.Planner;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Splits a build into parts, and makes the items of each. The two steps run in different services. */
final class LoanItems implements Planner, DialogueStage {
    private static final int LOANS_IN_A_PART = 100;

    /** A spec's {@code generate}. Any other key is refused. */
    record Options(@Nullable Integer loans, @Nullable Long seed) {
        Options {
            BadInput.requireWithin("loans", loans, 1, 100_000);
        }
    }

    record Range(long seed, int from, int until) {}

    @Override
    public Plan plan(ObjectNode generate, Roles roles, SourceReader sources) {
        Options options = Documents.read(generate, Options.class, "generate");
        int loans = Objects.requireNonNullElse(options.loans(), 100);
        long seed = Objects.requireNonNullElse(options.seed(), 0L);
        List<JsonNode> parts = new ArrayList<>();
        for (int from = 0; from < loans; from += LOANS_IN_A_PART) {
            parts.add(Json.tree(new Range(seed, from, Math.min(loans, from + LOANS_IN_A_PART))));
        }
        JsonNode filled = Json.tree(new Options(loans, seed));
        return new Plan(new Manifest(Loans.NAME, filled, List.of(), true, List.of(), Map.of()), parts, Set.of());
    }

    @Override
    public Step<Part> begin(JsonNode input, JsonNode facts, SourceReader sources) {
        Range range = Json.read(input, Range.class);
        List<Item> items = IntStream.range(range.from(), range.until())
                .mapToObj(number -> item(range.seed(), number))
                .toList();
        return new Step.Done<>(new Part(items, Map.of()));
    }

    /** A part may be made twice, so an item depends on nothing but the seed and its number. */
    private static Item item(long seed, int number) {
        Loan loan = Loan.draw(new Random(Ids.seed(seed, number)));
        String id = "loan-" + number;
        // Loans are independent, so each is a cluster of its own.
        return new Item(
                id,
                id,
                Map.of(LoanScoring.TERM, loan.years() + "y"),
                PaymentScorer.NAME,
                Json.tree(loan.payment().toPlainString()),
                Context.EMPTY.with(Context.Block.of(Loan.BLOCK, loan)));
    }
}
