package dev.kumite.lab.internal.report;

import dev.kumite.fight.Fighter;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * All that changed between two versions of a fighter: each value of its definition, and what that did to its measured
 * frame data. Immutable.
 *
 * @param fighter is the new version's name
 * @param general has the changes outside its moves, and any change in their order
 */
public record PatchNotes(
        String fighter,
        List<PatchNotes.Change> general,
        List<PatchNotes.Listing> added,
        List<PatchNotes.Listing> removed,
        List<PatchNotes.MoveChanges> changed) {
    /**
     * One value before and after, which is null where it is absent.
     *
     * @param what is a path in the definition, or the name of a measured figure
     */
    public record Change(
            String what, @Nullable String before, @Nullable String after, boolean measured) {}

    /** A move that only one version has, with its command and main figures in words. */
    public record Listing(String name, String summary) {}

    /** A move that both versions have, with its measured changes first. */
    public record MoveChanges(String name, List<Change> changes) {}

    /**
     * Measures and compares two versions that are baked against one ruleset.
     *
     * @param opponent tries to punish both. With null, each version faces itself
     */
    public static PatchNotes between(Fighter before, Fighter after, @Nullable Fighter opponent) {
        return new Version(before, opponent).changesTo(new Version(after, opponent));
    }

    /** Returns whether anything changed. */
    public boolean any() {
        return !(general.isEmpty() && added.isEmpty() && removed.isEmpty() && changed.isEmpty());
    }

    /** Returns the notes as Markdown that also reads well in a terminal. */
    public String markdown() {
        return Markdown.of(this);
    }

    /** Returns the notes as a self-contained web page, in ASCII. */
    public String html() {
        return Html.page("notes", fighter + ": patch notes", this);
    }
}
