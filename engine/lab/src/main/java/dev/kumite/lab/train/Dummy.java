package dev.kumite.lab.train;

import dev.kumite.core.Event;
import dev.kumite.core.EventType;
import dev.kumite.core.Events;
import dev.kumite.core.RandomStream;
import dev.kumite.core.Role;
import dev.kumite.core.Scope;
import dev.kumite.core.State;
import dev.kumite.core.Struct;
import dev.kumite.core.View;
import dev.kumite.fight.Body;
import dev.kumite.fight.FightEvents;
import dev.kumite.fight.Match;
import dev.kumite.fight.Player;
import dev.kumite.fight.Rules;
import dev.kumite.fight.Status;
import dev.kumite.input.Buttons;
import dev.kumite.input.Directions;
import dev.kumite.input.Numpad;
import dev.kumite.input.Trace;
import dev.kumite.lab.internal.Raised;
import dev.kumite.lab.internal.Stun;
import dev.kumite.lab.train.TrainingOptions.Guard;
import dev.kumite.lab.train.TrainingOptions.Occasion;
import dev.kumite.lab.train.TrainingOptions.ThrowBreak;

/**
 * The opponent in training. All that it does is controller input. It guards by foresight: a tick on which it is hit is
 * played again with each way of blocking, so it holds back only when it has to, and never stops what nobody could.
 */
final class Dummy extends View {
    /** For how long after its stun a dummy that has taken a first hit goes on guarding. */
    static final int WARY_TICKS = 30;

    private static final Struct FIELDS = new Struct();
    private static final int WARY = FIELDS.add("wary", Role.VALUE);
    private static final int BREAK_LEFT = FIELDS.add("breakLeft", Role.VALUE);
    private static final int GUARD_HELD = FIELDS.addLong("guardHeld", Role.VALUE);

    final Playlist playlist;
    private final Match match;
    private final Player player;
    private final RandomStream random;
    private final Reversal reversal;
    private final long blockButton;
    private final Jumping jumping;
    private final Trace throwBreak;

    Dummy(Scope scope, Match match, Recordings recordings, RandomStream random) {
        super(scope, FIELDS);
        this.match = match;
        this.random = random;
        player = match.players().get(Training.DUMMY);
        playlist = new Playlist(scope.child("playlist"), recordings, random);
        reversal = new Reversal(scope.child("reversal"), match, player);
        Rules rules = match.rules();
        Buttons buttons = rules.buttons();
        blockButton = rules.blockButton();
        throwBreak = rules.throwBreak().map(command -> command.example(buttons)).orElse(Trace.parse("", buttons));
        jumping = new Jumping(match, player.body());
    }

    /**
     * Plays a tick of the match, and leaves the dummy's input for it among the inputs.
     *
     * @param before the match's state as it now stands
     */
    void play(TrainingOptions options, long[] inputs, State before, Events events) {
        boolean blocking = player.body().status() == Status.BLOCKSTUN;
        boolean wary = read(WARY) > 0;
        long planned = plan(options);
        step(planned, inputs, events);
        if (suffers(FightEvents.HIT, events) && !startedAMove(events) && guards(options.guard(), blocking, wary)) {
            guard(planned, inputs, before, events);
        }
        watch(options, inputs[Training.DUMMY], events);
    }

    private long plan(TrainingOptions options) {
        Body body = player.body();
        long input = switch (options.stance()) {
            case STAND -> 0;
            case CROUCH -> Directions.DOWN;
            case JUMP -> Stun.holds(body) ? 0 : jumping.next(body);
        };
        if (body.status() == Status.BLOCKSTUN && body.stunLeft() + body.hitstop() > 0) {
            input = readLong(GUARD_HELD);
        }
        if (body.status() == Status.HITSTUN) {
            input = reversal.readied(options.reversal(Occasion.WAKE_UP), input);
        } else if (options.guard() == Guard.ALL) {
            input = reversal.readied(options.reversal(Occasion.AFTER_BLOCK), input);
        }
        input = reversal.next(options, playlist.next(options.playback(), body, input));
        return countDown(BREAK_LEFT)
                ? throwBreak.held(throwBreak.length() - 1 - read(BREAK_LEFT), body.facingRight())
                : input;
    }

    private boolean guards(Guard guard, boolean blocking, boolean wary) {
        return switch (guard) {
            case NONE -> false;
            case ALL -> true;
            case AFTER_FIRST_HIT -> wary;
            case RANDOM -> blocking || random.nextInt(2) == 0;
        };
    }

    /** Tries back and then forward, for a cross-up, each at its own height first. Failing a block, a miss will do. */
    private void guard(long planned, long[] inputs, State before, Events events) {
        long fallback = planned;
        for (int way = 0; way < 4; way++) {
            match.state().copyFrom(before);
            Numpad across = way < 2 ? Numpad.BACK : Numpad.FORWARD;
            long height = (planned & Directions.DOWN) ^ (way % 2 == 0 ? 0 : Directions.DOWN);
            long input = height
                    | (blockButton != 0
                            ? blockButton
                            : across.bits(player.body().facingRight()));
            step(input, inputs, events);
            if (suffers(FightEvents.BLOCK, events)) {
                return;
            }
            if (fallback == planned && way < 2 && !suffers(FightEvents.HIT, events) && !startedAMove(events)) {
                fallback = input;
            }
        }
        match.state().copyFrom(before);
        step(fallback, inputs, events);
    }

    private void step(long input, long[] inputs, Events events) {
        inputs[Training.DUMMY] = input;
        match.step(inputs, events);
    }

    private void watch(TrainingOptions options, long input, Events events) {
        boolean hit = suffers(FightEvents.HIT, events);
        boolean blocked = suffers(FightEvents.BLOCK, events);
        if (hit || blocked) {
            reversal.interrupt();
            writeLong(GUARD_HELD, blocked ? input & (Directions.DOWN | blockButton) : 0);
        }
        if (hit || (read(WARY) > 0 && Stun.holds(player.body()))) {
            write(WARY, WARY_TICKS);
        } else {
            countDown(WARY);
        }
        if (suffers(FightEvents.THROW, events)
                && (options.throwBreak() == ThrowBreak.ALWAYS
                        || (options.throwBreak() == ThrowBreak.RANDOM && random.nextInt(2) == 0))) {
            write(BREAK_LEFT, throwBreak.length());
        }
    }

    private static boolean suffers(EventType type, Events events) {
        for (int i = 0; i < events.size(); i++) {
            Event event = events.get(i);
            if (event.is(type) && event.target() == Training.DUMMY && (event.flags() & FightEvents.VETOED) == 0) {
                return true;
            }
        }
        return false;
    }

    private static boolean startedAMove(Events events) {
        return Raised.by(Training.DUMMY, FightEvents.MOVE, events);
    }
}
