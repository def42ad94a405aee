package dev.kumite.checks;

import dev.kumite.content.Library;
import dev.kumite.core.Events;
import dev.kumite.core.Hashes;
import dev.kumite.fight.Entrant;
import dev.kumite.fight.FightEvents;
import dev.kumite.fight.Fighter;
import dev.kumite.fight.Match;
import dev.kumite.fight.Rules;
import dev.kumite.fight.Stage;
import dev.kumite.fight.define.StageDef;
import dev.kumite.input.Numpad;
import java.nio.file.Path;
import java.util.Arrays;

/** Plays one fixed match and prints how it ended. Its content is a copy, so rebalancing the roster does not move it. */
final class PinnedMatch {
    private PinnedMatch() {}

    public static void main(String[] args) {
        System.out.print(play(Path.of(args[0])));
    }

    static String play(Path folder) {
        Library library = Library.bundled();
        Rules rules = library.rules(folder.resolve("rules.yaml").toString());
        Fighter fighter = library.fighter(folder.resolve("fighter.yaml").toString(), rules);
        Match match = Match.builder(rules, Stage.of(StageDef.BLANK.with(StageDef.NAME, "Plain")))
                .add(Entrant.of("red", fighter))
                .add(Entrant.of("blue", fighter))
                .seed(2026)
                .build();
        var events = new Events();
        long[] inputs = new long[2];
        int hits = 0;
        int lastKo = 0;
        while (!match.isOver()) {
            Arrays.setAll(inputs, slot -> input(match, slot));
            match.step(inputs, events);
            for (int i = 0; i < events.size(); i++) {
                hits += events.get(i).is(FightEvents.HIT) ? 1 : 0;
                lastKo = events.get(i).is(FightEvents.KO) ? events.get(i).tick() : lastKo;
            }
        }
        return "slot " + match.rounds().winner() + " wins after " + hits + " hits, KO on tick " + lastKo + ", hash "
                + Hashes.hex(match.outcomeHash());
    }

    /** Holds a seeded direction, mostly forward, and often a button, for three ticks at a time. */
    private static long input(Match match, int slot) {
        long noise = Hashes.add(match.tick() / 3, slot) >>> 1;
        int digit = "66666323223419".charAt((int) (noise % 14)) - '0';
        int button = (int) (noise / 14 % 12);
        long direction = Numpad.ofDigit(digit).bits(match.bodies().get(slot).facingRight());
        return direction | (button < 4 ? 16L << button : 0);
    }
}
