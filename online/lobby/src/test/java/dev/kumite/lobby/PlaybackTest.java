package dev.kumite.lobby;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.kumite.net.sim.Conditions;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class PlaybackTest {
    private static final Conditions CLEAN = Conditions.PERFECT.withRoundTrip(40);

    private final Hall hall = new Hall(1, CLEAN, LobbyLimits.DEFAULT.withNearMetres(1000));
    private final Player ana = hall.join("ana");
    private final Player ben = hall.join("ben");
    private final Figure seen = ben.sees("ana");

    @Test
    void theDelayGrowsWithJitterAndShrinksAgain() {
        ana.walker.wantedSpeed = 1.4;
        hall.run(5);
        double calm = ben.puppets.delaySeconds(0);
        hall.network.setConditions(Conditions.PERFECT.withRoundTrip(300).withJitter(140));
        hall.run(5);
        double rough = ben.puppets.delaySeconds(0);
        hall.network.setConditions(CLEAN);
        hall.run(10);

        assertThat(calm).isBetween(0.1, 0.17);
        assertThat(rough).isGreaterThan(calm + 0.15);
        assertThat(ben.puppets.delaySeconds(0)).isLessThan(0.17);
        assertThat((ana.self.z() - seen.at.z()) / 1.4).isBetween(0.1, 0.3);
    }

    @Test
    void aPuppetThatSkipsAheadWhenTheNetworkClearsIsEasedThere() {
        ana.walker.wantedSpeed = 1.4;
        hall.network.setConditions(Conditions.PERFECT.withRoundTrip(1200));
        hall.run(12);

        hall.network.setConditions(CLEAN);
        hall.eachFrame = () -> assertThat(seen.speed()).isLessThan(12);
        hall.run(10);

        assertThat(ana.self.z() - seen.at.z()).isBetween(0.1, 0.5);
        assertThat(seen.snaps).isEqualTo(1);
    }

    @Test
    void playbackKeepsUpWithAClockThatRunsFast() {
        ana.node.setClockRate(1.02);
        ana.walker.wantedSpeed = 1;

        hall.run(60);

        assertThat(ana.self.z() - seen.at.z()).isBetween(0.1, 0.4);
    }

    @Test
    void anglesTakeTheShortWay() {
        ana.self.setHeading(3);
        hall.run(2);

        ana.self.setHeading(-3);
        hall.eachFrame = () -> assertThat(Math.abs(seen.at.heading())).isGreaterThan(2.99);
        hall.run(2);

        assertThat(seen.at.heading()).isEqualTo(-3, within(0.002));
    }

    @Test
    void aLatePacketIsBridgedBrieflyAndThenThePuppetStands() {
        ana.walker.wantedSpeed = 1.4;
        hall.run(4);

        ana.node.setOffline(true);
        hall.run(0.3);
        assertThat(seen.speed()).isEqualTo(1.4, within(0.1));
        hall.run(1.2);
        assertThat(seen.speed()).isLessThan(0.01);
        assertThat(seen.gait.row().name()).isEqualTo("idle");

        ana.node.setOffline(false);
        hall.eachFrame = () -> assertThat(seen.speed()).isLessThan(12);
        hall.run(5);
        assertThat(ana.self.z() - seen.at.z()).isBetween(0.1, 0.5);
        assertThat(seen.snaps).isEqualTo(1);
    }

    @Test
    void wholeNumbersStepAndOtherVariablesBlend() {
        var looks = new ArrayList<Float>();
        hall.eachFrame = () -> {
            looks.add(seen.parameters.get(2));
            assertThat(seen.parameters.get(3)).isIn(0f, 5f);
        };

        ana.self.setVariable(2, 0.5f).setVariable(3, 5);
        hall.run(1);

        assertThat(looks).isSorted().endsWith(0.5f).anyMatch(look -> look > 0.1 && look < 0.4);
        assertThat(seen.parameters.get(3)).isEqualTo(5);
    }

    @Test
    void aFrameComesInOrderAndAnActionsFlagsHoldUntilTheNextState() {
        var frames = new ArrayList<String>();
        var calls = new ArrayList<String>();
        var logged = new Puppets<>(ben.client, Figure.KIND, () -> new Log(calls));
        hall.eachFrame = () -> {
            calls.clear();
            logged.update();
            frames.add(String.join(", ", calls));
        };
        ana.walker.wantedSpeed = 1.4;
        hall.run(2.05);

        ana.self.setFlags(16, 32).setVariable(3, 2);
        ana.client.act(
                Action.named("draw").withType(7).withTarget(ben.client.id()).withIdleClip("armed"));
        hall.run(1);

        String acting = frames.stream()
                .filter(frame -> frame.contains("draw"))
                .findFirst()
                .orElseThrow();
        assertThat(acting).matches("place, flags \\d+ \\d+, flags 16 32, mood 2.0, 7 draw 2 armed, mood 2.0, move");
        assertThat(frames.subList(frames.indexOf(acting) + 1, frames.size()))
                .isNotEmpty()
                .allMatch(frame -> frame.startsWith("place, flags 16 32, mood 2.0"));
    }

    @Test
    void puppetsGoBackToThePoolAndSnapForTheirNextActor() {
        ana.client.close();
        hall.run(0.5);
        assertThat(ben.puppets.size()).isZero();

        hall.add("cy", Figure.KIND).self.setPosition(3, 0, 3);
        hall.run(1);

        assertThat(ben.sees("cy")).isSameAs(seen);
        assertThat(seen.who.name()).isEqualTo("cy");
        assertThat(seen.at.x()).isEqualTo(3);
        assertThat(seen.snaps).isEqualTo(1);
        assertThat(ben.made).isEqualTo(1);
    }

    @Test
    void aGameThatStopsDrawingForAWhileCatchesUpAtOnce() {
        ben.drawing = false;
        ana.walker.wantedSpeed = 1;
        ana.act("bow");
        hall.run(20);

        ben.drawing = true;
        hall.run(Hall.FRAME);

        assertThat(ana.self.z() - seen.at.z()).isBetween(0.1, 0.4);
        assertThat(seen.actions).hasSize(1);
        assertThat(seen.reach()).isZero();
    }

    private record Log(List<String> calls) implements Puppet {
        @Override
        public void appear(Identity who) {}

        @Override
        public void place(ActorState at, boolean snap) {
            calls.add("place");
        }

        @Override
        public void flags(int first, int second) {
            calls.add("flags " + first + " " + second);
        }

        @Override
        public void variables(float[] values) {
            calls.add("mood " + values[3]);
        }

        @Override
        public void act(Action action, float secondsAgo) {
            calls.add(action.type() + " " + action.name() + " " + action.target() + " " + action.idleClip());
        }

        @Override
        public void move(long key, double phase) {
            calls.add("move");
        }
    }
}
