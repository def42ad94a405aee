package dev.kumite.game.internal.hall;

import dev.kumite.core.Simulation;
import java.util.function.IntSupplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * One player's side of the challenge protocol, over reliable and ordered private messages. It has at most one challenge in
 * hand, and knows nothing of sockets or screens. Not thread-safe.
 *
 * <p>The challenger sends {@code challenge N}, and may send {@code withdraw N}. The other answers {@code refuse N WHY}, or
 * opens a room and answers {@code room N CODE}. N tells a late answer from that to the next challenge.
 */
public final class Challenges {
    /** How long a challenge waits for its answer. */
    public static final int PATIENCE_TICKS = 20 * Simulation.TICKS_PER_SECOND;

    /** The challenger waits longer, so that a yes at the last moment still arrives. */
    static final int GRACE_TICKS = 5 * Simulation.TICKS_PER_SECOND;

    /** How long a player who was declined is declined again without asking. */
    static final int QUIET_TICKS = 10 * Simulation.TICKS_PER_SECOND;

    private static final Pattern MESSAGE =
            Pattern.compile("(challenge|withdraw|refuse|room) ([0-9]{1,9})(?: (\\S+).*)?");

    private final Player player;
    private final IntSupplier id;
    private final Post post;
    private State state = State.FREE;
    private int other;
    private int ticket;
    private int issued;
    private int ticksLeft;
    private int declined;
    private int quietTicks;
    private boolean hosting;

    /** Where a player stands. */
    public enum State {
        FREE,
        /** It has challenged, and waits. */
        ASKING,
        /** It has been challenged, and has yet to answer. */
        ASKED,
        /** It has accepted, and its room is opening. */
        OPENING,
        /** It is in a room, to play or to watch. */
        AWAY
    }

    /** Why a challenge came to nothing. */
    public enum Ending {
        DECLINED,
        BUSY,
        UNANSWERED,
        /** This player let it run out. */
        MISSED,
        WITHDRAWN,
        LEFT,
        /** The other could not open a room. */
        FAILED
    }

    /** What the protocol asks of its player. */
    public interface Player {
        /** Opens a room, and in time calls {@link #opened} or {@link #free}. */
        void host();

        /** Enters a room, and in time calls {@link #free}. */
        void join(String code);

        /** Hears that a challenge is off. A room that was opened for it should be left. */
        void ended(int other, Ending why);
    }

    /** Carries private messages. */
    interface Post {
        void send(int to, String message);
    }

    Challenges(Player player, IntSupplier id, Post post) {
        this.player = player;
        this.id = id;
        this.post = post;
    }

    /** Returns where this player stands. */
    public State state() {
        return state;
    }

    /** Returns who the latest challenge is with. */
    public int other() {
        return other;
    }

    /** Returns how much of the time for an answer is left, from 1 to 0. */
    public float patience() {
        return Math.max(0, ticksLeft - (state == State.ASKING ? GRACE_TICKS : 0)) / (float) PATIENCE_TICKS;
    }

    /** Challenges a player, if this one is free. To challenge one's challenger is to accept. */
    public void challenge(int whom) {
        if (state == State.ASKED && whom == other) {
            accept();
        } else if (state == State.FREE) {
            begin(State.ASKING, whom, ++issued, PATIENCE_TICKS + GRACE_TICKS);
            post.send(whom, "challenge " + ticket);
        }
    }

    /** Accepts the challenge that waits, if one does. */
    public void accept() {
        if (state == State.ASKED) {
            state = State.OPENING;
            hosting = true;
            player.host();
        }
    }

    /** Declines the challenge that waits, or withdraws this player's own. */
    public void decline() {
        if (state == State.ASKED) {
            declined = other;
            quietTicks = QUIET_TICKS;
        }
        if (state == State.ASKED || state == State.ASKING) {
            drop("declined");
        }
    }

    /** Passes on the code of the room that {@link Player#host} opened. */
    public void opened(String code) {
        if (state == State.OPENING) {
            state = State.AWAY;
            post.send(other, "room " + ticket + " " + code);
        }
    }

    /** Goes to watch a match, which drops any challenge. */
    public void watch() {
        drop("busy");
        state = State.AWAY;
        hosting = false;
    }

    /** Comes back from a room, or from failing to open one. */
    public void free() {
        drop("failed");
    }

    /** Lets a tick pass. */
    public void tick() {
        quietTicks = Math.max(0, quietTicks - 1);
        if ((state == State.ASKING || state == State.ASKED) && --ticksLeft <= 0) {
            Ending why = state == State.ASKING ? Ending.UNANSWERED : Ending.MISSED;
            drop("unanswered");
            player.ended(other, why);
        }
    }

    /** Hears that a player has left the lobby, or this room of it. */
    public void left(int who) {
        if (who == other && state != State.FREE && state != State.AWAY) {
            drop("left");
            player.ended(other, Ending.LEFT);
        }
    }

    /** Hears a private message. One that is not of this protocol is ignored, as are extra words. */
    public void receive(int from, String message) {
        Matcher words = MESSAGE.matcher(message);
        if (!words.matches()) {
            return;
        }
        int number = Integer.parseInt(words.group(2));
        String detail = words.group(3) == null ? "" : words.group(3);
        boolean current = from == other && number == ticket;
        switch (words.group(1)) {
            case "challenge" -> challenged(from, number);
            case "withdraw" -> {
                if (current && (state == State.ASKED || (hosting && state != State.FREE))) {
                    end(Ending.WITHDRAWN);
                }
            }
            case "refuse" -> {
                if (current && state == State.ASKING) {
                    end(refusal(detail));
                }
            }
            default -> {
                // A late room needs no answer: the withdrawal that made it late is already on its way.
                if (current && state == State.ASKING) {
                    state = State.AWAY;
                    player.join(detail);
                }
            }
        }
    }

    private void challenged(int from, int number) {
        if (state == State.ASKING && from == other) {
            // Crossed challenges agree. The lower number drops its own and accepts, and the other just waits for that.
            if (id.getAsInt() < from) {
                drop("");
                begin(State.ASKED, from, number, PATIENCE_TICKS);
                accept();
            }
        } else if (state != State.FREE) {
            post.send(from, "refuse " + number + " busy");
        } else if (from == declined && quietTicks > 0) {
            post.send(from, "refuse " + number + " declined");
        } else {
            begin(State.ASKED, from, number, PATIENCE_TICKS);
        }
    }

    private static Ending refusal(String word) {
        return switch (word) {
            case "busy" -> Ending.BUSY;
            case "unanswered" -> Ending.UNANSWERED;
            case "left" -> Ending.LEFT;
            case "failed" -> Ending.FAILED;
            default -> Ending.DECLINED;
        };
    }

    private void begin(State next, int with, int number, int ticks) {
        state = next;
        other = with;
        ticket = number;
        ticksLeft = ticks;
        hosting = false;
    }

    /** Becomes free, and tells whoever is waiting. */
    private void drop(String why) {
        if (state == State.ASKING) {
            post.send(other, "withdraw " + ticket);
        } else if (state == State.ASKED || state == State.OPENING) {
            post.send(other, "refuse " + ticket + " " + why);
        }
        state = State.FREE;
    }

    private void end(Ending why) {
        state = State.FREE;
        player.ended(other, why);
    }
}
