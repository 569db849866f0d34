package dev.assay.suites.finperma.impact;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.assay.contracts.BadInput;
import dev.assay.contracts.Documents;
import dev.assay.contracts.Json;
import dev.assay.contracts.source.Event;
import dev.assay.contracts.source.SourceKind;
import dev.assay.contracts.source.SourceRef;
import dev.assay.suites.MemorySources;
import dev.assay.suites.finperma.event.Bundled;
import dev.assay.suites.finperma.event.Length;
import dev.assay.suites.finperma.persona.Investor;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SettingTest {
    private final List<Event> mine = Events.weekly(20, 4);
    private final MemorySources sources = new MemorySources().catalogue(mine);

    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {"null|5|8", "50|50|50", "10-20|10|20", "10..20|10|20", "[10, 20]|10|20"})
    void eventsIsANumberOrARange(String events, int least, int most) {
        assertThat(plan(events, null)).isEqualTo(new Setting(new Length(least, most), null, Json.object()));
    }

    @ParameterizedTest
    @ValueSource(strings = {"51", "2", "-5", "8-5", "5.5", "true", "[5]", "[a, b]", "{min: 5}", "99999999999"})
    void anyOtherLengthIsRefused(String events) {
        assertThatThrownBy(() -> plan(events, null))
                .isInstanceOf(BadInput.class)
                .hasMessageStartingWith("events must be");
    }

    @Test
    void eitherOptionNamesACatalogueWhoseVersionIsPinned() {
        Setting setting = plan("mine", null);
        assertThat(setting).isEqualTo(plan("5-8", "mine"));
        assertThat(setting.sources()).containsExactly(new SourceRef(SourceKind.EVENTS, "mine", 3));
        World world = World.of(setting, sources);
        assertThat(world.events()).isEqualTo(mine);
        assertThat(world.notes("zh")).anyMatch(note -> note.contains("no wording in 'zh'"));
        assertThat(world.notes("en"))
                .anyMatch(note -> note.contains("not comparable"))
                .contains("The coefficients are the bundled ones.")
                .hasSize(2);
        assertThatThrownBy(() -> plan("mine", "yours")).hasMessageContaining("two catalogues");
    }

    @Test
    void whatCannotGiveTimelinesIsRefusedBeforeAnyBuild() {
        assertThatThrownBy(() -> plan("5-21", "mine"))
                .hasMessageContainingAll("catalogue 'mine' has no timeline of 21", "the longest has 20");
        assertThatThrownBy(() -> withFile("timelines: {spacingDays: [1000]}"))
                .hasMessageContainingAll("catalogue 'built-in'", "1000 days apart");
    }

    @Test
    void anOperatorsChangesTravelInTheSettingAndReachTheManifest() throws IOException {
        Setting planned = withFile("{personas: {male: 100, cashNeed: 0.5}, timelines: {events: 4}}");
        Files.delete(folder.resolve("mine.yaml"));
        Setting setting = Json.read(Json.write(planned), Setting.class);
        World world = World.of(setting, sources);

        assertThat(IntStream.range(0, 30).mapToObj(index -> world.trajectory(7, index, setting.events())))
                .allMatch(each -> each.investor().sex() == Investor.Sex.MALE
                        && each.impacts().size() == 4);
        assertThat(world.notes("en"))
                .contains(
                        "The operator changed these coefficients: {\"personas\":{\"male\":100},\"timelines\":{\"events\":4}}");
    }

    @Test
    void aCopyOfTheBundledFileChangesNothing() throws IOException {
        assertThat(World.of(withFile(Json.write(Bundled.read("coefficients.yaml"))), sources))
                .isSameAs(World.STANDARD);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            {impact: {exposur: {macro: 2}}} | unknown key 'exposur'; did you mean 'exposure'?
            {impact: {exposure: {macro: -1}}} | impact.exposure: macro must be from 0 to 10, not -1
            {impact: {exposure: {macro: high}}} | impact.exposure.macro must be a number
            {impact: {anchor: null}} | impact.anchor is missing
            {impact: {severity: [0.1, 0.2]}} | severity needs 5 numbers, not 2
            {impact: {types: {friendly-follower: {forbidden: [regret]}}}} | none that is also forbidden
            {impact: {types: {friendly-follower: {typical: [regrett]}}}} | did you mean 'regret'?
            {impact: {experience: {returns: [27.2]}}} | as a fraction
            {impact: {risk: {least: 0.2}}} | personas.risk must lie within
            {personas: {education: {school: 20}}} | the shares of education must add up to 100, not 110
            {personas: {jobs: {techer: {weight: 1, minAge: 20, maxAge: 30}}}} | did you mean 'teacher'?
            {personas: {jobs: {retired: {weight: 0}, shop-owner: {weight: 0}}}} | no job is open to everyone aged 63
            {personas: {correlations: [{of: age, with: risk, is: 0.9}, {of: age, with: assets, is: 0.9}]}} | contradict each other
            {timelines: {events: 60}} | events must be a number from 3 to 50
            {timelines: {spacingDays: [1]}} | spacingDays must be from 7
            {timelines: [ | line 1
            """)
    void aFaultyFileIsRefusedWithItsNameAndTheCause(String content, String cause) {
        assertThatThrownBy(() -> withFile(content))
                .isInstanceOf(BadInput.class)
                .hasMessageContainingAll("mine.yaml", cause);
    }

    @Test
    void aMissingFileIsRefused() {
        assertThatThrownBy(() -> Setting.plan(
                        null, null, sources, folder.resolve("absent.yaml").toString()))
                .hasMessageContainingAll("absent.yaml", "there is no such file");
    }

    private Setting plan(String events, @Nullable String catalogue) {
        return Setting.plan(Documents.parse("events: " + events, "generate").get("events"), catalogue, sources, null);
    }

    private Setting withFile(String content) throws IOException {
        return Setting.plan(
                null,
                null,
                sources,
                Files.writeString(folder.resolve("mine.yaml"), content).toString());
    }
}
