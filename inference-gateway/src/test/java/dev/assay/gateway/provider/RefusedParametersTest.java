package dev.assay.gateway.provider;

import static org.assertj.core.api.Assertions.assertThat;

import dev.assay.contracts.inference.Parameters;
import dev.assay.gateway.provider.RefusedParameters.Parameter;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RefusedParametersTest {
    private static final Parameters ALL = new Parameters(0.7, 0.9, 99, 7, List.of("END"), "low");

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            unsupported_parameter | 'max_tokens' is not supported. Use 'max_completion_tokens'. | MAX_TOKENS
            unsupported_value     | 'temperature' does not support 0 with this model.           | TEMPERATURE
            unsupported_parameter | 'stop' is not supported with this model.                    | STOP
                                  | `top_p` is deprecated for this model.                       | TOP_P
                                  | `temperature` and `top_p` cannot both be specified          | TOP_P
                                  | invalid temperature: only 1 is allowed for this model       | TEMPERATURE
                                  | invalid top_p: only 0.95 is allowed for this model          | TOP_P
                                  | Unknown name "seed": Cannot find field.                     | SEED
                                  | stop_sequences: Extra inputs are not permitted              | STOP
                                  | Unrecognized request argument supplied: reasoning_effort    | REASONING_EFFORT
                                  | This model does not support the effort parameter.           | REASONING_EFFORT
                                  | 该模型不支持temperature参数                                 | TEMPERATURE
                                  | No seed here; the fields are temperature and top_p          | SEED
                                  | `top_p` must be at least 0.95 or unset while thinking       | TOP_P
                                  | temperature must be at most 0.5                             |
                                  | 'max_tokens' or 'max_completion_tokens' is too large        |
                                  | stop: too many sequences                                    |
            unsupported_value     | 'reasoning_effort' does not support 'vast'                  |
            content_filter        | The prompt asks how to stop a bank run                      |
                                  | The messages are malformed                                  |
            """)
    void findsTheParameterThatAModelRefuses(String code, String message, Parameter parameter) {
        assertThat(RefusedParameters.in(ErrorsTest.error(400, code, message, Map.of()), ALL, Set.of()))
                .isEqualTo(Optional.ofNullable(parameter));
    }

    @Test
    void onlyWhatWasSentCanBeRefused() {
        Response both = ErrorsTest.error(422, null, "unknown fields seed, top_p", Map.of());

        assertThat(RefusedParameters.in(both, Parameters.NONE, Set.of())).isEmpty();
        assertThat(RefusedParameters.in(both, ALL, Set.of(Parameter.SEED))).contains(Parameter.TOP_P);
        assertThat(RefusedParameters.in(both, ALL, Set.of(Parameter.SEED, Parameter.TOP_P)))
                .isEmpty();
    }

    @Test
    void aJudgesTemperatureGivesWayToARangeWithoutZero() {
        Response positive = ErrorsTest.error(400, null, "temperature must be greater than 0", Map.of());

        assertThat(RefusedParameters.in(positive, new Parameters(0.0, null, null, null, null, null), Set.of()))
                .contains(Parameter.TEMPERATURE);
    }

    @Test
    void theLimitOnOutputIsNeverLost() {
        Set<Parameter> all = EnumSet.allOf(Parameter.class);

        assertThat(RefusedParameters.without(ALL, all)).isEqualTo(Parameters.NONE.withMaxTokens(99));
        assertThat(RefusedParameters.lost(ALL, all)).containsExactly("reasoningEffort", "seed", "temperature", "topP");
    }
}
