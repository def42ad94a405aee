package dev.kumite.fight;

import static dev.kumite.fight.Kit.STAGE;
import static dev.kumite.fight.Kit.cm;
import static org.assertj.core.api.Assertions.assertThat;

import dev.kumite.core.Event;
import dev.kumite.core.EventType;
import dev.kumite.core.Events;
import dev.kumite.fight.define.FighterDef;
import dev.kumite.fight.define.RulesDef;
import dev.kumite.fight.define.StageDef;
import dev.kumite.fight.spec.Spec;
import dev.kumite.input.Trace;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/**
 * A match played from traces. Its players are a, b, c and d whatever their slots, and its x grows the way that a faces,
 * so a test reads the same in every {@link Seat}.
 */
final class Spar {
    static final int WALL = 715;

    final Match match;
    private final Seat seat;
    private final List<Event> events = new ArrayList<>();
    private final Events buffer = new Events();
    private final boolean[] facedRight;

    private Spar(Match match, Seat seat) {
        this.match = match;
        this.seat = seat;
        facedRight = new boolean[match.playerCount()];
        match.players()
                .forEach(player ->
                        place(player, match.players().get(player.slot()).body().x() * (seat.reversed ? -1 : 1)));
        faceTheMiddle();
    }

    static final class Setup {
        private final Seat seat;
        private final List<Function<Rules, Entrant>> entrants = new ArrayList<>();
        private final Spec<RulesDef> rules;
        private Spec<StageDef> stage = STAGE;
        private Extensions extensions = Extensions.builtIn();
        private int meter;

        Setup(Seat seat, Spec<RulesDef> rules) {
            this.seat = seat;
            this.rules = rules;
        }

        Setup add(Spec<FighterDef> fighter) {
            return add(List.of(fighter), entrant -> entrant);
        }

        Setup add(List<Spec<FighterDef>> team, UnaryOperator<Entrant> settings) {
            String id = String.valueOf((char) ('a' + entrants.size()));
            entrants.add(baked -> settings.apply(Entrant.of(
                    id, team.stream().map(spec -> Fighter.of(spec, baked)).toArray(Fighter[]::new))));
            return this;
        }

        Setup on(Spec<StageDef> where) {
            stage = where;
            return this;
        }

        Setup using(Extensions more) {
            extensions = more;
            return this;
        }

        Setup meter(int amount) {
            meter = amount;
            return this;
        }

        Spar start() {
            Rules baked = Rules.of(rules, extensions);
            MatchBuilder builder = Match.builder(baked, Stage.of(stage)).meter(meter);
            for (int i = 0; i < entrants.size(); i++) {
                builder.add(entrants.get(i).apply(baked).withSlot(seat.reversed ? entrants.size() - 1 - i : i));
            }
            return new Spar(builder.build(), seat);
        }
    }

    /** Stands each player at an x in centimetres, facing the middle of them all. */
    Spar at(int... centimetres) {
        for (int i = 0; i < centimetres.length; i++) {
            place(player(i), cm(centimetres[i]));
        }
        faceTheMiddle();
        return this;
    }

    /** Stands b against the wall and a touching it. */
    Spar cornered() {
        return at(WALL - 56, WALL);
    }

    private void place(Player player, int x) {
        player.body().moveTo(seat.forward * x, 0);
    }

    private void faceTheMiddle() {
        double middle = match.players().stream()
                .mapToInt(player -> player.body().x())
                .average()
                .orElseThrow();
        for (Player player : match.players()) {
            Body body = player.body();
            body.turn(body.x() == middle ? seat.forward : body.x() < middle ? 1 : -1, 0);
            facedRight[player.slot()] = body.facingRight();
        }
    }

    /** Plays for as long as the longest trace. Digits are relative to the way each player faced when it was placed. */
    Spar play(String... traces) {
        List<Trace> parsed = Arrays.stream(traces)
                .map(text -> Trace.parse(text, match.rules().buttons()))
                .toList();
        int ticks = parsed.stream().mapToInt(Trace::length).max().orElseThrow();
        long[] inputs = new long[match.playerCount()];
        for (int tick = 0; tick < ticks; tick++) {
            for (int i = 0; i < parsed.size(); i++) {
                inputs[player(i).slot()] =
                        parsed.get(i).held(tick, facedRight[player(i).slot()]);
            }
            match.step(inputs, buffer);
            IntStream.range(0, buffer.size())
                    .forEach(i -> events.add(buffer.get(i).copy()));
        }
        return this;
    }

    /** Takes the situation of another spar, whose players go on facing as they were placed. */
    Spar carriedOver(Spar from) {
        match.carryOver(from.match);
        System.arraycopy(from.facedRight, 0, facedRight, 0, facedRight.length);
        return this;
    }

    Spar idle(int ticks) {
        return play("5*" + ticks);
    }

    Player player(int index) {
        return match.players().get(seat.reversed ? match.playerCount() - 1 - index : index);
    }

    Body a() {
        return player(0).body();
    }

    Body b() {
        return player(1).body();
    }

    Body c() {
        return player(2).body();
    }

    /** Returns an actor's x in thousandths of a centimetre, growing the way that a faced. */
    int x(Actor actor) {
        return seat.forward * actor.x();
    }

    static int meter(Body body, String name) {
        return body.meters().value(body.meters().indexOf(name));
    }

    List<Event> all(EventType type) {
        return events.stream().filter(event -> event.is(type)).toList();
    }

    /** Returns events of a type as "tick who name", by tick and then by who. */
    List<String> log(EventType type) {
        return all(type).stream()
                .sorted(Comparator.comparingInt(Event::tick).thenComparing(this::who))
                .map(event -> (event.tick() + " " + who(event) + " " + event.name()).strip())
                .toList();
    }

    List<String> hits() {
        return log(FightEvents.HIT);
    }

    List<String> blocks() {
        return log(FightEvents.BLOCK);
    }

    List<String> moves() {
        return log(FightEvents.MOVE);
    }

    List<Integer> damages() {
        return all(FightEvents.HIT).stream().map(Event::amount).toList();
    }

    /** Returns the types of the events with these types, in the order raised. */
    List<String> order(EventType... types) {
        return events.stream()
                .filter(event -> List.of(types).contains(event.type()))
                .map(event -> (event.type() + " " + event.name()).strip())
                .toList();
    }

    /** Plays on with nothing held, and returns the first tick on which a body is free. */
    int firstFreeTick(Body body) {
        for (int waited = 0; !body.status().isFree(); waited++) {
            assertThat(waited).as("ticks waited for %s", body).isLessThan(1000);
            idle(1);
        }
        return match.tick() - 1;
    }

    private String who(Event event) {
        return event.source() == Event.NOBODY
                ? ""
                : match.players().get(event.source()).id();
    }
}
