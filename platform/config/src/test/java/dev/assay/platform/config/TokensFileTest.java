package dev.assay.platform.config;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.assay.contracts.BadInput;
import dev.assay.contracts.Ids;
import dev.assay.contracts.access.Identity;
import dev.assay.contracts.access.Role;
import java.util.Locale;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TokensFileTest {
    private static final String SECRET = "a-secret-of-some-length";

    @Test
    void aNameMayHaveSeveralTokensGivenPlainOrHashed() {
        String hash = Ids.sha256("another");
        TokensFile file = TokensFile.parse(
                "tokens: [{name: ci@example.com, role: runner, token: %s}, {name: ci@example.com, role: viewer, sha256: %s}]"
                        .formatted(SECRET, hash.toUpperCase(Locale.ROOT)),
                "tokens.yaml");

        assertThat(file.identities())
                .isEqualTo(Map.of(
                        Ids.sha256(SECRET),
                        new Identity("ci@example.com", Role.RUNNER),
                        hash,
                        new Identity("ci@example.com", Role.VIEWER)));
        assertThat(file.toString()).doesNotContain(SECRET);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            tokens: [{name: a, role: admin, token: %s}, {name: b, role: admiral}]  | true
            tokens: [{name: b, role: admiral}, {name: c, role: admin, token: c%s}] | false
            tokens: [{name: a, role: viewer, token: %s}, {name: b, role: admiral}] | false
            tokens: [{name: a, role: admin, token: %s}                             | false
            ''                                                                     | false
            """)
    void aFileWithAMistakeKeepsOnlyTheTokensThatStandInItUnchanged(String yaml, boolean kept) {
        Map<String, Identity> lastGood = Map.of(Ids.sha256(SECRET), new Identity("a", Role.ADMIN));

        assertThat(TokensFile.surviving(lastGood, yaml.formatted(SECRET))).isEqualTo(kept ? lastGood : Map.of());
    }

    @Test
    void deletingTheLastTokenLeavesNone() {
        assertThat(TokensFile.parse("tokens:\n", "tokens.yaml").identities()).isEmpty();
    }

    @Test
    void aLogOfASyntaxErrorQuotesNoToken() {
        assertThatThrownBy(() -> TokensFile.parse("tokens: [{name: a, token: '" + SECRET + "}]", "tokens.yaml"))
                .hasMessageContaining("line 1")
                .hasMessageNotContaining(SECRET)
                .hasNoCause();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            {name: a, role: admin}                                             | either a token or its sha256
            {name: a, role: admin, token: %1$s, sha256: ab}                    | either a token or its sha256
            {name: a, role: admin, token: short}                               | 16 or more
            {name: a, role: admin, sha256: %1$s}                               | 64 hexadecimal digits
            {name: a, role: runer, token: %1$s}                                | did you mean 'runner'?
            {name: a, token: %1$s}                                             | role is missing
            {name: assay, role: viewer, token: %1$s}                           | Assay's own
            {name: a, role: admin, token: %1$s}, {name: b, role: viewer, token: %1$s} | a and b have the same token
            """)
    void aMistakeIsNamedAndTheTokenIsNot(String entries, String cause) {
        assertThatThrownBy(() -> TokensFile.parse("tokens: [" + entries.formatted(SECRET) + "]", "tokens.yaml")
                        .identities())
                .isInstanceOf(BadInput.class)
                .hasMessageContaining(cause)
                .hasMessageNotContaining(SECRET);
    }
}
