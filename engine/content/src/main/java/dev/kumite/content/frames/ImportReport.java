package dev.kumite.content.frames;

import dev.kumite.core.problem.Problem;
import java.nio.file.Path;
import java.util.List;

/** What became of a table's rows. Each entry is located at its row's line. Immutable. */
public final class ImportReport {
    private final Path file;
    private final int imported;
    private final List<Problem> skipped;
    private final List<Problem> conflicts;
    private final List<Problem> notes;

    ImportReport(Path file, int imported, List<Problem> skipped, List<Problem> conflicts, List<Problem> notes) {
        this.file = file;
        this.imported = imported;
        this.skipped = skipped;
        this.conflicts = conflicts;
        this.notes = notes;
    }

    /** Returns the fighter to play and edit, which extends the generated file. */
    public Path file() {
        return file;
    }

    /** Returns how many rows became moves. */
    public int imported() {
        return imported;
    }

    /** Returns the rows that could not be used, each with the reason. */
    public List<Problem> skipped() {
        return skipped;
    }

    /** Returns the rows whose stun and advantage disagree. They were imported with their advantage. */
    public List<Problem> conflicts() {
        return conflicts;
    }

    /** Returns the shorthand that was read, and what was ignored or assumed. */
    public List<Problem> notes() {
        return notes;
    }
}
