package dev.assay.e2e.faults;

import dev.assay.contracts.Json;
import java.io.IOException;
import java.sql.SQLException;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
        name = "e2e/faults",
        mixinStandardHelpOptions = true,
        showDefaultValues = true,
        description =
                "Runs every suite and kind of run under a seeded schedule of faults, and checks that nothing was lost or counted twice.")
public final class FaultsCommand implements Callable<Integer> {
    private static final int MOST_SHOWN = 10;

    @Option(names = "--seed", description = "chooses the schedule")
    long seed = 1;

    @Option(names = "--faults", description = "how many")
    int faults = 100;

    @Option(names = "--json", description = "print one JSON document")
    boolean json;

    public static void main(String[] arguments) {
        System.exit(new CommandLine(new FaultsCommand()).execute(arguments));
    }

    @Override
    public Integer call() throws IOException, SQLException {
        if (faults < 1) {
            System.err.println("--faults must be at least 1, not " + faults);
            return CommandLine.ExitCode.USAGE;
        }
        Ordeal.Report report = Ordeal.of(Fault.schedule(seed, faults), System.err::println);
        if (json) {
            System.out.println(Json.write(Map.of(
                    "seed",
                    seed,
                    "passed",
                    report.passed(),
                    "figures",
                    report.figures(),
                    "findings",
                    report.findings())));
        } else {
            report.figures().forEach((name, value) -> System.out.printf("%-28s %s%n", name, Json.write(value)));
            report.findings().forEach(FaultsCommand::print);
        }
        return report.passed() ? 0 : 1;
    }

    private static void print(String check, List<String> findings) {
        System.out.println(findings.isEmpty() ? "ok      " + check : "FAILED  " + check + " (" + findings.size() + ")");
        findings.stream().limit(MOST_SHOWN).forEach(finding -> System.out.println("          " + finding));
    }
}
