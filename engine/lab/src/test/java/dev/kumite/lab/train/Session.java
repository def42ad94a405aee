package dev.kumite.lab.train;

import dev.kumite.content.Library;
import dev.kumite.core.Event;
import dev.kumite.core.EventType;
import dev.kumite.core.Events;
import dev.kumite.fight.Body;
import dev.kumite.fight.Entrant;
import dev.kumite.fight.Fighter;
import dev.kumite.fight.Match;
import dev.kumite.fight.MatchBuilder;
import dev.kumite.fight.Rules;
import dev.kumite.fight.Stage;
import dev.kumite.fight.define.RoundsDef;
import dev.kumite.fight.define.RulesDef;
import dev.kumite.fight.define.StageDef;
import dev.kumite.input.Trace;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** A training session for tests: two of one fighter, touching, played from traces. */
final class Session {
    static final String PUPIL_TEXT = """
            kumite: 1
            name: Pupil
            health: 10000
            moves:
              jab:
                input: 5LP
                startup: 4
                active: 3
                recovery: 7
                hit:
                  damage: 300
                  hitstun: 16
                  blockstun: 8
                  hitstop: 6
                  pushback: 0
                  box: {x: 0, y: 20, width: 150, height: 150}
                cancel: {into: [strong, fireball]}
              strong: {extends: jab, input: 5MP, startup: 6, recovery: 14, hit: {damage: 500}, cancel: {into: [fireball]}}
              low: {extends: jab, input: 2LK, hit: {guard: low}}
              overhead: {extends: jab, input: 6MK, hit: {guard: overhead}}
              unblockable: {extends: jab, input: 6HK, hit: {unblockable: true}}
              sweep: {extends: jab, input: 2HK, hit: {knockdown: hard}}
              launcher: {extends: jab, input: 5HP, hit: {launch: {x: 0, y: 16}}}
              double:
                input: 5HK
                duration: 24
                timeline:
                  - {at: 5, hit: {damage: 100, hitstun: 25, blockstun: 15, box: {x: 0, y: 20, width: 150, height: 150}}}
                  - {at: 12, hit: {damage: 100, hitstun: 25, blockstun: 15, box: {x: 0, y: 20, width: 150, height: 150}}}
              uppercut: {extends: jab, input: 623K, timeline: [{at: 1, to: 5, invulnerable: [strike]}]}
              flash: {extends: jab, input: "[2]8K"}
              super: {extends: jab, input: 236236P, cost: {super: 1000}, timeline: [{at: 1, superFreeze: 30}]}
              finisher: {extends: jab, input: 4HP, hit: {damage: 20000}}
              dash: {input: "66", duration: 10, tags: [dash]}
              throw:
                input: LP+LK
                startup: 3
                active: 3
                recovery: 20
                hit: {kind: throw, damage: 1200, box: {x: 0, y: 40, width: 90, height: 90}}
              fireball: {input: 236P, startup: 10, recovery: 30, spawn: {entity: ball, x: 60, y: 100}}
            entities:
              ball:
                duration: 100
                velocity: {x: 5}
                hit: {damage: 600, hitstun: 25, blockstun: 20, hitstop: 8, box: {x: -20, y: -20, width: 40, height: 40}}
            """;

    static final Rules RULES = Rules.of(RulesDef.BLANK
            .with(RulesDef.NAME, "Plain")
            .with(RulesDef.ROUNDS, RoundsDef.BLANK.with(RoundsDef.TICKS, 0)));
    static final Fighter PUPIL = fighter(PUPIL_TEXT);

    final TrainingOptions options = new TrainingOptions();
    final Training training;
    final List<Event> events = new ArrayList<>();

    Session() {
        this(builder(PUPIL).distance(0).build());
    }

    Session(Match match) {
        training = new Training(match, options);
    }

    static Fighter fighter(String text) {
        try {
            Path file = Files.createTempFile("pupil", ".yaml");
            try {
                return Library.bundled().fighter(Files.writeString(file, text).toString(), RULES);
            } finally {
                Files.delete(file);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    static MatchBuilder builder(Fighter fighter) {
        return builder(fighter, Stage.of(StageDef.BLANK.with(StageDef.NAME, "Field")));
    }

    static MatchBuilder builder(Fighter fighter, Stage stage) {
        Fighter[] team =
                Collections.nCopies(fighter.rules().teamSize(), fighter).toArray(Fighter[]::new);
        return Match.builder(fighter.rules(), stage).add(Entrant.of("P1", team)).add(Entrant.of("P2", team));
    }

    /** Plays a trace whose 6 is to the right of the screen. */
    Session play(String text) {
        return play(Trace.parse(text, training.match().rules().buttons()));
    }

    Session play(Trace trace) {
        for (int tick = 0; tick < trace.length(); tick++) {
            Events raised = training.tick(trace.held(tick, true));
            for (int i = 0; i < raised.size(); i++) {
                events.add(raised.get(i).copy());
            }
        }
        return this;
    }

    List<Event> raised(EventType type, int slot) {
        return events.stream()
                .filter(event -> event.is(type) && event.source() == slot)
                .toList();
    }

    List<String> names(EventType type, int slot) {
        return raised(type, slot).stream().map(Event::name).toList();
    }

    Body player() {
        return training.match().players().get(Training.PLAYER).body();
    }

    Body dummy() {
        return training.match().players().get(Training.DUMMY).body();
    }

    /** Returns a row of the meter, with the first letter of each cell's phase, a dot for free and Z for frozen. */
    String row(int slot) {
        var row = new StringBuilder();
        for (int column = 0; column < training.meter().columns(); column++) {
            FrameMeter.Phase phase = training.meter().phase(slot, column);
            row.append(
                    switch (phase) {
                        case FREE -> '.';
                        case FROZEN -> 'Z';
                        default -> phase.name().charAt(0);
                    });
        }
        return row.toString();
    }
}
