package dev.kumite.net;

import dev.kumite.core.problem.ProblemException;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The first tick after which two runs of a game, on the same inputs, had different states. It holds all that is needed to
 * play up to that tick again. Immutable.
 */
public final class Desync {
    /** A value in which two states differ. Where the game describes none that does, the field is "checksum". */
    public record Difference(String field, String ours, String theirs) {
        @Override
        public String toString() {
            return field + " is " + ours + " against " + theirs;
        }
    }

    /** Which of the two states a fresh run of the inputs comes to. The set is closed. */
    public enum Verdict {
        /** Ours, so the other run went astray. */
        OURS,
        /** Theirs, so our run went astray. */
        THEIRS,
        /** Neither: the game depends on more than its state and inputs, or has been changed since. */
        NEITHER
    }

    /** The two states. Theirs is missing if they left before they had sent it. */
    record Evidence(
            int tick, String other, Fields ours, @Nullable Fields theirs) {}

    final Terms terms;
    final Setup setup;

    /** The inputs from tick 0, kept encoded: decoded, those of a small file could fill the heap. */
    final byte[] run;

    final Evidence evidence;
    final byte[] attachment;

    Desync(Terms terms, Setup setup, byte[] run, Evidence evidence, byte[] attachment) {
        this.terms = terms;
        this.setup = setup;
        this.run = run;
        this.evidence = evidence;
        this.attachment = attachment;
    }

    /**
     * Reads a file that {@link #save} wrote, of up to 64 MB and six hours of play.
     *
     * @throws ProblemException if it cannot be read, is damaged, is past a limit, or is from a later release
     */
    public static Desync read(Path file) {
        return DesyncFile.read(file);
    }

    /** Returns the first tick after which the states differed. */
    public int tick() {
        return evidence.tick();
    }

    /** Returns the name of the machine that had the other state. */
    public String other() {
        return evidence.other();
    }

    /** Returns what differed, in the order that the game describes it. Empty if the other state never arrived. */
    public List<Difference> differences() {
        Fields theirs = evidence.theirs();
        return theirs == null ? List.of() : evidence.ours().differencesFrom(theirs);
    }

    /** Returns the choices and seed that the match was made from. */
    public Setup setup() {
        return setup;
    }

    /** Returns a copy that also holds the game's own bytes, up to 16 MB, such as all that the match was built from. */
    public Desync withAttachment(byte[] bytes) {
        if (bytes.length > DesyncFile.MAX_ATTACHMENT_BYTES) {
            throw new IllegalArgumentException("an attachment of " + bytes.length + " bytes is over 16 MB");
        }
        return new Desync(terms, setup, run, evidence, bytes.clone());
    }

    /** Returns the game's own bytes, which are empty unless it attached some. */
    public byte[] attachment() {
        return attachment.clone();
    }

    /**
     * Saves it whole, under a name that no file in the folder has, and returns the file.
     *
     * @throws ProblemException if it cannot be written
     */
    public Path save(Path folder) {
        return DesyncFile.save(this, folder);
    }

    /**
     * Plays the inputs on a game that is at its start, with no rollback, and leaves it in the state after {@link #tick}.
     *
     * @throws ProblemException if the game is not the one that was played. It is then unchanged
     */
    public <S> Verdict reproduce(GameAdapter<S> game) {
        String difference = terms.differenceFrom(Terms.of(game));
        if (difference != null) {
            throw new ProblemException("this is not the match that desynced: " + difference);
        }
        var history = new RollbackHistory<>(game, 1);
        new InputCode(terms.inputBits()).readRun(run, tick() + 1, new long[terms.playerCount()], history::advance);
        long checksum = game.checksum(history.stateAfter(tick()));
        Fields theirs = evidence.theirs();
        if (checksum == evidence.ours().checksum()) {
            return Verdict.OURS;
        }
        return theirs != null && checksum == theirs.checksum() ? Verdict.THEIRS : Verdict.NEITHER;
    }

    /** Returns one line, such as {@code desync on tick 412: ball.x is 7 here and 8 for Ana}. */
    @Override
    public String toString() {
        List<Difference> differences = differences();
        if (differences.isEmpty()) {
            return "desync by tick " + tick() + ": the game of " + other() + " differs, but no field can be named";
        }
        Difference first = differences.get(0);
        String more = differences.size() == 1 ? "" : " (" + differences.size() + " values differ)";
        return "desync on tick " + tick() + ": " + first.field() + " is " + first.ours() + " here and " + first.theirs()
                + " for " + other() + more;
    }
}
