package dev.kumite.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.List;
import org.junit.jupiter.api.Test;

class TextTableTest {
    @Test
    void columnsLineUpOnATerminalWhateverTheScript() {
        var table = new TextTable("Move", "Input");
        table.add("波動拳", "236P");
        table.add("e\u0301pe\u0301e", "5HP");
        table.add("@|red x|@", "5LP");

        assertThat(lines(table))
                .containsExactly("Move       Input", "波動拳     236P", "e\u0301pe\u0301e       5HP", "@|red x|@  5LP");
    }

    private static List<String> lines(TextTable table) {
        var out = new StringWriter();
        table.print(new PrintWriter(out));
        return out.toString().lines().toList();
    }
}
