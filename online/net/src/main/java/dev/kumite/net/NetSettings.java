package dev.kumite.net;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.kumite.core.Simulation;
import dev.kumite.core.problem.ProblemException;
import dev.kumite.core.problem.Wording;
import java.security.SecureRandom;
import java.time.Duration;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.concurrent.TimeUnit;
import java.util.function.LongSupplier;
import java.util.random.RandomGenerator;

/**
 * How a machine takes part in a room. Each setter returns this object, and throws {@link ProblemException} for a value
 * that is out of range. A room takes a copy, so later changes do not reach it. Not thread-safe.
 */
public final class NetSettings {
    /** The most players in a room, which is 4. */
    public static final int MAX_PLAYERS;

    /** The longest input delay, which is 20 ticks. */
    public static final int MAX_DELAY_TICKS;

    /** The widest prediction window, which is 30 ticks. */
    public static final int MAX_WINDOW_TICKS;

    // Set here, so that callers do not compile in a value that a later release may change.
    static {
        MAX_PLAYERS = 4;
        MAX_DELAY_TICKS = 20;
        MAX_WINDOW_TICKS = 30;
    }

    /** The most spectators of one host. */
    private static final int MAX_SPECTATORS = 32;

    private static final int MAX_SPECTATOR_DELAY_TICKS = 10 * 60 * Simulation.TICKS_PER_SECOND;
    private static final int MAX_TIMEOUT_MILLIS = 120_000;
    private static final int MIN_TIMEOUT_MILLIS = 250;

    final String game;
    final int revision;
    final SortedMap<String, Long> content = new TreeMap<>();
    String name = "Player";
    String note = "";
    int players = 2;
    int localPlayers = 1;
    int delayTicks = 2;
    boolean automaticDelay;
    int windowTicks = 8;
    int keptTicks = 96;
    Predictor predictor = Predictor.REPEAT_LAST;
    long interruptedAfterNanos = Duration.ofMillis(750).toNanos();
    long droppedAfterNanos = Duration.ofSeconds(30).toNanos();
    int spectators = MAX_SPECTATORS;
    int spectatorDelayTicks;
    LongSupplier clock = System::nanoTime;
    RandomGenerator random = new SecureRandom();

    /**
     * Makes the defaults for a game. Machines are let in only if its name and revision are the host's.
     *
     * @param revision rises whenever a change to the game's code changes its outcomes
     */
    public NetSettings(String game, int revision) {
        this.game = text(game, "a game's name");
        this.revision = within(revision, 0, Integer.MAX_VALUE, "a revision");
    }

    /** Adds one of up to 1,024 pieces of content that every machine must have alike. A refusal names those that differ. */
    public NetSettings content(String name, long hash) {
        String part = text(name, "the name of a piece of content");
        if (!content.containsKey(part)) {
            within(content.size() + 1, 1, Profile.MAX_CONTENT, "the number of pieces of content");
        }
        content.put(part, hash);
        return this;
    }

    /** Sets the name that others see, of up to 200 bytes. */
    public NetSettings name(String name) {
        this.name = text(name, "a name");
        return this;
    }

    /** Sets up to 200 bytes of text that others can read before they choose, such as the host's mode. */
    public NetSettings note(String note) {
        this.note = text(note, "a note");
        return this;
    }

    /** Sets how many players a host's room is for, from 2 to 4. The default is 2. */
    public NetSettings players(int count) {
        players = within(count, 2, MAX_PLAYERS, "the number of players");
        return this;
    }

    /** Sets how many players share this machine. The default is 1. */
    public NetSettings localPlayers(int count) {
        localPlayers = within(count, 1, MAX_PLAYERS - 1, "the number of players at one machine");
        return this;
    }

    /** Sets how many ticks, up to 20, local inputs wait before they are played. The default is 2. */
    public NetSettings delayTicks(int ticks) {
        delayTicks = checkedDelay(ticks);
        return this;
    }

    /** Lets the delay follow the measured ping, as {@link Session#setAutomaticDelay()} does. */
    public NetSettings automaticDelay() {
        automaticDelay = true;
        return this;
    }

    /** Sets how many ticks, up to 30, may be played on guesses before a stall. The default is 8, and 0 is lockstep. */
    public NetSettings windowTicks(int ticks) {
        windowTicks = within(ticks, 0, MAX_WINDOW_TICKS, "the prediction window");
        return this;
    }

    /**
     * Sets how many states are kept, from 32 to 600. The default of 96 reaches back to the first tick of a desync, unless
     * several checksums in a row are lost. A game with very large states can keep fewer.
     */
    public NetSettings keptTicks(int ticks) {
        keptTicks = within(ticks, MAX_WINDOW_TICKS + 2, 600, "the number of kept ticks");
        return this;
    }

    /** Sets how remote inputs are guessed. The default repeats the last. */
    public NetSettings predictor(Predictor predictor) {
        this.predictor = predictor;
        return this;
    }

    /** Sets after how much silence a machine is interrupted, and dropped: from 0.25 s to 2 minutes, and by default 0.75 s and 30 s. */
    public NetSettings timeouts(Duration interrupted, Duration dropped) {
        int first = within(
                TimeUnit.MILLISECONDS.convert(interrupted), MIN_TIMEOUT_MILLIS, MAX_TIMEOUT_MILLIS, "a time-out in ms");
        within(
                TimeUnit.MILLISECONDS.convert(dropped),
                first,
                MAX_TIMEOUT_MILLIS,
                "the time in ms after which a machine is dropped");
        interruptedAfterNanos = interrupted.toNanos();
        droppedAfterNanos = dropped.toNanos();
        return this;
    }

    /** Sets how many spectators a host lets in. The default is the most, which is 32. */
    public NetSettings spectators(int most) {
        spectators = within(most, 0, MAX_SPECTATORS, "the number of spectators");
        return this;
    }

    /** Sets how far, up to ten minutes, a host holds its spectators behind the match. The default is 0. */
    public NetSettings spectatorDelayTicks(int ticks) {
        spectatorDelayTicks = within(ticks, 0, MAX_SPECTATOR_DELAY_TICKS, "the spectators' delay in ticks");
        return this;
    }

    /** Sets the clock, which gives nanoseconds and never goes back. The default is {@link System#nanoTime()}. */
    public NetSettings clock(LongSupplier nanos) {
        clock = nanos;
        return this;
    }

    /** Sets where nonces come from. Only a test should replace the default, which is a {@link SecureRandom}. */
    public NetSettings random(RandomGenerator random) {
        this.random = random;
        return this;
    }

    NetSettings copy() {
        var copy = new NetSettings(game, revision).name(name).note(note);
        copy.content.putAll(content);
        copy.automaticDelay = automaticDelay;
        copy.interruptedAfterNanos = interruptedAfterNanos;
        copy.droppedAfterNanos = droppedAfterNanos;
        return copy.players(players)
                .localPlayers(localPlayers)
                .delayTicks(delayTicks)
                .windowTicks(windowTicks)
                .keptTicks(keptTicks)
                .predictor(predictor)
                .spectators(spectators)
                .spectatorDelayTicks(spectatorDelayTicks)
                .clock(clock)
                .random(random);
    }

    static int checkedDelay(int ticks) {
        return within(ticks, 0, MAX_DELAY_TICKS, "the input delay in ticks");
    }

    static int within(long value, int least, int most, String what) {
        if (value < least || value > most) {
            throw new ProblemException(what + " must be from " + least + " to " + most + ", not " + value);
        }
        return (int) value;
    }

    private static String text(String text, String what) {
        byte[] bytes = Wording.plain(text).getBytes(UTF_8);
        within(bytes.length, 0, Profile.MAX_TEXT_BYTES, "the length in bytes of " + what);
        return new String(bytes, UTF_8);
    }
}
