package dev.kumite.net;

import dev.kumite.net.internal.link.Link;
import dev.kumite.net.internal.wire.BitReader;
import dev.kumite.net.internal.wire.BitWriter;
import dev.kumite.net.internal.wire.Malformed;
import java.util.ArrayList;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Another machine in a match, and the part of each packet to and from it that is about the match. */
final class Peer implements Link.Payload {
    private static final int TICK_BITS = 7;
    private static final int TICK_MASK = (1 << TICK_BITS) - 1;
    private static final int SHORT_COUNT_BITS = 4;
    private static final int LONG_COUNT = (1 << SHORT_COUNT_BITS) - 1;

    /** Keeps a packet within its size when inputs are wide and all differ. The rest follow in later ones. */
    private static final int MAX_INPUT_BITS_A_PACKET = 4400;

    /** An honest machine leads by at most two delays and a window. */
    private static final int MAX_LEAD_TICKS = 2 * (NetSettings.MAX_DELAY_TICKS + 1) + NetSettings.MAX_WINDOW_TICKS;

    private static final int LATENESS_BITS = 11;
    private static final int LATENESS_STEPS_A_TICK = 16;
    private static final int LATENESS_EVERY_PACKETS = 6;
    private static final double LATENESS_WEIGHT = 1.0 / 12;
    private static final int CHECKPOINT_BITS = 6;
    private static final int NONE = -1;

    final Member member;
    final InputQueue inputs;

    /** Once the machines that remain agree on its last input, it holds nothing from then on. */
    boolean cut;

    /** How many machines it has said are gone, and how many it has been told of. */
    int departuresNamed;

    int departuresTold;

    Message.@Nullable Finish finish;

    private final Timeline<?> timeline;
    private final InputQueue local;
    private final Checkpoints checkpoints;
    private final InputCode code;
    private final int maxTicksAPacket;
    private final long[] held;
    private int acknowledged;
    private int packets;
    private int checkpointsSent;
    private int claimIndex = NONE;
    private int claim;
    private double lateness;
    private double ourLateness;
    private boolean latenessKnown;

    Peer(Member member, Timeline<?> timeline, InputQueue local, Checkpoints checkpoints) {
        this.member = member;
        this.timeline = timeline;
        this.local = local;
        this.checkpoints = checkpoints;
        inputs = new InputQueue(member.firstPlayer(), member.playerCount());
        code = new InputCode(timeline.terms.inputBits());
        held = new long[inputs.players];
        maxTicksAPacket =
                Math.min(TICK_MASK, MAX_INPUT_BITS_A_PACKET / (local.players * (timeline.terms.inputBits() + 2)));
    }

    @Override
    public void write(BitWriter out) {
        int count = Math.min(local.ticks() - acknowledged, maxTicksAPacket);
        out.bits(inputs.ticks(), TICK_BITS).bits(acknowledged, TICK_BITS);
        out.bits(Math.min(count, LONG_COUNT), SHORT_COUNT_BITS).bits(count, count < LONG_COUNT ? 0 : TICK_BITS);
        local.write(out, code, acknowledged, count);
        if (out.flag(++packets % LATENESS_EVERY_PACKETS == 0)) {
            int most = (1 << (LATENESS_BITS - 1)) - 1;
            out.bits(Math.max(-most, Math.min(most, Math.round(lateness * LATENESS_STEPS_A_TICK))), LATENESS_BITS);
        }
        if (out.flag(checkpointsSent < checkpoints.count())) {
            checkpointsSent = checkpoints.count();
            out.bits(checkpointsSent - 1, CHECKPOINT_BITS).bits(checkpoints.get(checkpointsSent - 1), Integer.SIZE);
        }
    }

    @Override
    public void read(BitReader in) {
        int newlyAcknowledged = (in.small(TICK_BITS) - acknowledged) & TICK_MASK;
        Malformed.unless(acknowledged + newlyAcknowledged <= local.ticks(), "it acknowledges inputs never sent");
        acknowledged += newlyAcknowledged;
        readInputs(in);
        if (in.flag()) {
            ourLateness = (double) signed(in.small(LATENESS_BITS), LATENESS_BITS) / LATENESS_STEPS_A_TICK;
            latenessKnown = true;
        }
        if (in.flag()) {
            int index = checkpoints.count() + signed(in.small(CHECKPOINT_BITS) - checkpoints.count(), CHECKPOINT_BITS);
            int checksum = in.small(Integer.SIZE);
            if (claimIndex == NONE && index >= 0) {
                claimIndex = index;
                claim = checksum;
            }
        }
    }

    private void readInputs(BitReader in) {
        int first = inputs.ticks() - ((inputs.ticks() - in.small(TICK_BITS)) & TICK_MASK);
        int count = in.small(SHORT_COUNT_BITS);
        int end = first + (count == LONG_COUNT ? in.small(TICK_BITS) : count);
        Malformed.unless(first >= 0 && end <= timeline.ticks() + MAX_LEAD_TICKS, "its inputs are out of reach");
        code.skip(in, (Math.min(end, inputs.ticks()) - first) * inputs.players);
        for (int tick = inputs.ticks(); tick < end; tick++) {
            for (int seat = 0; seat < held.length; seat++) {
                held[seat] = code.read(in, inputs.get(tick - 1, seat));
            }
            inputs.add(held);
        }
    }

    /** Returns the last of its inputs, for the machines that remain once it has gone. */
    Message.Tail tail() {
        var last = new ArrayList<Long>();
        for (int tick = Math.max(0, inputs.ticks() - InputQueue.REACH); tick < inputs.ticks(); tick++) {
            for (int seat = 0; seat < inputs.players; seat++) {
                last.add(inputs.get(tick, seat));
            }
        }
        return new Message.Tail(member.id, inputs.ticks(), last);
    }

    /** Adds those of its inputs that reached another machine and not this one. */
    void extend(Message.Tail tail) {
        int first = tail.end() - tail.inputs().size() / inputs.players;
        int most = cut ? inputs.ticks() : timeline.ticks() + MAX_LEAD_TICKS;
        Malformed.unless(first <= inputs.ticks() && tail.end() <= most, "its inputs do not join ours");
        Malformed.unless(tail.inputs().stream().allMatch(code::fits), "an input has a bit that the game lacks");
        while (inputs.ticks() < tail.end()) {
            int start = (inputs.ticks() - first) * inputs.players;
            Arrays.setAll(held, seat -> tail.inputs().get(start + seat));
            inputs.add(held);
        }
    }

    private static int signed(int value, int bits) {
        return (value << (Integer.SIZE - bits)) >> (Integer.SIZE - bits);
    }

    /** Returns its input, or the best guess at it. */
    long input(int tick, int seat, Predictor predictor) {
        if (tick < inputs.ticks()) {
            return inputs.get(tick, seat);
        }
        int last = inputs.ticks() - 1;
        return cut ? 0 : predictor.predict(inputs.firstPlayer + seat, inputs.get(last, seat), tick - last);
    }

    /** Notes how many of its ticks would have to be guessed now, and returns how far we lead it. */
    double measureLead(int tick) {
        lateness += LATENESS_WEIGHT * (tick + 1 - inputs.ticks() - lateness);
        return latenessKnown ? (lateness - ourLateness) / 2 : 0;
    }

    /** Returns the tick after which its checksum is not ours, or -1. */
    int checkClaim() {
        int index = claimIndex;
        if (index == NONE || index >= checkpoints.count()) {
            return NONE;
        }
        claimIndex = NONE;
        return checkpoints.has(index) && checkpoints.get(index) != claim ? Checkpoints.tickOf(index) : NONE;
    }
}
