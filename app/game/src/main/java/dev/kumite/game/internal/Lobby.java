package dev.kumite.game.internal;

import dev.kumite.core.problem.ProblemException;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * A lobby to enter, and as whom. What is not set comes from the player's settings. Each setter throws {@link
 * ProblemException} for a value that makes no sense. Not thread-safe.
 */
public final class Lobby {
    /** How many bots wander in one's own hall, unless another number is set. */
    public static final int USUAL_BOTS = 7;

    /** With the player, these fill the hall. */
    public static final int MAX_BOTS = 255;

    /** Is null for one's own. */
    final @Nullable Address server;

    @Nullable
    String name;

    @Nullable
    String fighter;

    @Nullable
    String avatar;

    @Nullable
    String mode;

    @Nullable
    Integer port;

    int bots = USUAL_BOTS;
    Consumer<String> listener = line -> {};

    Lobby(@Nullable Address server) {
        this.server = server;
    }

    /** Starts a server that only this machine can reach, with bots in it. It stops when the player leaves. */
    public static Lobby own() {
        return new Lobby(null);
    }

    /** Enters the lobby of the server at {@code HOST[:PORT]}. */
    public static Lobby at(String address) {
        return new Lobby(Address.parse(address));
    }

    /** Sets the name that others see. */
    public Lobby name(String shown) {
        name = Settings.checkedName(shown);
        return this;
    }

    /** Picks whose look to wear, by a name that the library offers. It is also the first pick for a match. */
    public Lobby fighter(String offered) {
        fighter = offered;
        return this;
    }

    /** Picks how bodies move in this window: a bundled avatar's name, or the path of an avatar file. */
    public Lobby avatar(String nameOrPath) {
        avatar = nameOrPath;
        return this;
    }

    /** Sets the ruleset of the challenges that this player or its bots accept. By default it is the library's first. */
    public Lobby mode(String offered) {
        mode = offered;
        return this;
    }

    /** Sets how many bots one's own hall has. */
    public Lobby bots(int count) {
        bots = Meeting.within(count, 0, MAX_BOTS, "the number of bots");
        return this;
    }

    /** Sets the UDP port of one's own hall, or with 0 takes any. By default it is the relay's usual one if that is free. */
    public Lobby port(int number) {
        port = Meeting.within(number, 0, Address.MAX_PORT, "a port");
        return this;
    }

    /** Sets who is told, a line at a time, how others can join one's own hall. */
    public Lobby listen(Consumer<String> told) {
        listener = told;
        return this;
    }
}
