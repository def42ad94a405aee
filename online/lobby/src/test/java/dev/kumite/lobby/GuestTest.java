package dev.kumite.lobby;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.kumite.anim.graph.Descriptor;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class GuestTest {
    private final Hall hall = new Hall(1, Hall.ROUGH);
    private final Player ana = hall.join("ana");
    private final List<String> heard = new ArrayList<>();
    private final Guest guest = hall.admit("guest", null, new Guest.Listener() {
        @Override
        public void appeared(Identity who, ActorState state) {
            heard.add(who.name() + " appears with " + state.variableCount() + " variables in " + state.cell());
        }

        @Override
        public void acted(int id, Action action, ActorState moment, float secondsAgo) {
            heard.add(id + " does " + action.name() + " with " + moment.flags1() + " " + Math.round(secondsAgo)
                    + " s ago");
        }

        @Override
        public void described(Identity who) {
            heard.add(who.name() + " is " + who.status());
        }

        @Override
        public void received(PrivateMessage message) {
            heard.add(message.from() + " says " + message.text());
            if (message.text().equals("go")) {
                guest.leave();
            }
        }

        @Override
        public void vanished(int id) {
            heard.add(id + " vanishes");
        }
    });

    @Test
    void aGuestHearsWhatAClientWould() {
        ana.act("bow");
        hall.run(3);
        guest.update(new ActorState());
        hall.run(1);
        ana.self.setFlags(8, 0);
        ana.act("wave");
        ana.client.setStatus("busy");
        ana.client.send(guest.id(), "hello");
        hall.run(2);
        ana.client.close();
        hall.run(1);

        assertThat(heard)
                .containsExactly(
                        "ana appears with 4 variables in 1",
                        "1 does bow with 0 3 s ago",
                        "1 does wave with 8 0 s ago",
                        "ana is busy",
                        "1 says hello",
                        "1 vanishes");
    }

    @Test
    void whatAGuestDoesBeforeItsFirstUpdateIsPlayedAfterIt() {
        guest.act(Action.named("wave"));
        guest.act(Action.named("bow"));
        hall.run(1);
        assertThat(ana.names()).isEmpty();

        guest.update(new ActorState().setFlags(ActorState.SNEAKING, 0));
        hall.run(2);

        assertThat(ana.sees("guest").actions).extracting(Action::name).containsExactly("wave", "bow");
        assertThat(ana.sees("guest").at.flags1()).isEqualTo(ActorState.SNEAKING);
    }

    @Test
    void aGuestThatLeapsAcrossTheHallSnapsThere() {
        guest.update(new ActorState());
        hall.run(2);

        guest.update(new ActorState().setPosition(15, 0, 0));
        hall.eachFrame = () -> assertThat(ana.sees("guest").speed()).isZero();
        hall.run(2);

        assertThat(ana.sees("guest").at.x()).isEqualTo(15);
    }

    @Test
    void aGuestHasAClientsRates() {
        assertThat(IntStream.range(0, 1000)
                        .filter(count -> guest.update(new ActorState()))
                        .count())
                .isEqualTo(240);
        assertThat(IntStream.range(0, 1000)
                        .filter(count -> guest.act(Action.named("spam")))
                        .count())
                .isEqualTo(60);
    }

    @Test
    void aGuestMayLeaveWhileItIsBeingToldSomething() {
        guest.update(new ActorState());
        hall.run(1);

        ana.client.send(guest.id(), "go");
        ana.client.send(guest.id(), "gone");
        hall.run(2);

        assertThat(heard).endsWith("1 says go");
        assertThat(ana.names()).isEmpty();
        assertThat(guest.update(new ActorState())).isFalse();
    }

    @Test
    void badValuesAreRefusedInWordsAndChangeNothing() {
        var state = new ActorState(Figure.KIND).setPosition(1, 2, 3);

        assertThatThrownBy(() -> state.setPosition(5, 5, Double.NaN))
                .hasMessageContaining("z must be from -10000 to 10000, not NaN");
        assertThatThrownBy(() -> state.setVariables(new float[] {1, 1, 1, 1e9f}))
                .hasMessageContaining("a variable");
        assertThatThrownBy(() -> state.setMove(1, 1.5)).hasMessageContaining("phase");
        assertThatThrownBy(() -> state.setCell("a\nb")).hasMessageContaining("control characters");
        assertThatThrownBy(() -> guest.update(state)).hasMessageContaining("has 0 variables, not 4");
        assertThatThrownBy(() -> guest.act(Action.named("wave").withType(256))).hasMessageContaining("0 to 255");
        assertThatThrownBy(() -> guest.setStatus("é".repeat(65))).hasMessageContaining("128 bytes of UTF-8, not 130");
        assertThatThrownBy(() -> hall.admit(" ", null, new Guest.Listener() {})).hasMessageContaining("blank");
        assertThat(List.of(state.x(), state.y(), (double) state.variable(0))).containsExactly(1.0, 2.0, 0.0);
    }

    @Test
    void aKindWhoseDefaultCannotTravelIsRefusedAtOnce() {
        assertThatThrownBy(() -> new ActorKind("giant", Descriptor.EMPTY.with("height", 2e6f)))
                .hasMessage("the default of \"height\" must be from -1000000 to 1000000, not 2000000.0");
    }
}
