package dev.kumite.game.internal;

import dev.kumite.core.problem.ProblemException;
import dev.kumite.net.Invite;
import dev.kumite.net.NetSettings;
import java.net.InetSocketAddress;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A room to host or enter, and how. What is not set comes from the player's settings. Each setter throws {@link
 * ProblemException} for a value that makes no sense. Not thread-safe.
 */
public final class Meeting {
    /** The UDP port of a host that has no relay, unless it is given another. */
    public static final int HOST_PORT = 7701;

    static final int MAX_SPECTATOR_DELAY_SECONDS = 600;

    /** Is null for a host. */
    final @Nullable Invite invite;

    @Nullable
    String mode;

    @Nullable
    String name;

    @Nullable
    Delay delay;

    @Nullable
    String server;

    @Nullable
    Integer port;

    @Nullable
    Integer players;

    /** Is null unless the meeting was made in a lobby. */
    @Nullable
    InetSocketAddress lobby;

    /** Where a host's relay, or the address for its code, is in numbers. Is null unless a menu has looked that up. */
    @Nullable
    Address found;

    String stage = Lineup.USUAL_STAGE;
    String bind = "";
    String address = "";
    boolean relayOnly;
    int spectatorDelaySeconds;
    List<String> team = List.of();
    Side side = Side.EITHER;
    Listener listener = new Listener() {};

    /** Where on their own screen a player starts. Only the picture and the stick are mirrored, and never the match. */
    public enum Side {
        /** Wherever the player's slot starts. */
        EITHER,
        LEFT,
        RIGHT
    }

    /** Hears what a window would show. It is called on the thread that runs the game. */
    public interface Listener {
        /**
         * A host's room can now be entered.
         *
         * @param reach says in words who can get in
         */
        default void opened(Invite invite, String reach) {}

        /** Something happened, in one line: somebody came, a connection was interrupted, a match began. */
        default void news(String line) {}
    }

    private Meeting(@Nullable Invite invite) {
        this.invite = invite;
    }

    /** Opens a room. */
    public static Meeting host() {
        return new Meeting(null);
    }

    /** Enters a room to play, and refuses a code that is mistyped or is a spectator's. */
    public static Meeting join(String code) {
        Invite invite = Invite.parse(code);
        if (invite.isForSpectators()) {
            throw new ProblemException("this is a spectators' code, which can watch but not join");
        }
        return new Meeting(invite);
    }

    /** Enters a room to watch, with either of its codes. */
    public static Meeting watch(String code) {
        return new Meeting(Invite.parse(code).forSpectators());
    }

    /** Opens a room for two at a lobby's relay. */
    static Meeting hostAt(InetSocketAddress lobby, @Nullable String mode) {
        var meeting = new Meeting(null);
        meeting.mode = mode;
        return meeting.players(2).through(lobby);
    }

    /** Keeps to a lobby's relay whatever the code says, since the code comes from a stranger. */
    Meeting through(InetSocketAddress relay) {
        lobby = relay;
        return this;
    }

    /** Sets a host's ruleset, by a name that the library offers. By default it is the first. */
    public Meeting mode(String name) {
        mode = name;
        return this;
    }

    /** Sets a host's stage, by a name that the library offers. By default it is the ruleset's own. */
    public Meeting stage(String name) {
        stage = name;
        return this;
    }

    /** Sets how many players a host waits for, itself included. By default it is as many as the ruleset has. */
    public Meeting players(int count) {
        players = within(count, Lineup.MIN_PLAYERS, NetSettings.MAX_PLAYERS, "the number of players");
        return this;
    }

    /** Sets the name that others see. */
    public Meeting name(String shown) {
        name = Settings.checkedName(shown);
        return this;
    }

    /** Sets the input delay: a number of ticks, or {@code auto}. */
    public Meeting delay(String ticksOrAuto) {
        delay = Delay.parse(ticksOrAuto);
        return this;
    }

    /** Sets a host's relay, as {@code HOST[:PORT]}, or with an empty text does without the one in the settings. */
    public Meeting server(String relay) {
        server = checkedAddress(relay);
        return this;
    }

    /** Keeps all of a host's traffic on the relay, so that no player learns another's address. */
    public Meeting relayOnly(boolean only) {
        relayOnly = only;
        return this;
    }

    /** Sets the {@code HOST[:PORT]} that the code gives for a host with no relay. By default it is this machine's own. */
    public Meeting address(String reachedAt) {
        address = checkedAddress(reachedAt);
        return this;
    }

    /** Sets the address of this machine on which to listen. By default it is all, unless the other end is loopback. */
    public Meeting bind(String local) {
        if (Address.parse(local).port() != 0) {
            throw new ProblemException("the address to listen on takes no port; give that separately");
        }
        bind = local;
        return this;
    }

    /** Sets the UDP port on which to listen. 0 takes any that is free, as all but a host with no relay do by default. */
    public Meeting port(int number) {
        port = within(number, 0, Address.MAX_PORT, "a port");
        return this;
    }

    /** Sets how far a host holds its spectators behind the match. */
    public Meeting spectatorDelaySeconds(int seconds) {
        spectatorDelaySeconds = within(seconds, 0, MAX_SPECTATOR_DELAY_SECONDS, "the spectators' delay in seconds");
        return this;
    }

    /** Picks this player's fighter, or tag team in order, by names that the library offers. */
    public Meeting fighters(List<String> names) {
        team = List.copyOf(names);
        return this;
    }

    /** Sets this player's side of the screen. */
    public Meeting side(Side wanted) {
        side = wanted;
        return this;
    }

    /** Sets who hears of the room. */
    public Meeting listen(Listener told) {
        listener = told;
        return this;
    }

    /** Returns the host's relay, or empty. An address for the code overrules a relay that is only remembered. */
    String relay(Settings settings) {
        return server != null ? server : address.isEmpty() ? settings.server : "";
    }

    /** Returns where a host's code is to lead: to its relay, to its given address, or if empty to this machine. */
    Optional<Address> destination(Settings settings) {
        String typed = relay(settings).isEmpty() ? address : relay(settings);
        return typed.isEmpty() ? Optional.empty() : Optional.of(found != null ? found : Address.parse(typed));
    }

    static String checkedAddress(String text) {
        if (!text.isEmpty()) {
            Address.parse(text);
        }
        return text;
    }

    static int within(int value, int least, int most, String what) {
        if (value < least || value > most) {
            throw new ProblemException(what + " must be from " + least + " to " + most + ", not " + value);
        }
        return value;
    }
}
