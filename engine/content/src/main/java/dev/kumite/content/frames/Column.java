package dev.kumite.content.frames;

import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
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

    private static final Pattern NOT_LETTERS = Pattern.compile("[(\\[][^(\\[]*[)\\]]|[^a-z]");
    private static final Pattern UNIT = Pattern.compile("(frames?|ticks)$");
    private static final Map<String, Column> BY_LETTERS = new HashMap<>();

    static {
        for (Column column : values()) {
            BY_LETTERS.put(letters(column.title), column);
            Stream.of(column.otherHeadings.split(" "))
                    .filter(other -> !other.isEmpty())
                    .forEach(other -> BY_LETTERS.put(other, column));
        }
    }

    private final String title;
    private final String otherHeadings;

    Column(String title, String... otherHeadings) {
        this.title = title;
        this.otherHeadings = String.join(" ", otherHeadings);
    }

    /** Finds the column of a heading, whatever its case, spacing and unit. */
    static Optional<Column> of(String heading) {
        return Optional.ofNullable(BY_LETTERS.get(letters(Row.plain(heading))));
    }

    private static String letters(String heading) {
        return UNIT.matcher(
                        NOT_LETTERS.matcher(heading.toLowerCase(Locale.ROOT)).replaceAll(""))
                .replaceFirst("");
    }

    @Override
    public String toString() {
        return title;
    }
}
