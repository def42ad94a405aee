package dev.kumite.cli;

import dev.kumite.core.Hashes;
import dev.kumite.core.problem.Wording;
import dev.kumite.game.internal.Meeting;
import dev.kumite.game.internal.OnlineResult;
import dev.kumite.net.Invite;
import dev.kumite.net.Session;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Prints a host's codes and a match's result as results, and the room's news beside them. */
final class OnlineReport implements Meeting.Listener {
    private final Invocation invocation;
    private final boolean json;

    private record Codes(String code, String spectatorCode) {}

    private record Result(
            String status,
            String message,
            int ticks,
            String hash,
            String fingerprint,
            @Nullable Integer slot,
            List<String> names,
            List<Integer> winners,
            int rollbacks,
            @Nullable String desyncFile) {}

    OnlineReport(Invocation invocation, boolean json) {
        this.invocation = invocation;
        this.json = json;
    }

    @Override
    public void opened(Invite invite, String reach) {
        if (json) {
            invocation.printJson(new Codes(invite.code(), invite.forSpectators().code()));
        } else {
            invocation.out().println("To play:   kumite join " + invite.code());
            invocation
                    .out()
                    .println("To watch:  kumite watch " + invite.forSpectators().code());
        }
        news(reach);
    }

    @Override
    public void news(String line) {
        invocation.err().println(Wording.plain(line));
    }

    /** Prints how the match ended, and returns the exit status: success only if it was played to its end. */
    int conclude(OnlineResult result) {
        boolean finished = result.status() == Session.Status.FINISHED;
        if (json) {
            invocation.printJson(new Result(
                    result.status().name().toLowerCase(Locale.ROOT),
                    result.words(),
                    result.ticks(),
                    Hashes.hex(result.outcomeHash()),
                    Hashes.hex(result.fingerprint()),
                    result.slot().isPresent() ? result.slot().getAsInt() : null,
                    result.names(),
                    result.winners(),
                    result.rollbacks(),
                    result.desyncFile().map(Path::toString).orElse(null)));
        } else if (finished) {
            invocation
                    .out()
                    .println(result.words() + " after " + result.ticks() + " ticks, hash "
                            + Hashes.hex(result.outcomeHash()));
        }
        if (!finished) {
            news(result.words());
        }
        return finished ? Kumite.OK : Kumite.WRONG;
    }
}
