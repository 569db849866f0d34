package dev.assay.market.formats;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.assay.contracts.market.Action;
import dev.assay.platform.tables.InputFile;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NewsAndActionFilesTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            time,symbol,title~2024-07-01 10:00,acme,Up                               |     | [ACME] 2024-07-01T14:00:00Z
            time,symbol,title~2024-07-01 10:00,acme,Up                               | UTC | [ACME] 2024-07-01T10:00:00Z
            date,time,tickers,headline~2024-07-01,10:00,"['BOLT', 'ACME']",Up        |     | [ACME, BOLT] 2024-07-01T14:00:00Z
            发布时间,股票代码,新闻标题~2024-07-01 10:00:00,sh600519,上涨             |     | [600519.SH] 2024-07-01T02:00:00Z
            date,title~2024-07-01,Up                                                 |     | [] 2024-07-02T04:00:00Z
            published_at,known_at,title~2024-07-01T10:00Z,2024-07-01T11:00Z,Up       |     | [] 2024-07-01T11:00:00Z
            {"time_published": "20240701T100000", "symbols": ["ACME"], "title": "U"} | UTC | [ACME] 2024-07-01T10:00:00Z
            """)
    void newsIsNeverKnownEarly(String text, String zone, String expected) {
        List<String> found = new ArrayList<>();
        new NewsFiles(ImportOptions.read(null, null, null, zone), Uploaded.NOW)
                .read(
                        file(text),
                        read -> found.add(
                                read.news().symbols() + " " + read.news().knownAt()));

        assertThat(found).containsExactly(expected);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            symbol,ex_date,type,value~ACME,2024-07-01,Split,4.0            | split 4 2024-07-01T13:30:00Z
            ex_date,type,value~2024-07-01,split,1-for-10                   | split 0.1 2024-07-01T13:30:00Z
            Date,Stock Splits~2024-07-01,3:2                               | split 1.5 2024-07-01T13:30:00Z
            Date,Close,Dividends,Stock Splits~2024-06-28,9,0,0~2024-07-01,9,0.25,0 | dividend 0.25 2024-07-01T13:30:00Z
            Ex/EFF Date,Type,Cash Amount,Declaration Date~07/15/2024,Cash,$0.25,06/20/2024 | dividend 0.25 2024-06-21T04:00:00Z
            """)
    void readsSplitsAndDividends(String text, String expected) {
        assertThat(actions(text))
                .extracting(action -> action.type().word() + " " + action.value() + " " + action.knownAt())
                .containsExactly(expected);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            date,type,value~2024-07-01,merger,1   | line 2: type 'merger' is neither
            date,type,value~2024-07-01,split,0    | line 2: value must be above zero
            date,type,value~2024-07-01,split,     | line 2: value is missing
            date,value~2024-07-01,2               | line 2: type is missing
            date,dividend~2024-07-01,-1           | line 2: the dividend -1 is negative
            date,close~2024-07-01,5               | holds no split or dividend
            """)
    void refusesWhatIsNoAction(String text, String message) {
        assertThatThrownBy(() -> actions(text)).hasMessageContaining(message);
    }

    private List<Action> actions(String text) {
        List<Action> actions = new ArrayList<>();
        ActionFiles.read(file(text), ImportOptions.read(null, null, null, null), read -> actions.add(read.action()));
        return actions;
    }

    private InputFile file(String text) {
        return new Uploaded(folder).file("ACME.txt", text.replace('~', '\n'));
    }
}
