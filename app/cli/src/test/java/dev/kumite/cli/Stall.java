package dev.kumite.cli;

import dev.kumite.core.Events;
import dev.kumite.core.Scope;
import dev.kumite.fight.Match;
import dev.kumite.fight.Mechanic;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.locks.LockSupport;

/** A mechanic that hangs in mid-match if the property {@code stall.tick} says when, so that a test can kill it there. */
public final class Stall implements Mechanic {
    /** Makes a class path folder that offers it, with the ruleset {@code stalling}. */
    static Path install(Path folder) throws IOException {
        Path services = Files.createDirectories(folder.resolve("META-INF/services"));
        Files.writeString(services.resolve(Mechanic.class.getName()), Stall.class.getName());
        Files.writeString(
                Files.createDirectories(folder.resolve("kumite/rules")).resolve("stalling.yaml"),
                "{kumite: 1, extends: versus, mechanics: stall}");
        return folder;
    }

    @Override
    public String id() {
        return "stall";
    }

    @Override
    public int revision() {
        return 1;
    }

    @Override
    public Hooks attach(Match match, Scope scope) {
        int stallTick = Integer.getInteger("stall.tick", Integer.MAX_VALUE);
        return new Hooks() {
            @Override
            public void endOfTick(Events events) {
                while (match.tick() >= stallTick) {
                    System.out.println("stalled");
                    LockSupport.park();
                }
            }
        };
    }
}
