package dev.assay.contracts.source;

import java.time.LocalDate;
import java.util.List;
import java.util.Map;

/**
 * What one real investor chose, in date order, with one choice a date.
 *
 * @param questionnaire the answers that were imported, by field in lower_snake_case; empty when there are none
 */
public record InvestorChoices(String investor, List<Choice> choices, Map<String, String> questionnaire) {
    public record Choice(LocalDate date, String asset) {}
}
