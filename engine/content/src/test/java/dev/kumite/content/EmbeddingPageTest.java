package dev.kumite.content;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kumite.core.Event;
import dev.kumite.core.Events;
import dev.kumite.core.Hashes;
import dev.kumite.core.IntField;
import dev.kumite.core.Role;
import dev.kumite.core.Scope;
import dev.kumite.core.State;
import dev.kumite.fight.Body;
import dev.kumite.fight.Entrant;
import dev.kumite.fight.Extensions;
import dev.kumite.fight.FightEvents;
import dev.kumite.fight.Fighter;
import dev.kumite.fight.Match;
import dev.kumite.fight.Mechanic;
import dev.kumite.fight.Player;
import dev.kumite.fight.Rules;
import dev.kumite.fight.Stage;
import dev.kumite.fight.contact.Contact;
import dev.kumite.fight.define.BoxDef;
import dev.kumite.fight.define.FighterDef;
import dev.kumite.fight.define.HitDef;
import dev.kumite.fight.define.MoveDef;
import dev.kumite.fight.define.RulesDef;
import dev.kumite.fight.define.StageDef;
import dev.kumite.fight.part.Rounds;
import dev.kumite.fight.spec.Encoding;
import dev.kumite.fight.spec.Spec;
import dev.kumite.input.ControlScheme;
import dev.kumite.input.Directions;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

/** Compiles and runs the samples of docs/embedding.md. */
class EmbeddingPageTest {
    @Test
    void theSamplesAreThoseOfThisTest() throws IOException {
        Manual.assertJavaIsIn("embedding.md", EmbeddingPageTest.class);
    }

    private static Fighter boxer() {
        Spec<MoveDef> jab = MoveDef.BLANK
                .with(MoveDef.INPUT, "5LP")
                .with(MoveDef.STARTUP, 4)
                .with(MoveDef.RECOVERY, 9)
                .with(MoveDef.HIT, HitDef.BLANK.with(HitDef.DAMAGE, 300).plus(HitDef.BOX, BoxDef.of(20, 90, 65, 45)));

        Rules rules = Rules.of(RulesDef.BLANK.with(RulesDef.NAME, "Mine"));
        Stage stage = Stage.of(StageDef.BLANK.with(StageDef.NAME, "Yard"));
        Fighter boxer =
                Fighter.of(FighterDef.BLANK.with(FighterDef.NAME, "Boxer").plus(FighterDef.MOVES, "jab", jab), rules);

        assertThat(stage.name()).isEqualTo("Yard");
        return boxer;
    }

    private static Match touching(Fighter fighter) {
        return Sparring.mirror(ControlScheme.CLASSIC, fighter).build();
    }

    @Test
    void aMatchPlaysToItsEnd() {
        Fighter boxer = boxer();
        Rules rules = boxer.rules();
        Stage stage = Library.bundled().stageFor(rules);
        var hits = new ArrayList<Event>();

        Match match = Match.builder(rules, stage)
                .add(Entrant.of("red", boxer))
                .add(Entrant.of("blue", boxer))
                .distance(0)
                .build();

        Events events = new Events();
        long[] inputs = {rules.buttons().mask("LP"), Directions.DOWN};
        while (!match.isOver()) {
            match.step(inputs, events);
            for (int i = 0; i < events.size(); i++) {
                if (events.get(i).is(FightEvents.HIT)) {
                    hits.add(events.get(i).copy());
                }
            }
        }

        assertThat(hits.get(0).tick()).isEqualTo(3);
        assertThat(hits).extracting(Event::amount).containsOnly(300);
    }

    @Test
    void aBatchStepsByNameAndAStateRestores() {
        Match match = touching(boxer());
        var events = new Events();
        long[] inputs = {0, Directions.UP};

        match.batch().hold("red", "down", "LP").hold("blue").step(events);
        long before = match.state().checksum();
        State saved = match.state().copy();
        match.step(inputs, events);
        match.state().copyFrom(saved);

        assertThat(match.bodies().get(0).move()).hasToString("jab");
        assertThat(match.state().checksum()).isEqualTo(before);
    }

    @Test
    void anEncodingGivesTheSameFighter() {
        Fighter boxer = boxer();
        Rules rules = boxer.rules();

        byte[] bytes = Encoding.encode(boxer.definition());
        Fighter same = Fighter.of(Encoding.decode(FighterDef.SHAPE, bytes), rules);

        assertThat(touching(same).fingerprint()).isEqualTo(touching(boxer).fingerprint());
    }

    @Test
    void theOutcomeHashIsWhatThePageLists() {
        Match match = new Sparring(touching(boxer())).play("5LP 5*5").match;
        Rounds rounds = match.rounds();

        long hash = add(Hashes.START, match.tick(), rounds.round(), rounds.ticksLeft(), rounds.winner());
        hash = add(hash, rounds.wins(0), rounds.wins(1));
        for (Player player : match.players()) {
            int slot = player.slot();
            hash = add(
                    hash,
                    match.arena().stocks(slot),
                    match.arena().points(slot),
                    player.body().valueNamed("super"));
        }
        for (Body body : match.bodies()) {
            hash = add(hash, body.health(), body.x(), body.y(), body.z());
            hash = add(Hashes.add(hash, Objects.toString(body.move(), "")), body.moveTick());
        }

        assertThat(match.outcomeHash()).isEqualTo(hash);
    }

    private static long add(long hash, long... values) {
        return LongStream.of(values).reduce(hash, Hashes::add);
    }

    @Test
    void theMechanicDoublesLateDamage() {
        Rules rules = Rules.of(
                RulesDef.BLANK
                        .with(RulesDef.NAME, "Overtime")
                        .with(RulesDef.MECHANICS, List.of("super-meter", "overtime")),
                Extensions.builtIn().with(new Overtime()));

        var played = new Sparring(touching(Fighter.of(boxer().definition(), rules)));

        assertThat(played.play("5LP 5*1800 6*30 5LP 5*5").damage()).containsExactly(300, 600);
    }

    private static final class Overtime implements Mechanic {
        @Override
        public String id() {
            return "overtime";
        }

        @Override
        public int revision() {
            return 1;
        }

        @Override
        public Hooks attach(Match match, Scope scope) {
            IntField ticks = scope.field("ticks", Role.VALUE);
            return new Hooks() {
                @Override
                public void roundStarted() {
                    ticks.set(0);
                }

                @Override
                public void beforeContact(Contact<Body> contact) {
                    contact.setDamage(contact.damage() * (ticks.get() < 1800 ? 1 : 2));
                }

                @Override
                public void endOfTick(Events events) {
                    ticks.add(match.rounds().phase() == Rounds.Phase.FIGHT ? 1 : 0);
                }
            };
        }
    }
}
