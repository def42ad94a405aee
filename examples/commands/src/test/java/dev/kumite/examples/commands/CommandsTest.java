package dev.kumite.examples.commands;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import org.junit.jupiter.api.Test;

class CommandsTest {
    @Test
    void itPrintsEachCommandOnce() {
        var lines = new ArrayList<String>();

        Commands.read("2 3 6LP 5*20 6 2 3HP 5*20 4*60 6HK 5*20 5LP*9", lines::add);

        assertThat(lines).containsExactly("tick 2: 236P", "tick 25: 623P", "tick 106: [4]6K", "tick 127: 5LP");
    }
}
