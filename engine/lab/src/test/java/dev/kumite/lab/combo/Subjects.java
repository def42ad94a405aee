package dev.kumite.lab.combo;

import dev.kumite.content.Library;
import dev.kumite.fight.Fighter;
import dev.kumite.fight.Match;
import dev.kumite.fight.Rules;
import dev.kumite.input.Trace;
import dev.kumite.lab.Playout;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Makes small fighters from text, and plays what is found for them. */
record Subjects(Path folder) {
    static final Library LIBRARY = Library.bundled();

    /** A box that reaches 40 cm past an opponent's push box, from the floor to over its head. */
    static final String BOX = "box: {x: 0, y: 0, width: 70, height: 190}";

    Fighter fighter(String rulesText, String fighterText) {
        Rules rules = LIBRARY.rules(write("kumite: 1\nkind: rules\nname: Plain\nstage: dojo\n" + rulesText));
        return LIBRARY.fighter(write("kumite: 1\nname: Subject\n" + fighterText.replace("BOX", BOX)), rules);
    }

    private String write(String text) {
        try {
            return Files.writeString(Files.createTempFile(folder, "content", ".yaml"), text)
                    .toString();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    static ComboSearch search(Fighter fighter) {
        return new ComboSearch(fighter, fighter, LIBRARY.stageFor(fighter.rules()));
    }

    static Match match(Fighter fighter, Position position, int meter, int distanceCm) {
        return new Setting(fighter, fighter, LIBRARY.stageFor(fighter.rules()), position, meter).match(distanceCm);
    }

    /** Plays a trace from where a combo starts, and returns the most hits that the opponent's combo counts. */
    static int mostHits(Fighter fighter, FoundCombo start, String trace) {
        Match match = match(fighter, start.position(), start.meter(), start.distance());
        var buttons = fighter.rules().buttons();
        Playout playout = Playout.ofTraces(match, List.of(Trace.parse(trace, buttons), Trace.parse("", buttons)));
        int most = 0;
        while (!playout.isDone()) {
            playout.step();
            most = Math.max(most, match.bodies().get(1).combo().hits());
        }
        return most;
    }
}
