package dev.assay.deploy;

import static org.assertj.core.api.Assertions.assertThat;

import dev.assay.contracts.Service;
import dev.assay.contracts.Topic;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class GenerateTest {
    private final Checkout checkout = new Checkout(Path.of(System.getProperty("assay.root")));

    @Test
    void theWrittenFilesAreUpToDate() {
        Generate.files(checkout)
                .forEach((path, content) -> assertThat(checkout.text(path))
                        .withFailMessage("%s is out of date; run deploy/generate", path)
                        .isEqualTo(content));
    }

    @ParameterizedTest
    @EnumSource
    void aServiceReadsOnlyWhatTopicDeclaresUnderGroupsThatItsAclAllows(Service service) {
        String prefix = checkout.prefix();

        List<String> declared = Arrays.stream(Topic.values())
                .filter(topic -> topic.readers().contains(service))
                .map(topic -> topic.fullName(prefix))
                .toList();

        assertThat(checkout.channels(service)).allSatisfy(channel -> {
            assertThat(declared).as("what Topic lets %s read", service).contains(channel.topic());
            assertThat(channel.group()).startsWith(KafkaUser.groupPrefix(prefix, service));
        });
    }

    @ParameterizedTest
    @EnumSource
    void aServiceWritesOnlyWhatTopicDeclares(Service service) {
        assertThat(checkout.found(service, "Event(?:\\.of)?\\(\\s*Topic\\.(\\w+)"))
                .allSatisfy(name -> assertThat(Topic.valueOf(name).writers())
                        .as("the writers of Topic.%s", name)
                        .contains(service));
    }
}
