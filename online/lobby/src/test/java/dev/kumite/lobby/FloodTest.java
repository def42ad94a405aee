package dev.kumite.lobby;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kumite.net.sim.Conditions;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Forty actors that each do all that the server allows, which is far more than a slow link can carry. */
class FloodTest {
    private static final Conditions SLOW = Hall.ROUGH.withRoundTrip(300);

    private final Hall hall = new Hall(1, SLOW, LobbyLimits.DEFAULT.withActorsPerAddress(64));
    private final Player ana = hall.join("ana");
    private final Player ben = hall.join("ben");
    private final List<Guest> flooders = new ArrayList<>();
    private int count;

    private void floodAndCheck(Consumer<Guest> deed) {
        for (int index = 0; index < 40; index++) {
            flooders.add(hall.admit("flooder " + index, null, new Guest.Listener() {}));
            flooders.get(index).update(new ActorState());
        }
        ben.drawing = false;
        hall.eachFrame = () -> flooders.forEach(deed);
        hall.run(12);
        assertThat(ben.client.dismissal()).isNull();

        ben.drawing = true;
        List<String> punches =
                IntStream.range(0, 10).mapToObj(n -> "punch " + n).toList();
        punches.forEach(ana::act);
        ana.client.send(ben.client.id(), "fight?");
        ana.client.setStatus("ready");
        Player cy = hall.add("cy", Figure.KIND);
        cy.drawing = false;
        hall.run(8);

        assertThat(ben.names()).contains("cy");
        assertThat(ben.sees("ana").actions).extracting(Action::name).isEqualTo(punches);
        assertThat(ben.sees("ana").who.status()).isEqualTo("ready");
        assertThat(ben.messages).contains(new PrivateMessage(ana.client.id(), "fight?"));
    }

    @Test
    void actionsCostAnHonestClientNeitherItsPlaceNorWhatHonestActorsDo() {
        floodAndCheck(flooder -> flooder.act(Action.named("spam")));

        assertThat(ben.sees("flooder 0").actions).extracting(Action::sequence).isSorted();
    }

    @Test
    void norDoMessages() {
        floodAndCheck(flooder -> flooder.send(ben.client.id(), "spam"));
    }

    @Test
    void norDoStatusesOfWhichTheLastIsSeen() {
        floodAndCheck(flooder -> flooder.setStatus("status " + count++));

        hall.eachFrame = () -> {};
        hall.run(0.1);
        assertThat(flooders.get(0).setStatus("last")).isTrue();
        hall.run(4);
        assertThat(ben.sees("flooder 0").who.status()).isEqualTo("last");
    }

    @Test
    void norDoesComingAndGoingWhichLeavesNoGhosts() {
        var state = new ActorState();
        floodAndCheck(flooder -> {
            flooder.update(state.setCell(hall.random.nextBoolean() ? ActorState.DEFAULT_CELL : "away"));
            if (hall.random.nextInt(10) == 0) {
                flooder.act(Action.named("spam"));
            }
        });

        hall.eachFrame = () -> {};
        flooders.forEach(Guest::leave);
        hall.run(4);
        assertThat(ben.client.dismissal()).isNull();
        assertThat(ben.names()).containsExactly("ana", "cy");
    }
}
