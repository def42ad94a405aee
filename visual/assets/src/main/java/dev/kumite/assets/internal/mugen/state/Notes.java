package dev.kumite.assets.internal.mugen.state;

import dev.kumite.assets.internal.mugen.file.Entry;
import dev.kumite.core.problem.Location;
import dev.kumite.core.problem.Wording;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;

/** Gathers notes. A state is played over many ticks, so the same one comes many times and is kept once. */
final class Notes {
    private static final String ONLY_SEEN = "it changes only what is seen or heard";
    private static final Pattern COSMETIC_KEY = Pattern.compile(
            ".*(spark|sound|sprpriority|animtype|envshake|palfx|afterimage|shadow).*|air\\.type|channel|volume.*|pan|pausebg|darken");

    private final Set<Note> notes = new LinkedHashSet<>();

    void leftOut(Location place, String what, String why) {
        notes.add(new Note(place, Note.Kind.LEFT_OUT, what, why));
    }

    /** Notes that none of a controller carries over. */
    void leftOut(Block block, String why) {
        block.accept(block.keys());
        leftOut(block.place(), block.title(), why);
    }

    void cosmetic(Location place, String what, String why) {
        notes.add(new Note(place, Note.Kind.COSMETIC, what, why));
    }

    /** Notes a controller that has no part in the fight. */
    void cosmetic(Block block) {
        block.accept(block.keys());
        cosmetic(block.place(), block.title(), ONLY_SEEN);
    }

    void approximated(Location place, String what, String why) {
        notes.add(new Note(place, Note.Kind.APPROXIMATED, what, why));
    }

    void approximated(Block block, String why) {
        approximated(block.place(), block.title(), why);
    }

    /** Notes a controller that never acted, or else the keys that nothing read. */
    void account(Block block) {
        if (!block.acted && !block.type.equals("null")) {
            leftOut(block.place(), block.title(), "its triggers are never true for a player");
        } else if (block.acted) {
            for (Entry entry : block.unread()) {
                String what = block.title() + "'s " + Wording.plain(entry.key());
                if (COSMETIC_KEY.matcher(entry.key()).matches()) {
                    cosmetic(entry.place(), what, ONLY_SEEN);
                } else {
                    leftOut(entry.place(), what, "our moves have no such setting");
                }
            }
        }
    }

    List<Note> byPlace() {
        return notes.stream()
                .sorted(Comparator.comparing((Note note) -> note.place().file())
                        .thenComparingInt(note -> note.place().line()))
                .toList();
    }
}
