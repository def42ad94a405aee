package dev.kumite.assets.internal.mugen.state;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.kumite.assets.internal.mugen.file.Air;
import dev.kumite.assets.internal.mugen.file.CmdFile;
import dev.kumite.assets.internal.mugen.file.Section;
import dev.kumite.content.Library;
import dev.kumite.content.internal.text.YamlText;
import dev.kumite.core.Event;
import dev.kumite.core.EventType;
import dev.kumite.core.Events;
import dev.kumite.core.Fixed;
import dev.kumite.core.problem.Problems;
import dev.kumite.fight.Body;
import dev.kumite.fight.Entrant;
import dev.kumite.fight.FightEvents;
import dev.kumite.fight.Fighter;
import dev.kumite.fight.Match;
import dev.kumite.fight.Move;
import dev.kumite.fight.Rules;
import dev.kumite.fight.define.RulesDef;
import dev.kumite.input.Trace;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** A small character of the tests' own, converted at 2 cm a pixel and 10 health a point, and loaded as a fighter. */
final class Converted {
    private static final Library LIBRARY = Library.bundled();
    private static final Rules RULES = Rules.of(RulesDef.BLANK.with(RulesDef.NAME, "Plain"));

    /** Action 1 lasts 12 ticks and has a hit box on its 4th to 7th. Action 2 has one from its 3rd on, and never ends. */
    private static final String ACTIONS = """
            [Begin Action 1]
            Clsn2Default: 1
            Clsn2[0] = -10, -80, 10, 0
            0,0, 0,0, 2
            0,1, 0,0, 1
            Clsn1: 1
            Clsn1[0] = 10, -70, 60, -20
            0,2, 0,0, 4
            0,3, 0,0, 5
            [Begin Action 2]
            0,0, 0,0, 2
            Clsn1: 1
            Clsn1[0] = 0, -70, 60, 60
            0,1, 0,0, -1
            [Begin Action 3]
            0,0, 0,0, 20
            [Begin Action 4]
            Clsn1: 1
            Clsn1[0] = -5, -5, 5, 5
            0,0, 0,0, 2
            [Begin Action 5]
            Clsn2Default: 1
            Clsn2[0] = -10, -80, 10, 0
            0,0, 0,0, 2
            Clsn2: 2
            Clsn2[0] = -10, -80, 10, 0
            Clsn2[1] = 10, -30, 40, -20
            Clsn1: 1
            Clsn1[0] = 10, -70, 60, -20
            0,1, 0,0, 2
            Clsn1: 1
            Clsn1[0] = 10, -60, 70, -10
            0,2, 0,0, 2
            [Begin Action 47]
            0,0, 0,0, 3
            [Begin Action 100]
            0,0, 0,0, 3
            0,1, 0,0, 3
            [Begin Action 105]
            0,0, 0,0, -1
            """;

    private static final String COMMANDS = """
            [Command] | name = "x" | command = x | time = 1
            [Command] | name = "y" | command = y | time = 1
            [Command] | name = "qcf" | command = ~D, DF, F, x
            [Command] | name = "FF" | command = F, F
            [Command] | name = "BB" | command = B, B
            [Command] | name = "cpu" | command = U, D, U, D, x | time = 1
            [Command] | name = "down" | command = /$D | time = 1
            [Command] | name = "fwd" | command = /$F | time = 1
            [Velocity] | run.fwd = 5, 0 | run.back = -4, -3
            """;

    final Conversion conversion;
    final String yaml;
    final Fighter fighter;

    /** In the states, a bar between spaces stands for the end of a line. */
    Converted(Path folder, String states) {
        var warnings = new Problems();
        List<Section> commands = sections("own.cmd", COMMANDS, warnings);
        var all = new ArrayList<>(sections("own.cns", states, warnings));
        all.addAll(commands);
        conversion = States.convert(
                all,
                Air.read("own.air", ACTIONS.getBytes(UTF_8), warnings),
                CmdFile.read(commands, warnings),
                new Scale(2, 10, 10, 320),
                "1-2"::equals);
        Map<String, Object> variables = Keys.of();
        conversion.variables().forEach(name -> variables.put(name, Map.of()));
        yaml = YamlText.of(Keys.of(
                "kumite",
                1,
                "name",
                "Own",
                "variables",
                variables,
                "moves",
                keys(conversion.moves()),
                "entities",
                keys(conversion.entities())));
        try {
            fighter = LIBRARY.fighter(
                    Files.writeString(folder.resolve("own.yaml"), yaml).toString(), RULES);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static List<Section> sections(String file, String text, Problems warnings) {
        return Section.read(file, text.replace(" | ", "\n").getBytes(UTF_8), warnings);
    }

    private static Map<String, Object> keys(Map<String, Conversion.Part> parts) {
        var keys = new LinkedHashMap<String, Object>();
        parts.forEach((name, part) -> keys.put(name, part.keys()));
        return keys;
    }

    Move move(String name) {
        return fighter.moves().stream()
                .filter(move -> move.name().equals(name))
                .findFirst()
                .orElseThrow();
    }

    /** Returns each note as "line what: why". */
    List<String> notes() {
        return conversion.notes().stream()
                .map(note -> note.place().line() + " " + note.what() + ": " + note.why())
                .toList();
    }

    Bout near(String... traces) {
        return apart(70, 0, traces);
    }

    Bout far(String... traces) {
        return apart(500, 0, traces);
    }

    Bout apart(int gap, int meter, String... traces) {
        return new Bout(Match.builder(RULES, LIBRARY.stage("dojo"))
                        .add(Entrant.of("a", fighter))
                        .add(Entrant.of("b", fighter))
                        .distance(Fixed.of(gap))
                        .meter(meter)
                        .build())
                .play(traces);
    }

    /** A match of the character against itself. */
    static final class Bout {
        final Body a;
        final Body b;
        private final Match match;
        private final int start;
        private final List<Event> raised = new ArrayList<>();

        Bout(Match match) {
            this.match = match;
            a = match.players().get(0).body();
            b = match.players().get(1).body();
            start = a.x();
        }

        /** Plays for as long as the first trace. */
        Bout play(String... traces) {
            Trace first = Trace.parse(traces[0], RULES.buttons());
            Trace second = Trace.parse(traces.length > 1 ? traces[1] : "5", RULES.buttons());
            var events = new Events();
            for (int tick = 0; tick < first.length(); tick++) {
                match.step(new long[] {first.held(tick, true), second.held(tick, false)}, events);
                IntStream.range(0, events.size())
                        .forEach(i -> raised.add(events.get(i).copy()));
            }
            return this;
        }

        /** Returns events as "tick name". */
        List<String> log(EventType type) {
            return raised.stream()
                    .filter(event -> event.is(type))
                    .map(event -> (event.tick() + " " + event.name()).strip())
                    .toList();
        }

        List<String> moves() {
            return log(FightEvents.MOVE);
        }

        List<Integer> damages() {
            return raised.stream()
                    .filter(event -> event.is(FightEvents.HIT))
                    .map(Event::amount)
                    .toList();
        }

        /** Returns how far the first fighter has gone, in centimetres. */
        double travelled() {
            return (a.x() - start) / (double) Fixed.ONE;
        }

        int meter() {
            return a.valueNamed("super");
        }
    }
}
