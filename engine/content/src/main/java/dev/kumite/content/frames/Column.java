package dev.kumite.content.frames;

import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/** The columns that are read, each with the headings that tables give it. */
enum Column {
    MOVE("Move", "name", "movename", "attack"),
    INPUT("Input", "command", "notation", "numcmd", "inputs"),
    TYPE("Type", "movetype", "category", "kind"),
    STARTUP("Startup", "start"),
    ACTIVE("Active"),
    RECOVERY("Recovery"),
    DAMAGE("Damage", "dmg"),
    GUARD("Guard", "level", "hitlevel", "attacklevel"),
    HITSTUN("Hitstun"),
    BLOCKSTUN("Blockstun", "guardstun"),
    HITSTOP("Hitstop"),
    ON_HIT("On hit", "hitadv", "hitadvantage", "advantageonhit", "advonhit", "oh"),
    ON_BLOCK("On block", "blockadv", "blockadvantage", "advantageonblock", "advonblock", "onguard", "ob");

    private final String title;
    private final String otherHeadings;

    Column(String title, String... otherHeadings) {
        this.title = title;
        this.otherHeadings = String.join("|", otherHeadings);
    }

    /** Finds the column of a heading, whatever its case, spacing and unit. */
    static Optional<Column> of(String heading) {
        String letters = letters(Row.plain(heading));
        return Stream.of(values())
                .filter(column -> !letters.isEmpty()
                        && (letters.equals(letters(column.title)) || letters.matches(column.otherHeadings)))
                .findFirst();
    }

    private static String letters(String heading) {
        return heading.toLowerCase(Locale.ROOT)
                .replaceAll("[(\\[][^(\\[]*[)\\]]|[^a-z]", "")
                .replaceFirst("(frames?|ticks)$", "");
    }

    @Override
    public String toString() {
        return title;
    }
}
