package dev.assay.e2e.faults;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.sql.SQLException;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.parallel.Isolated;

/** The first round of e2e/faults, which has every kind of fault. */
@Tag("slow")
@Isolated
class FaultsTest {
    @Test
    void oneFaultOfEachKindLosesNothing() throws IOException, SQLException {
        Ordeal.Report report = Ordeal.of(Fault.schedule(1, Fault.ROUND), System.out::println);

        assertThat(report.findings())
                .allSatisfy((check, findings) -> assertThat(findings).as(check).isEmpty());
    }
}
