package dev.kumite.checks;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kumite.core.Event;
import dev.kumite.core.Events;
import dev.kumite.core.Fixed;
import dev.kumite.core.State;
import dev.kumite.fight.Actor;
import dev.kumite.fight.Body;
import dev.kumite.fight.Match;
import dev.kumite.fight.Player;
import dev.kumite.fight.Stage;
import dev.kumite.fight.Status;
import dev.kumite.fight.part.Rounds;
import dev.kumite.input.Directions;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.IntFunction;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** What must hold of any match under any input. Each check plays a card and throws an error that names the first fault. */
final class Properties {
    /** No status but a free one lasts this long once the controls are let go. */
    private static final int LONGEST_WAIT = 600;

    private Properties() {}

    /** Restoring any earlier state and replaying the same inputs gives the same state and events. */
    static void replays(Card card, int ticks) {
        Match match = card.match();
        Match other = card.match();
        var masher = new Masher(match, card.seed());
        var spans = new SplittableRandom(card.seed());
        while (match.tick() < ticks) {
            State saved = match.state().copy();
            var inputs = new ArrayList<long[]>();
            var played = new ArrayList<String>();
            for (int left = 1 + spans.nextInt(spans.nextBoolean() ? 3 : 40); left > 0; left--) {
                inputs.add(masher.next().clone());
                played.addAll(step(match, inputs.get(inputs.size() - 1)));
            }
            State expected = match.state().copy();
            // In turn the same match and one that never played these ticks, so that no scratch can carry anything over.
            Match replayer = spans.nextBoolean() ? match : other;
            replayer.state().copyFrom(saved);
            List<String> replayed = inputs.stream()
                    .flatMap(input -> step(replayer, input).stream())
                    .toList();
            if (replayer.state().checksum() != expected.checksum()) {
                throw new AssertionError(card + ": the replay to tick " + match.tick() + " differs in "
                        + replayer.state().diff(expected));
            }
            assertThat(replayed)
                    .as("%s: events replayed to tick %d", card, match.tick())
                    .isEqualTo(played);
        }
    }

    /** Reversing the slots and mirroring the inputs gives the mirrored match, tick for tick. */
    static void mirrors(Card card, int ticks) {
        Match match = card.match();
        Match mirror = card.reversed();
        var masher = new Masher(match, card.seed());
        int last = match.playerCount() - 1;
        long[] mirrored = new long[last + 1];
        while (match.tick() < ticks && !match.isOver()) {
            long[] inputs = masher.next();
            Arrays.setAll(mirrored, slot -> Directions.mirror(inputs[last - slot]));
            List<String> events = step(match, inputs);
            List<String> mirroredEvents = step(mirror, mirrored);
            for (int slot = 0; slot <= last; slot++) {
                assertThat(describe(mirror, mirror.players().get(last - slot), -1))
                        .as("%s: the mirror of slot %d after tick %d", card, slot, match.tick() - 1)
                        .isEqualTo(describe(match, match.players().get(slot), 1));
            }
            assertThat(mirroredEvents)
                    .as("%s: the mirror of tick %d", card, match.tick() - 1)
                    .isEqualTo(events);
        }
    }

    /** No fighter leaves the stage and fights on, and each is free again soon after the controls are let go. */
    static void staysInPlay(Card card, int ticks) {
        Match match = card.match();
        Match calm = card.match();
        var masher = new Masher(match, card.seed());
        var events = new Events();
        while (match.tick() < ticks && !match.isOver()) {
            match.step(masher.next(), events);
            match.bodies().forEach(body -> requireOnStage(card, match, body));
            if (match.tick() % 97 == 0) {
                calm.state().copyFrom(match.state());
                requireSettling(card, calm, events);
            }
        }
    }

    static void requireOnStage(Card card, Match match, Body body) {
        if (body.presence() != Body.Presence.POINT
                || body.status() == Status.KO
                || match.rounds().phase() != Rounds.Phase.FIGHT) {
            return;
        }
        Stage stage = match.stage();
        boolean inside = switch (match.moverId()) {
            case "line" -> Math.abs(body.x()) <= stage.width() / 2 && body.z() == 0;
            case "ring" -> !body.isGrounded() || Fixed.length(body.x(), body.z()) <= stage.width() / 2;
            case "cage" -> Fixed.length(body.x(), body.z()) <= stage.width() / 2;
            default -> Math.abs(body.x()) <= stage.width() / 2 && Math.abs(body.z()) <= stage.depth() / 2;
        };
        if (!inside || body.y() < 0 || (body.isGrounded() && body.y() != 0)) {
            throw new AssertionError("%s: %s has left the stage on tick %d, at %d, %d, %d"
                    .formatted(card, body, match.tick(), body.x(), body.y(), body.z()));
        }
    }

    static void requireSettling(Card card, Match match, Events events) {
        long[] nothing = new long[match.playerCount()];
        Predicate<Body> settled = body -> !body.onStage()
                || (body.status() == Status.KO
                        && match.arena().isEliminated(body.player().slot()))
                || (body.status() == Status.STAND && body.presence() == Body.Presence.POINT);
        for (int waited = 0; !match.isOver() && !match.bodies().stream().allMatch(settled); waited++) {
            if (waited == LONGEST_WAIT) {
                Body stuck = match.bodies().stream()
                        .filter(settled.negate())
                        .findFirst()
                        .orElseThrow();
                throw new AssertionError("%s: %s is stuck in %s %s on tick %d"
                        .formatted(card, stuck, stuck.status(), stuck.move(), match.tick()));
            }
            match.step(nothing, events);
        }
    }

    private static final ThreadLocal<Events> EVENTS = ThreadLocal.withInitial(Events::new);

    /** Plays a tick, and returns its events in terms that do not depend on slots or sides. */
    static List<String> step(Match match, long[] inputs) {
        Events events = EVENTS.get();
        match.step(inputs, events);
        assertThat(events.dropped()).isZero();
        IntFunction<String> id = slot ->
                slot == Event.NOBODY ? "nobody" : match.players().get(slot).id();
        return IntStream.range(0, events.size())
                .mapToObj(events::get)
                .map(event -> String.join(
                        " ",
                        event.type().name(),
                        id.apply(event.source()),
                        id.apply(event.target()),
                        event.name(),
                        event.flags() + " " + (event.source() == Event.NOBODY ? 0 : event.amount())))
                .sorted()
                .toList();
    }

    static List<Object> describe(Match match, Player player, int side) {
        var facts = new ArrayList<Object>(List.of(
                match.rounds().phase(),
                match.rounds().wins(player.team()),
                match.arena().stocks(player.slot()),
                match.arena().points(player.slot())));
        for (Body body : player.bodies()) {
            facts.addAll(List.of(
                    body.health(),
                    body.recoverable(),
                    body.presence(),
                    body.status(),
                    body.stunLeft(),
                    body.combo().damage()));
            IntStream.range(0, body.meters().count())
                    .forEach(meter -> facts.add(body.meters().value(meter)));
            Stream.<Actor>concat(Stream.of(body), body.entities().stream())
                    .filter(Actor::onStage)
                    .forEach(actor -> facts.addAll(List.of(
                            String.valueOf(actor.move()),
                            actor.moveTick(),
                            actor.hitstop(),
                            side * actor.x(),
                            actor.y(),
                            actor.z(),
                            side * actor.headingX(),
                            actor.headingZ(),
                            actor.facingRight() == (side > 0),
                            side * actor.velocityX(),
                            actor.velocityY(),
                            actor.velocityZ())));
        }
        return facts;
    }
}
