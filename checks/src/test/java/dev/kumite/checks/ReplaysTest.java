package dev.kumite.checks;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.kumite.core.Events;
import dev.kumite.core.Hashes;
import dev.kumite.core.IntArray;
import dev.kumite.core.Role;
import dev.kumite.core.Scope;
import dev.kumite.core.Simulation;
import dev.kumite.core.problem.ProblemException;
import dev.kumite.fight.Entrant;
import dev.kumite.fight.Extensions;
import dev.kumite.fight.Fighter;
import dev.kumite.fight.Match;
import dev.kumite.fight.MatchBuilder;
import dev.kumite.fight.MatchDecoder;
import dev.kumite.fight.Mechanic;
import dev.kumite.fight.Player;
import dev.kumite.fight.Rules;
import dev.kumite.fight.define.FighterDef;
import dev.kumite.fight.define.RulesDef;
import dev.kumite.fight.spec.Spec;
import dev.kumite.lab.bot.Bot;
import dev.kumite.lab.bot.Level;
import dev.kumite.replay.Exchange;
import dev.kumite.replay.Format;
import dev.kumite.replay.Playback;
import dev.kumite.replay.Recorder;
import dev.kumite.replay.Replay;
import dev.kumite.replay.ReplayFile;
import dev.kumite.replay.ReplayInfo;
import dev.kumite.replay.SampleStream;
import dev.kumite.replay.Verifier;
import java.io.ByteArrayOutputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Supplier;
import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;

/** Replays of real matches. */
class ReplaysTest {
    private static final Path PINNED = Path.of(System.getProperty("kumite.root"), "checks/src/test/resources/pinned");

    /** These files stay for good, one for each revision and format version. Never write them again. */
    @Test
    void theFilesOfEveryEarlierReleaseStillOpenWhole() {
        Replay replay = ReplayFile.read(PINNED.resolve("revision-1-format-1.kumite"));
        Exchange exchange = Exchange.decode(Format.readFile(PINNED.resolve("format-1.v2rm")));
        SampleStream samples = SampleStream.decode(Format.readFile(PINNED.resolve("format-1.v2in")));

        assertThat(Hashes.hex(Verifier.verify(replay, open(replay)))).isEqualTo("5de0f593480109a5");
        assertThat(exchange.withContent(replay.content(), 1, 8).input(1, 59)).isEqualTo(replay.input(1, 59));
        assertThat(samples.samples()).hasSize(60).allMatch(sample -> sample.held() == replay.input(1, sample.tick()));
    }

    @ParameterizedTest
    @MethodSource("dev.kumite.checks.Card#modes")
    void seekingEitherWayGivesTheStateThatPlayingGave(String mode) {
        Match played = Card.draw(mode, 2).match();
        var masher = new Masher(played, 2);
        var checksums = new ArrayList<Long>();
        Replay replay = ReplayFile.decode(record(played, 2500, true, () -> {
            checksums.add(played.state().checksum());
            return masher.next();
        }));
        Match watched = Card.LIBRARY.match(replay.content());
        var playback = new Playback(replay, watched);

        new SplittableRandom(1).ints(300, 0, 2500).forEach(tick -> {
            playback.seek(tick);
            assertThat(watched.state().checksum()).as("tick %d", tick).isEqualTo(checksums.get(tick));
        });
        assertThat(Verifier.verify(replay, open(replay))).isEqualTo(played.outcomeHash());
    }

    @ParameterizedTest
    @MethodSource("dev.kumite.checks.Card#modes")
    void aMatchBuiltAgainWithNoLooksOrCuesHasTheSameStateOnEveryTick(String mode) {
        for (int seed = 0; seed < Card.LIBRARY.fighters().size(); seed++) {
            Match played = Card.draw(mode, seed).match();
            Match bare = Match.decode(played.encode(), Card.LIBRARY.extensions());
            var masher = new Masher(played, seed);
            var events = new Events();
            while (played.tick() < 3000
                    && bare.state().checksum() == played.state().checksum()) {
                long[] inputs = masher.next();
                played.step(inputs, events);
                bare.step(inputs, events);
            }

            assertThat(bare.state().checksum())
                    .as("seed %d, tick %d", seed, bare.tick())
                    .isEqualTo(played.state().checksum());
            assertThat(bare.encode()).isEqualTo(played.encode());
        }
    }

    @Test
    void aReplayWearsTheLibrarysLooksOrNoneIfItsFighterIsGone() {
        Match original = Card.draw("versus", 0).match();
        Fighter stranger = Fighter.of(
                original.bodies().get(0).fighter().definition().with(FighterDef.NAME, "Stranger"), original.rules());
        Match orphan = Match.builder(original.rules(), original.stage())
                .add(Entrant.of("a", stranger))
                .add(Entrant.of("b", stranger))
                .build();
        Match dressed = Card.LIBRARY.match(original.encode());

        assertThat(dressed.bodies().get(0).fighter().look())
                .isEqualTo(original.bodies().get(0).fighter().look())
                .isNotEmpty();
        assertThat(dressed.stage().look()).isEqualTo(original.stage().look());
        assertThat(dressed.encode()).isEqualTo(original.encode());
        assertThat(Card.LIBRARY.match(orphan.encode()).bodies().get(0).fighter().look())
                .isEmpty();
    }

    @Test
    void anOlderReplayVerifiesAndSeeksAfterAStateFieldIsAdded() {
        Spec<RulesDef> spec = Card.rules("versus").definition().plus(RulesDef.MECHANICS, "counter");
        Match older = Card.draw(Rules.of(spec, Extensions.builtIn().with(new Counter(1, false))), 0)
                .match();
        var masher = new Masher(older, 0);
        var hashes = new ArrayList<Long>();
        Replay replay = ReplayFile.decode(record(older, 1500, true, () -> {
            hashes.add(older.outcomeHash());
            return masher.next();
        }));
        Extensions later = Extensions.builtIn().with(new Counter(1, true));
        Match newer = Match.decode(replay.content(), later);
        new Playback(replay, newer).seek(1234);

        assertThat(newer.layout().bytes()).isGreaterThan(older.layout().bytes());
        assertThat(newer.outcomeHash()).isEqualTo(hashes.get(1234));
        assertThat(Verifier.verify(replay, Match.decode(replay.content(), later)))
                .isEqualTo(older.outcomeHash());
    }

    @Test
    void aMechanicThatIsMissingOrHasChangedIsNamed() {
        Spec<RulesDef> spec = Card.rules("versus").definition().plus(RulesDef.MECHANICS, "counter");
        byte[] content = Card.draw(Rules.of(spec, Extensions.builtIn().with(new Counter(1, false))), 0)
                .match()
                .encode();

        assertThatThrownBy(() -> Match.decode(content, Extensions.builtIn()))
                .hasMessageContaining("unknown mechanic \"counter\"");
        assertThatThrownBy(() -> Match.decode(content, Extensions.builtIn().with(new Counter(2, false))))
                .hasMessageContaining("needs revision 1 of the mechanic counter");
    }

    @Test
    void aReplayEditedToRemoveAHitFailsThoughItsCrcsAndInputHashAreRight() {
        Rules rules = Card.rules("versus");
        Fighter asha = Card.fighter("asha", rules);
        Match honest = Match.builder(rules, Card.LIBRARY.stageFor(rules))
                .add(Entrant.of("a", asha))
                .add(Entrant.of("b", asha))
                .distance(0)
                .build();
        var out = new ByteArrayOutputStream();
        // The recorder takes its outcome hashes from a match with the jab, and is told inputs without it.
        try (Recorder recorder = Recorder.start(out, info(honest), honest.encode(), honest, Assertions::fail)) {
            while (honest.tick() < 100) {
                honest.step(new long[] {honest.tick() == 5 ? rules.buttons().mask("LP") : 0, 0}, new Events());
                recorder.record(new long[2]);
            }
        }
        Replay edited = ReplayFile.decode(out.toByteArray());

        assertThat(honest.bodies().get(1).health()).isLessThan(asha.maxHealth());
        assertThatThrownBy(() -> Verifier.verify(edited, open(edited)))
                .hasMessageContaining("do not give the outcome that it records");
    }

    @Test
    void contentThatIsChangedAnywhereIsRefusedOrBuildsAMatchThatRuns() {
        byte[] content =
                ReplayFile.read(PINNED.resolve("revision-1-format-1.kumite")).content();
        var decoder = new MatchDecoder(Extensions.builtIn());
        int refused = 0;
        for (int at = 0; at < content.length; at++) {
            for (int change : new int[] {0x01, 0x80}) {
                content[at] ^= (byte) change;
                try {
                    Match match = decoder.decode(content);
                    match.step(new long[match.playerCount()], new Events(0));
                } catch (ProblemException e) {
                    refused++;
                }
                content[at] ^= (byte) change;
            }
        }

        assertThat(refused).isGreaterThan(content.length);
    }

    @ParameterizedTest
    @EnumSource
    void theInputsOfAWholeRoundBetweenBotsTakeUnderEightKilobytes(Level level) {
        Rules rules = Card.rules("versus");
        MatchBuilder builder = Match.builder(rules, Card.LIBRARY.stageFor(rules));
        for (String name : List.of("asha", "bram")) {
            builder.add(Entrant.of(
                    name,
                    Fighter.of(Card.fighter(name, rules).definition().with(FighterDef.HEALTH, 1_000_000), rules)));
        }
        Match match = builder.build();
        List<Bot> bots = List.of(new Bot(match, 0, level, 1), new Bot(match, 1, level, 2));
        Supplier<long[]> inputs = () -> bots.stream().mapToLong(Bot::nextInput).toArray();
        int empty = record(match, 0, false, inputs).length;
        int whole = record(match, 99 * Simulation.TICKS_PER_SECOND, false, inputs).length;
        System.out.println(
                level + " bots. Header and content: " + empty + " bytes. Inputs: " + (whole - empty) + " bytes.");

        assertThat(match.bodies())
                .as("they fought throughout")
                .allMatch(body -> body.health() > 0 && body.health() < 990_000);
        assertThat(whole - empty).isLessThan(8000);
    }

    private static byte[] record(Match match, int ticks, boolean snapshots, Supplier<long[]> player) {
        var out = new ByteArrayOutputStream();
        var events = new Events();
        try (Recorder recorder = Recorder.start(out, info(match), match.encode(), match, Assertions::fail)) {
            if (snapshots) {
                recorder.withSnapshotsEvery(2);
            }
            while (match.tick() < ticks) {
                long[] inputs = player.get();
                match.step(inputs, events);
                recorder.record(inputs);
            }
        }
        return out.toByteArray();
    }

    private static ReplayInfo info(Match match) {
        return ReplayInfo.builder(match.players().stream().map(Player::id).toList())
                .build();
    }

    private static Match open(Replay replay) {
        return Match.decode(replay.content(), Card.LIBRARY.extensions());
    }

    /** Changes no outcome. A later build of it keeps a count in the state. */
    private record Counter(int revision, boolean counts) implements Mechanic {
        @Override
        public String id() {
            return "counter";
        }

        @Override
        public Hooks attach(Match match, Scope scope) {
            IntArray ticks = scope.array("ticks", counts ? 1 : 0, Role.CLOCK);
            return new Hooks() {
                @Override
                public void endOfTick(Events events) {
                    ticks.fill(match.tick());
                }
            };
        }
    }
}
